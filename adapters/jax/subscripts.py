"""How JAX spells an axis and a reduction, for the ops that it writes as `x.at[key]`."""

from typing import Any

METHODS = {"none": "set", "add": "add", "mul": "multiply", "max": "max", "min": "min"}


def along(axis: int, part: Any) -> tuple[Any, ...]:
    """`[:, :, part]` or `[..., part, :]`, which leaves it to JAX to refuse an axis that is out of range."""
    return (*[slice(None)] * axis, part) if axis >= 0 else (..., part, *[slice(None)] * ~axis)
