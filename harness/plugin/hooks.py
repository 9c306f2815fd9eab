"""The plugin proper. Loading this module turns opconform on."""

import pytest

from ..engine.settings import Settings
from ..errors import InputError
from ..execution.backends import Backends
from ..matrix.files import BUILT_IN
from ..project import find_project
from .flags import add_flags
from .settings import STANDALONE, manifest_of, read_settings

pytest_plugins = [f"{__package__}.remote"]


def pytest_addoption(parser: pytest.Parser) -> None:
    add_flags(parser.getgroup("opconform").addoption)
    parser.addini(STANDALONE, "Set by `opconform run`.", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "precommit: opconform cells of the default tier")
    config.addinivalue_line("markers", "nightly: opconform cells that the nightly tier adds")
    if config.args_source is pytest.Config.ArgsSource.INVOCATION_DIR:
        config.args = [str(BUILT_IN)] if config.getini(STANDALONE) else _testpaths(config) or config.args
    try:
        settings = read_settings(config)
        backends = _started_early(config, settings)
        from ..results.baseline import load_baseline  # these load while the frameworks do
        from .collection import Collection
        from .recorder import Recorder

        baseline, manifest = load_baseline(settings.baseline, settings.catalog), manifest_of(config, settings)
        plugins: list[object] = [Collection(config, settings, manifest, baseline, backends)]
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    if not hasattr(config, "workerinput"):
        plugins.append(Recorder(config, settings, manifest, baseline))
    for plugin in plugins:
        config.pluginmanager.register(plugin, f"opconform-{type(plugin).__name__.lower()}")


def _started_early(config: pytest.Config, settings: Settings) -> Backends | None:
    """The hosts, if this process is sure to need them. Otherwise the first case file starts them."""
    asked = settings.standalone or settings.request.backends or settings.request.adapter_files
    if not asked or config.option.help or config.getoption("dist", "no") != "no":
        return None
    config.add_cleanup((backends := Backends(settings.request)).close)
    return backends


def _testpaths(config: pytest.Config) -> list[str]:
    """pytest finds its root before it knows our options, so `--report-dir /elsewhere` hides the project's."""
    project = find_project(config.invocation_params.dir)
    here = project and project.folder == config.invocation_params.dir != config.rootpath
    return project.testpaths if project and here else []
