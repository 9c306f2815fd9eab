"""Each built-in binding names the API that a bug would be filed against."""

import pytest

from opconform.adapters import BUILT_IN

UNNAMED = """\
from opconform.adapters.{backend} import ADAPTER

unnamed = [(binding.op, binding.where) for binding in ADAPTER.bindings if not binding.native_api]
assert not unnamed, unnamed
"""


@pytest.mark.parametrize("backend", [pytest.param(name, marks=pytest.mark.needs(name)) for name in BUILT_IN])
def test_every_binding_names_its_native_api(workspace, backend):
    ran = workspace.python("-c", UNNAMED.format(backend=backend))
    assert ran.status == 0, ran.output
