"""Finds case files, and gives each the name that it has in ids."""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from .. import cases
from ..errors import InputError

BUILT_IN = Path(cases.__file__).resolve().parent
_PREFIX = "cases"
SUITES = "suites"  # the folder that holds them, beside the files that use them


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def shown_as(path: Path, root: Path) -> str:
    """Built-in files are `cases/...` wherever they are installed. Others are named from `root`."""
    if path.resolve().is_relative_to(BUILT_IN):
        return (_PREFIX / path.resolve().relative_to(BUILT_IN)).as_posix()
    return Path(os.path.relpath(path, root)).as_posix()


def is_built_in(shown: str, root: Path = Path()) -> bool:
    return shown.partition("/")[0] == _PREFIX and located(shown, root).resolve().is_relative_to(BUILT_IN)


def located(written: str, root: Path = Path()) -> Path:
    """The path as given, or else the built-in file that has this name in ids."""
    path, parts = root / written, Path(written).parts
    if not path.exists() and parts[:1] == (_PREFIX,) and BUILT_IN.joinpath(*parts[1:]).exists():
        return BUILT_IN.joinpath(*parts[1:])
    return path


def renamed(shown: str, root: Path, home: Path) -> str:
    """A name in ids, given from `root`, as it is from `home`. Only a built-in file's has no leading dot."""
    if is_built_in(shown, root):
        return shown
    relative = Path(os.path.relpath(root / shown, home)).as_posix()
    return relative if relative.partition("/")[0] in (".", "..") else f"./{relative}"


def files_in(folder: Path) -> list[Path]:
    """The case files below a folder, each once. Hidden folders and installed packages are left out."""
    found: dict[Path, Path] = {}
    seen = {folder.resolve()}
    for parent, folders, names in os.walk(folder, followlinks=True):
        here, fresh = Path(parent), []
        for name in sorted(folders, key=lambda name: ((here / name).is_symlink(), name)):
            foreign = name.startswith(".") or name == "node_modules" or (here / name / "pyvenv.cfg").exists()
            # A suite has no op of its own, and runs only in the files that use it.
            foreign = foreign or (name == SUITES and not any(map(_names_op, (here / name).glob("*.y*ml"))))
            if not foreign and (real := (here / name).resolve()) not in seen:
                seen.add(real)
                fresh.append(name)
        folders[:] = fresh
        for path in sorted((here / name for name in names), key=lambda path: (path.is_symlink(), path)):
            if path.is_file() and (is_yaml(path) or (is_json(path) and has_cases_key(path))):
                found.setdefault(path.resolve(), path)
    return sorted(found.values())


def suites_for(path: Path) -> dict[str, Path]:
    """By name: those in the folder beside a case file, or around a suite, and then the built-in ones."""
    folders = (BUILT_IN / SUITES, path.parent if path.parent.name == SUITES else path.parent / SUITES)
    return {one.stem.lower(): one for folder in folders for one in sorted(folder.glob("*")) if is_yaml(one)}


def digest_of(path: Path) -> str:
    """Of a case file, with any suites that it can be using."""
    content = path.read_bytes()
    if re.search(rb"(?i)\buse\W?\s*:", content.replace(b"\0", b"")):
        content += b"".join(suite.read_bytes() for suite in suites_for(path).values())
    return hashlib.sha256(content).hexdigest()[:16]


def _names_op(path: Path) -> bool:
    return bool(re.search(rb"(?im)(^\W*|[{,]\s*\W?)op\W?\s*:", path.read_bytes().replace(b"\0", b"")))


def has_cases_key(path: Path) -> bool:
    """A quick look, which a broken case file passes too."""
    with open(path, "rb") as file:
        start = file.read(2**20).replace(b"\0", b"")
    return bool(
        re.search(rb'(?i)"cases"\s*:\s*\[' if is_json(path) else rb"(?im)^(\W*cases|use)\W?\s*:", start)
    )


def case_files(paths: Iterable[str]) -> list[Path]:
    """The files named and those in the folders named. With no path, the built-in files."""
    files: dict[Path, Path] = {}
    for path in [located(written) for written in paths] or [BUILT_IN]:
        if not (found := files_in(path) if path.is_dir() else [path]):
            raise InputError(f"{path}: there is no .yaml or .yml file in this folder")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())
