"""Each built-in binding names the API that a bug would be filed against."""

from contextlib import closing

import pytest

from opconform.adapters import BUILT_IN
from opconform.execution.backends import Backends, Request


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.needs(name)) for name in BUILT_IN])
def test_every_binding_names_its_native_api(name):
    """The adapter's host describes it, as its framework may be in another environment."""
    with closing(Backends(Request(backends=[name]))) as backends:
        (backend,) = backends.ready()
        bindings = backend.description.bindings
    assert bindings
    assert [(binding.op, binding.where) for binding in bindings if not binding.api] == []
