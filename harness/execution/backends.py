"""Finds the adapters that a run names, starts their hosts, and checks what they declare."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from .. import adapters
from ..errors import InputError, unknown
from ..oracle.axis import Axis
from ..query import Scalar
from ..worker.description import Description
from ..worker.host import Origin
from .environments import companion_for, missing
from .processes import Host

CPU = "cpu"
ENTRY_POINTS = "opconform.adapters"


@dataclass(frozen=True)
class Request:
    """Which backends to run, and how. A run records it, so that later commands can start the same ones."""

    backends: Sequence[str] = ()
    adapter_files: Sequence[str] = ()  # absolute, as are the next two
    op_files: Sequence[str] = ()
    python: str | None = None
    device: str = CPU
    options: Sequence[str] = ()  # KEY=VALUE or BACKEND.KEY=VALUE
    python_path: Sequence[str] = ()  # folders that hosts import from, as pytest's `pythonpath` gives them


@dataclass(frozen=True)
class Backend:
    host: Host
    description: Description
    settings: Mapping[str, Scalar]  # the device and every option


def _registered() -> dict[str, str]:
    built_in = {name: f"{adapters.__name__}.{name}" for name in adapters.BUILT_IN}
    return built_in | {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def _missing(name: str) -> list[str]:
    return missing(adapters.BUILT_IN.get(name, ()))


def check_request(request: Request) -> None:
    """Raises InputError for what can be seen to be wrong before any framework is imported."""
    for path in (*request.adapter_files, *request.op_files, *filter(None, [request.python])):
        if not Path(path).is_file():
            raise InputError(f"{path}: there is no such file")
    for option in request.options:
        if "=" not in option:
            raise InputError(f"--backend-option takes KEY=VALUE, not {option!r}")
    if request.python and not (request.backends or request.adapter_files):
        raise InputError("--python needs --backend or --adapter, to say what that environment has")
    if not request.adapter_files:
        for name in request.backends:
            _check_name(name, request)


def _check_name(name: str, request: Request, others: Sequence[str] = ()) -> None:
    if name not in (registered := _registered()):
        raise InputError(
            f"{unknown('backend', name, [*others, *registered])} (your own needs --adapter FILE)"
        )
    if not request.python and (lacking := _missing(name)):
        raise InputError(
            f"backend {name} needs {' and '.join(lacking)}, which is not installed: "
            f"install opconform with its [{name}] extra, under a Python that it has a build for, "
            "or name another environment with --python"
        )


class Backends:
    """The hosts of a request. They start importing at once, and `ready` waits for them."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self._hosts: list[Host] = []
        self._from_files = [self._start(path) for path in request.adapter_files]
        names = request.backends or [name for name in _registered() if not _missing(name)]
        self._named = [] if request.adapter_files else [self._start_named(name) for name in names]

    def _start(self, reference: str, python: str | None = None) -> Host:
        origin = Origin(reference, tuple(self.request.op_files), tuple(self.request.python_path))
        self._hosts.append(Host(origin, self.request.python or python))
        return self._hosts[-1]

    def _start_named(self, name: str) -> Host:
        return self._start(_registered()[name], companion_for(adapters.BUILT_IN.get(name, ())))

    def _loaded(self, host: Host) -> Host:
        """Only its import tells which framework a user's adapter needs. Raises InputError."""
        try:
            assert host.description
        except InputError as error:
            lacking = re.findall(r"ModuleNotFoundError: No module named '(\w+)'$", str(error))
            if host.python or not (python := companion_for(lacking)):
                raise
            self._hosts.remove(host)
            host.close()
            return self._start(host.origin.reference, python)
        return host

    @property
    def importing(self) -> bool:
        return any(host.importing for host in self._hosts)

    def ready(self) -> list[Backend]:
        """Raises InputError."""
        self._from_files, self._named = (
            [*map(self._loaded, those)] for those in (self._from_files, self._named)
        )
        hosts, wanted = [*self._from_files, *self._named], self.request.backends
        names = [host.description.name for host in hosts]
        if self._from_files and wanted:
            hosts = [host for host in hosts if host.description.name in wanted]
            for name in (name for name in wanted if name not in names):
                _check_name(name, self.request, names)
                hosts.append(self._start_named(name))
        if not hosts:
            raise InputError("no backend is installed: install opconform with an extra such as [torch]")
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"two adapters are called {name!r}")
        descriptions = [host.description for host in hosts]
        for description in descriptions:
            if self.request.device != CPU and not description.reads_device:
                raise InputError(
                    f"--device {self.request.device}: no function of the adapter {description.name} has a "
                    "parameter called `device`, so it cannot run there"
                )
        return [
            Backend(host, description, {**description.options, "device": self.request.device, **settings})
            for host, description, settings in zip(
                hosts, descriptions, self._options(descriptions), strict=True
            )
        ]

    def _options(self, descriptions: Sequence[Description]) -> Iterator[dict[str, Scalar]]:
        given = [option.split("=", 1) for option in self.request.options]
        known = {key for d in descriptions for name in d.options for key in (name, f"{d.name}.{name}")}
        for key, _ in given:
            if key not in known:
                raise InputError(unknown("backend option", key, sorted(known)))
        for description in descriptions:
            settings: dict[str, Scalar] = {}
            for key, text in given:
                name = key.removeprefix(f"{description.name}.")
                if (default := description.options.get(name)) is not None:
                    try:
                        settings[name] = (
                            text if isinstance(default, str) else Axis(name, default).value_of(text)
                        )
                    except ValueError as error:
                        raise InputError(f"--backend-option: {error}") from None
            yield settings

    def close(self) -> None:
        while self._hosts:
            self._hosts.pop().close()
