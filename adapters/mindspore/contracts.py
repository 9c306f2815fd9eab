"""What MindSpore documents where it departs from the reference."""

from opconform import Contract

CONTRACTS: tuple[Contract, ...] = ()
