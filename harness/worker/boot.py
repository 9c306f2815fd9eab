"""Starts a host under any interpreter, even one that does not have opconform installed.

Run as a script: boot.py PACKAGE_FOLDER ADAPTERS_FOLDER CONNECTION
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location


def _mount(name: str, folder: str) -> None:
    """Make one package importable, and nothing else from the environment that it lies in."""
    spec = spec_from_file_location(name, f"{folder}/__init__.py", submodule_search_locations=[folder])
    assert spec is not None
    assert spec.loader is not None
    sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])


if __name__ == "__main__":
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # this folder, whose modules would hide others of the same name
    if sys.version_info < (3, 12):  # noqa: UP036 (it runs under the user's interpreter)
        sys.exit("a backend's interpreter must be Python 3.12 or later")
    if missing := [name for name in ("numpy", "ml_dtypes") if not find_spec(name)]:
        sys.exit(f"A backend's environment needs {' and '.join(missing)}, which this one lacks")
    _mount("opconform", sys.argv[1])
    _mount("opconform.adapters", sys.argv[2])
    import_module("opconform.worker.host").main(int(sys.argv[3]))
