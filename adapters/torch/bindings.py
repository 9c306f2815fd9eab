"""Every op through torch's own API."""

from . import reads, writes

BINDINGS = (*writes.BINDINGS, *reads.BINDINGS)
