"""The plugin proper. Loading this module turns opconform on."""

import pytest

from ..errors import InputError
from ..matrix.files import BUILT_IN
from ..project import find_project
from ..results.baseline import load_baseline
from .flags import add_flags
from .matrix import Matrix
from .recorder import Recorder
from .settings import STANDALONE, read_settings

pytest_plugins = [f"{__package__}.remote"]


def pytest_addoption(parser: pytest.Parser) -> None:
    add_flags(parser.getgroup("opconform").addoption)
    parser.addini(STANDALONE, "Set by `opconform run`.", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "precommit: opconform cells of the default tier")
    config.addinivalue_line("markers", "nightly: opconform cells that the nightly tier adds")
    try:
        settings = read_settings(config)
        baseline = load_baseline(settings.baseline, settings.catalog)
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    if config.args_source is pytest.Config.ArgsSource.INVOCATION_DIR:
        config.args = [str(BUILT_IN)] if settings.standalone else _testpaths(config) or config.args
    config.pluginmanager.register(Matrix(config, settings, baseline), "opconform-matrix")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Recorder(config, settings, baseline), "opconform-recorder")


def _testpaths(config: pytest.Config) -> list[str]:
    """pytest finds its root before it knows our options, so `--report-dir /elsewhere` hides the project's."""
    project = find_project(config.invocation_params.dir)
    here = project and project.folder == config.invocation_params.dir != config.rootpath
    return project.testpaths if project and here else []
