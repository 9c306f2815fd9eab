"""The adapter for torch."""

from opconform import Adapter

from . import tensors
from .bindings import BINDINGS
from .declarations import CONTRACTS, UNSUPPORTED
from .modes import MODES

ADAPTER = Adapter(
    "torch",
    tensors.to_tensor,
    tensors.to_array,
    BINDINGS,
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("torch",),
    options={"threads": 0, "compile_backend": "inductor", "import_module": ""},
    copy=tensors.copy,
    transpose=tensors.transpose,
    expand=tensors.expand,
    strides=tensors.strides,
    address=tensors.address,
    reshape=tensors.reshape,
    conjugate=tensors.conjugate,
    negate=tensors.negate,
    wide_unsigned=True,
)
