"""The four ways in which OpenVINO takes a program: two front ends, shape inference and constant folding."""

from typing import Any

import ml_dtypes
import openvino as ov
import torch
from openvino import passes

from opconform import Mode

from ..onnx.graph import to_onnx


def to_tensor(array: Any) -> Any:
    if array.dtype == ml_dtypes.bfloat16:
        return ov.Tensor(array.view("float16"), array.shape, ov.Type.bf16)
    return ov.Tensor(array)


def to_array(tensor: Any) -> Any:
    return tensor.data.view(ml_dtypes.bfloat16) if tensor.element_type == ov.Type.bf16 else tensor.data


def setup(device: str) -> None:
    ov.Core().get_property(device.upper(), "FULL_DEVICE_NAME")  # raises if there is no such device


def compiled(model: Any, device: str, precision: str, threads: int) -> Any:
    # Left to itself, the CPU plugin computes float32 in bfloat16 where the processor has it.
    config = {"INFERENCE_PRECISION_HINT": precision} | ({"INFERENCE_NUM_THREADS": threads} if threads else {})
    return model, ov.compile_model(model, device.upper(), config)


def from_onnx(program: Any, tensors: Any, opset: int, device: str, precision: str, threads: int) -> Any:
    model = ov.Core().read_model(to_onnx(program, map(to_array, tensors), opset))
    return compiled(model, device, precision, threads)


def from_torch(program: Any, tensors: Any, device: str, precision: str, threads: int) -> Any:
    # Tracing runs torch's kernels. It gets zeros for indices, so that the real ones meet only OpenVINO.
    examples = [
        torch.tensor(a) if a.dtype == bool else torch.zeros(a.shape, dtype=getattr(torch, a.dtype.name))
        for a in map(to_array, tensors)
    ]
    try:
        script = torch.jit.trace(program, examples, check_trace=False)
    except (RuntimeError, TypeError) as error:
        if "masked_scatter" not in str(error):
            raise
        script = torch.jit.script(program)  # the front end takes `out` and uint8 masks, and eager torch not
    model = ov.convert_model(script, input=[(tensor.shape, tensor.element_type) for tensor in tensors])
    return compiled(model, device, precision, threads)


def run(models: Any, tensors: Any) -> Any:
    request = models[1].create_infer_request()
    request.infer(list(tensors))
    return request.output_tensors


def shape_of(port: Any) -> Any:
    shape = port.get_partial_shape()
    return None if shape.rank.is_dynamic else tuple(n.get_length() if n.is_static else None for n in shape)


def dtype_of(port: Any) -> Any:
    kind = port.get_element_type()
    return None if kind.is_dynamic() else "bfloat16" if kind == ov.Type.bf16 else kind.to_dtype().name


def infer(models: Any) -> Any:
    return [(dtype_of(output), shape_of(output)) for output in models[0].outputs]


def lowered(models: Any) -> Any:
    return [
        (op.get_type_name(), tuple(map(shape_of, op.inputs())), shape_of(op.output(0)))
        for op in models[0].get_ordered_ops()
        if op.get_type_name() not in ("Parameter", "Constant", "Result")
    ]


def ports(results: Any) -> Any:
    """A binding gives a node, or the outputs of one that has several."""
    return [result.output(0) if isinstance(result, ov.Node) else result for result in results]


def on_parameters(program: Any, tensors: Any) -> Any:
    return ports(program(*(ov.op.Parameter(tensor.element_type, tensor.shape) for tensor in tensors)))


def blanks(outputs: Any, tensors: Any) -> Any:
    return [ov.Tensor(port.get_element_type(), port.get_partial_shape().to_shape()) for port in outputs]


def folded(program: Any, tensors: Any) -> Any:
    model = ov.Model(ports(program(*map(ov.op.Constant, tensors))), [])
    manager = passes.Manager()
    manager.register_pass(passes.ConstantFolding())
    manager.run_passes(model)
    if left := {op.get_type_name() for op in model.get_ops()} - {"Constant", "Result"}:
        raise RuntimeError(f"not folded to constants: {', '.join(sorted(left))}")
    return model


def constants(model: Any, tensors: Any) -> Any:
    return [result.input_value(0).get_node().get_tensor_view() for result in model.get_results()]


MODES = (
    Mode("onnx", setup=setup, compile=from_onnx, run=run, infer=infer, lowered=lowered, batch=32, cover=36),
    Mode(
        "torch",
        setup=setup,
        compile=from_torch,
        run=run,
        infer=infer,
        lowered=lowered,
        batch=32,
        cover=24,
        functionalized=True,
    ),
    Mode("shape", compile=on_parameters, run=blanks, cover=80, computes=False),
    Mode("fold", compile=folded, run=constants, reuse="never", cover=80),
)
