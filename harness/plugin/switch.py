"""The entry point that every pytest run loads. It does nothing unless the project has turned opconform on."""

import pytest

from ..errors import InputError
from ..project import find_project


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    try:
        if find_project(early_config.invocation_params.dir):
            early_config.pluginmanager.import_plugin(f"{__package__}.hooks")
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
