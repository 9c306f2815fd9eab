"""What torch documents where it departs from the reference, and what it has no kernel for."""

from opconform import Contract, Unsupported

CONTRACTS: tuple[Contract, ...] = ()
UNSUPPORTED: tuple[Unsupported, ...] = ()
