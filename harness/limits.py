"""The most that a case file may ask for. Each is checked before anything of that size is built."""

import math

FILE_BYTES = 8 * 2**20
NODES = 2_000_000  # YAML values in a file, counting each alias as what it stands for
DEPTH = 32
CELLS = 5_000_000  # in one case, before pruning
ELEMENTS = 2**27  # in one tensor: 2 GiB of complex128
RANK = 16
SAMPLE = 200_000  # cells drawn for one case
SUITE_DEPTH = 8  # suites that use suites
REPEATS = 1000


def check_size(shape: tuple[int, ...]) -> None:
    if math.prod(filter(None, shape)) > ELEMENTS:
        raise ValueError(f"shape {list(shape)} is past the limit of {ELEMENTS:,} elements a tensor")
