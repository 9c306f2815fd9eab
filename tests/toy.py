"""A small backend with one op, whose `fault` option plants what the tests of the harness itself need."""

import os
import signal
import subprocess
import sys
import time

import numpy as np

from opconform import Adapter, Binding, Contract, Mode, Unsupported


def index_put_(x, indices, values, accumulate, fault):
    faults = fault.split(",")
    negative = any((index < 0).any() for index in indices)
    if "lost_duplicates" in faults and accumulate:
        x[tuple(indices)] += values
        return x
    if "unchecked" in faults:
        indices = [index % size for index, size in zip(indices, x.shape, strict=False)]
    if "narrow" in faults and x.dtype == np.float64:
        values = values.astype(np.float16)
    if negative:
        misbehave(faults, x)
    if accumulate:
        np.add.at(x, tuple(indices), values)
    else:
        x[tuple(indices)] = values
    return x


def misbehave(faults, x):
    if "raise" in faults:
        raise ValueError("no negative index <script>alert(1)</script> | =1+1 [a](b)")
    if "documented" in faults:
        raise ValueError("indices count from zero")
    if "lacking" in faults:
        raise NotImplementedError("no kernel")
    if "wrong" in faults:
        x += 1
    if "segfault" in faults:
        os.kill(os.getpid(), signal.SIGSEGV)
    if "abort" in faults:
        os.abort()
    if "exit" in faults:
        sys.exit(0)
    if "orphan" in faults:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    while "spin" in faults:
        pass
    if "sleep" in faults or "orphan" in faults:
        time.sleep(600)
    if "slow" in faults:
        time.sleep(0.02)
    while "flood" in faults:
        os.write(1, b"x" * 65536)
    hoard = []
    while "hoard" in faults:
        hoard.append(np.ones(2**20))
        time.sleep(0.005)


def index_put(x, indices, values, accumulate, fault):
    return index_put_(x.copy(), indices, values, accumulate, fault)


def address(array):
    return array.ctypes.data


ADAPTER = Adapter(
    "toy",
    np.asarray,
    np.asarray,
    [Binding("index_put", index_put), Binding("index_put", index_put_, "variant=inplace")],
    [Mode("eager", views=("input",))],
    [Contract("feature=negative_index", "counts from zero", "the toy's manual", raises="count from zero")],
    [Unsupported("feature=negative_index dtype=int64", "no int64 kernel for these", error="no kernel")],
    packages=("ml_dtypes",),
    options={"fault": ""},
    transpose=np.transpose,
    expand=np.broadcast_to,
    address=address,
)
