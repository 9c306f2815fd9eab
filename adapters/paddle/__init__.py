"""The adapter for PaddlePaddle."""

import os

# Importing Paddle and to_static both write under ~/.cache, and no setting moves that. A worker stands in a
# temporary folder, which is deleted.
os.environ["HOME"] = os.getcwd()

from opconform import Adapter

from . import arithmetic, reads, tensors, writes
from .declarations import CONTRACTS, UNSUPPORTED
from .modes import MODES

ADAPTER = Adapter(
    "paddle",
    tensors.to_tensor,
    tensors.to_array,
    (*writes.BINDINGS, *reads.BINDINGS, *arithmetic.BINDINGS),
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("paddlepaddle",),
    options={"threads": 2},  # Paddle starts with one, which hides its races
    copy=tensors.copy,
    transpose=tensors.transpose,
    expand=tensors.expand,
    reshape=tensors.reshape,
    strides=tensors.strides,
    address=tensors.address,
)
