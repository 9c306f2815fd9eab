"""The adapter for MindSpore."""

from opconform import Adapter

from . import arithmetic, reads, tensors, writes
from .contracts import CONTRACTS
from .modes import MODES
from .unsupported import UNSUPPORTED

ADAPTER = Adapter(
    "mindspore",
    tensors.to_tensor,
    tensors.to_array,
    (*writes.BINDINGS, *reads.BINDINGS, *arithmetic.BINDINGS),
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("mindspore",),
    options={"threads": 0},
    environment={"GLOG_v": "3"},
    copy=tensors.copy,
    transpose=tensors.transpose,
    expand=tensors.expand,
    strides=tensors.strides,
    address=tensors.address,
    reshape=tensors.reshape,
    wide_unsigned=True,
)
