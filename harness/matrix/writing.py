"""A literal cell as the entry of a case file that gives it back."""

from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from ..dtypes import Array, name_of
from .axes import dtype_axes
from .case import Cell


def numbers(array: Array) -> Any:
    """Nested lists of numbers that JSON, YAML and the case loader all keep exact."""
    if array.dtype.kind in "biu":
        return array.astype(int if array.dtype == bool else array.dtype).tolist()
    if array.ndim:
        return [numbers(row) for row in array]
    if array.dtype.kind == "c":
        return str(complex(array)).strip("()")
    # The shortest digits that the dtype reads back, where float64 would show 0.10000000149011612.
    value = float(str(array[()])) if array.dtype.kind == "f" else float(array)
    return value if abs(value) < float("inf") else str(value)


def entry_of(cell: Cell) -> dict[str, Any]:
    case = cell.case
    assert case.inputs is not None

    def tensor(array: Array) -> dict[str, Any]:
        shape = {} if array.size else {"shape": list(array.shape)}
        return {"dtype": name_of(array.dtype), **shape, "data": numbers(array) if array.size else []}

    given = [(name, value) for name, value in case.inputs.items() if value is not None]
    fixed = {"dtype", *dtype_axes(case.op).values()}
    matrix = {k: v for k, v in cell.axes.items() if v != case.defaults[k] and k not in fixed}
    entry = {
        "name": case.name,
        "op": case.op.name,
        "inputs": {name: list(map(tensor, v)) if isinstance(v, list) else tensor(v) for name, v in given},
        "matrix": matrix,
        "cotangent": None if case.cotangent is None else numbers(case.cotangent),
        "tangents": {name: numbers(array) for name, array in case.tangents.items()},
        "expect": {"invalid": True} if case.expect.invalid else {},
    }
    return {key: value for key, value in entry.items() if value is not None and value != {}}


def case_file(entries: list[dict[str, Any]]) -> str:
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.default_flow_style, yaml.sort_base_mapping_type_on_output, yaml.width = None, False, 110  # type: ignore[assignment]
    yaml.indent(sequence=4, offset=2)
    yaml.dump({"cases": entries}, text)
    return text.getvalue()
