"""The adapter for JAX."""

from opconform import Adapter

from . import tensors
from .bindings import BINDINGS
from .declarations import CONTRACTS, UNSUPPORTED
from .modes import MODES

# Arrays are immutable, so shared memory cannot be observed, and there is no `address` or `strides`.
ADAPTER = Adapter(
    "jax",
    tensors.to_tensor,
    tensors.to_array,
    BINDINGS,
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("jax", "jaxlib"),
    options={"threads": 0},
    transpose=tensors.transpose,
    expand=tensors.expand,
    reshape=tensors.reshape,
    wide_unsigned=True,
)
