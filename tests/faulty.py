"""A backend with one op and two modes. The variable FAULTS plants faults, so that its options never change.

A fault is a word below, or a dtype whose results are then wrong.
"""

import os
import subprocess
import sys

import numpy as np

from opconform import Adapter, Binding, Mode

FAULTS = set(os.environ.get("FAULTS", "").split(","))
files, earlier = [], []


def gather(x, indices, axis):
    if "abort" in FAULTS:
        os.abort()
    if "nothing" in FAULTS and indices.max() >= x.shape[axis]:
        return None
    result = x.take(indices, axis)
    if "twin" in FAULTS and x.ndim == 3:
        os.abort()
    offends = x.dtype == "int8" and indices.min() < 0
    if "leak" in FAULTS or ("spoil" in FAULTS and offends):
        files.append(os.open(os.devnull, os.O_RDONLY))
    spoiled = "spoil" in FAULTS and files and x.dtype == "int16"
    narrow = "int16_negative" in FAULTS and x.dtype == "int16" and indices.min() < 0
    meddle(x, result)
    return result + bool(spoiled or narrow or x.dtype.name in FAULTS or ("wrong" in FAULTS and offends))


def meddle(x, result):
    if "overwrite" in FAULTS:
        if x.dtype == "int32" and earlier:
            earlier[0] += 1
        earlier.append(x)
    if "fork" in FAULTS and (child := os.fork()):
        os.waitpid(child, 0)
    if "detach" in FAULTS:
        command = [sys.executable, "-c", "import time; time.sleep(600)"]
        subprocess.Popen(command, start_new_session=True, env={})
    if "raise_int8" in FAULTS and x.dtype == "int8":
        raise ValueError("no int8")
    if "surrogate" in FAULTS:
        raise ValueError("no file called \udc80")


def compile_graph(program, tensors):
    def run(*inputs):
        outputs = program(*inputs)
        both = {"int8", "float64"} <= {output.dtype.name for output in outputs}
        if "refuse_pair" in FAULTS and both:
            raise RuntimeError("cannot fuse these")
        wrong = ("shared" in FAULTS and len(outputs) > 1) or ("pair" in FAULTS and both)
        return tuple(output + wrong for output in outputs)

    return run


ADAPTER = Adapter(
    "faulty",
    np.asarray,
    np.asarray,
    [Binding("gather", gather, "dtype=floats" * ("floats_only" in FAULTS))] * ("unbound" not in FAULTS),
    [Mode("eager"), *[Mode("graph", compile=compile_graph, batch=8)] * ("no_graph" not in FAULTS)],
)
