"""The plugin proper. Loading this module turns opconform on."""

from contextlib import suppress

import pytest

from ..errors import InputError
from ..execution.backends import Backends
from ..matrix.files import BUILT_IN
from ..project import find_project
from .flags import add_flags
from .settings import STANDALONE, Settings, read_settings

pytest_plugins = [f"{__package__}.remote"]


def pytest_addoption(parser: pytest.Parser) -> None:
    add_flags(parser.getgroup("opconform").addoption)
    parser.addini(STANDALONE, "Set by `opconform run`.", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "precommit: opconform cells of the default tier")
    config.addinivalue_line("markers", "nightly: opconform cells that the nightly tier adds")
    try:
        settings = read_settings(config)
        backends = _started_early(config, settings)
        from ..results.baseline import load_baseline  # these load while the frameworks do
        from .matrix import Matrix
        from .recorder import Recorder

        baseline = load_baseline(settings.baseline, settings.catalog)
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    if config.args_source is pytest.Config.ArgsSource.INVOCATION_DIR:
        config.args = [str(BUILT_IN)] if settings.standalone else _testpaths(config) or config.args
    config.pluginmanager.register(Matrix(config, settings, baseline, backends), "opconform-matrix")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Recorder(config, settings, baseline), "opconform-recorder")


def _started_early(config: pytest.Config, settings: Settings) -> Backends | None:
    """The hosts, if this process is sure to need them. Otherwise the first case file starts them."""
    asked = settings.standalone or settings.request.backends or settings.request.adapter_files
    if asked and not config.option.help and config.getoption("dist", "no") == "no":
        with suppress(InputError):  # collecting meets it again
            config.add_cleanup((backends := Backends(settings.request)).close)
            return backends
    return None


def _testpaths(config: pytest.Config) -> list[str]:
    """pytest finds its root before it knows our options, so `--report-dir /elsewhere` hides the project's."""
    project = find_project(config.invocation_params.dir)
    here = project and project.folder == config.invocation_params.dir != config.rootpath
    return project.testpaths if project and here else []
