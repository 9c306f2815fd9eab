"""Wrong kernels that need two or three conditions at once. Each docstring lists them, between semicolons."""

from . import counts, masks, reads, scatters, slices

FAULTS = tuple(fault for module in (masks, scatters, slices, reads, counts) for fault in module.FAULTS)
