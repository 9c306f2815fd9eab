"""The `[tool.opconform]` table of the nearest pyproject.toml, with which a project turns the plugin on."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from .errors import InputError, unknown


@dataclass(frozen=True)
class Project:
    folder: Path
    baseline: Path | None  # used when --baseline is not given
    testpaths: list[str]  # pytest's own setting


def find_project(start: Path) -> Project | None:
    path = next(filter(Path.is_file, (folder / "pyproject.toml" for folder in (start, *start.parents))), None)
    if not path or b"opconform" not in (content := path.read_bytes()):
        return None
    try:
        tools = tomllib.loads(content.decode("utf-8-sig")).get("tool", {})
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if (table := tools.get("opconform")) is None:
        return None
    for key in table.keys() - {"baseline"}:
        raise InputError(f"{path}: {unknown('key of [tool.opconform]', key, ['baseline'])}")
    baseline = path.parent / str(table["baseline"]) if "baseline" in table else None
    pytest = tools.get("pytest", {})
    return Project(path.parent, baseline, pytest.get("ini_options", pytest).get("testpaths", []))
