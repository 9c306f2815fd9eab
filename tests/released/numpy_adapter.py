"""A backend written from nothing: four ops on NumPy. `opconform run --adapter numpy_adapter.py`"""

from typing import Any

import numpy as np

from opconform import Adapter, Binding, Contract, Mode, Rules, Unsupported


def gather(x: Any, indices: Any, axis: int) -> Any:
    return np.take(x, indices, axis)


def gather_out(x: Any, indices: Any, axis: int, out: Any) -> Any:
    return np.take(x, indices, axis, out=out)


def where(mask: Any, x: Any, y: Any) -> Any:
    return np.where(mask, x, y)


def nonzero(x: Any) -> Any:
    return np.argwhere(x)


def take_along_axis(x: Any, indices: Any, axis: int) -> Any:
    return np.take_along_axis(x, indices, axis)


ADAPTER = Adapter(
    "numpy",
    to_tensor=np.asarray,
    to_array=np.asarray,
    bindings=[
        Binding("gather", gather),
        Binding("gather", gather_out, where="variant=out"),
        Binding("where", where),
        Binding("nonzero", nonzero),
        Binding("take_along_axis", take_along_axis),
    ],
    modes=[Mode("eager", views=("input",))],
    transpose=np.transpose,
    expand=np.broadcast_to,
    contracts=[
        Contract(
            "op=where feature=mask_not_boolean",
            says="a condition of any dtype counts as true where it is not zero",
            cite="the notes in the docstring of numpy.where",
            rules=Rules(accepts=("mask_not_boolean",)),
        ),
    ],
    unsupported=[Unsupported("op=take_along_axis feature=rank_0", "a scalar has no axis", error="AxisError")],
)
