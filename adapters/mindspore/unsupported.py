"""What MindSpore has no kernel or no support for, and says so."""

from opconform import Unsupported

UNSUPPORTED = (
    Unsupported("mode=graph device=cpu op=masked_scatter,masked_fill,index_put,scatter_elements,index_fill,put variant=inplace", "x"),
    Unsupported("op=bincount feature=large", "x"),
    Unsupported("op=repeat_interleave feature=large", "x"),
)
