"""A backend written from nothing: four ops on NumPy. `opconform run --adapter numpy_adapter.py`"""

import numpy as np

from opconform import Adapter, Binding, Contract, Mode, Rules, Unsupported, spellings

ADAPTER = Adapter(
    "numpy",
    to_tensor=np.asarray,
    to_array=np.asarray,
    bindings=[
        Binding("where", "np.where(mask, x, y)", where="number=none,x,y"),
        Binding("nonzero", "np.argwhere(x)"),
        *spellings("gather", "np.take(x, indices, axis)", out="np.take(x, indices, axis, out=out)"),
        Binding("take_along_axis", "np.take_along_axis(x, indices, axis)"),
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
