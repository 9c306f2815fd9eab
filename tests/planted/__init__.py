"""Subtly wrong kernels, each with the verdict that it is due and the cells on which it can go wrong."""

from . import (
    counts,
    crossed,
    index_put,
    masked_scatter,
    masked_select,
    masks,
    numeric,
    reads,
    scatter_elements,
    scatter_nd,
    writes,
)

_MODULES = (
    masked_scatter,
    masked_select,
    index_put,
    scatter_elements,
    scatter_nd,
    masks,
    writes,
    reads,
    counts,
    crossed,
    numeric,
)
FAULTS = tuple(fault for module in _MODULES for fault in module.FAULTS)
