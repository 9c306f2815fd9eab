"""Every op through torch's own API."""

from . import masks, reads, scatters, writes

BINDINGS = (*masks.BINDINGS, *scatters.BINDINGS, *writes.BINDINGS, *reads.BINDINGS)
