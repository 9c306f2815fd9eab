"""The torch adapter, with a kernel of your own for one op. `opconform run --adapter torch_extension.py`"""

from torch import Tensor

from opconform import Binding
from opconform.adapters.torch import ADAPTER as TORCH


def my_take(x: Tensor, indices: Tensor) -> Tensor:
    return x.reshape(-1)[indices].clone()


# Cells that this binding does not serve, and all other ops, go to the built-in bindings.
ADAPTER = TORCH.extend(
    "my_torch",
    bindings=[Binding("take", my_take, where="index_dtype=int32,int64", composed=True)],
    modes=[mode for mode in TORCH.modes if mode.name == "eager"],
)
