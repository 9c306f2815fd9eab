"""The peer: torch's OpInfo samples for the same ops, through its own `@ops` tests, compared once each."""

from typing import Any

from torch.testing._internal.common_device_type import instantiate_device_type_tests, ops
from torch.testing._internal.common_methods_invocations import op_db
from torch.testing._internal.common_utils import TestCase, run_tests

NAMES = """
    masked_scatter masked_select masked_fill where nonzero index_put index_add index_reduce index_copy
    index_fill index_select put take take_along_dim gather scatter scatter_add scatter_reduce
    slice_scatter select_scatter diagonal_scatter _segment_reduce nn.functional.embedding
    nn.functional.one_hot bincount repeat_interleave __getitem__
    nn.functional.embedding_bag exp add sum logsumexp matmul topk cat
"""


class TestOps(TestCase):  # type: ignore[misc]
    @ops([op for op in op_db if op.name in NAMES.split()])  # type: ignore[untyped-decorator]
    def test_noncontiguous(self, device: str, dtype: Any, op: Any) -> None:
        for sample in op.sample_inputs(device, dtype):
            other = sample.noncontiguous()
            results = (op(one.input, *one.args, **one.kwargs) for one in (sample, other))
            self.assertEqual(*results)  # noqa: PT009 (torch's own comparison is what is timed)
            print("compared")


instantiate_device_type_tests(TestOps, globals(), only_for="cpu")

if __name__ == "__main__":
    run_tests()
