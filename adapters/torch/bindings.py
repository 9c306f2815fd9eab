"""Every op through torch's own API."""

from . import arithmetic, reads, writes

BINDINGS = (*writes.BINDINGS, *reads.BINDINGS, *arithmetic.BINDINGS)
