"""The engine without pytest, for tests that run it in their own process."""

from contextlib import closing, contextmanager

from opconform.catalog import load_catalog
from opconform.engine.loop import Engine
from opconform.execution.backends import Backends, Request
from opconform.execution.pool import Pool
from opconform.judge.target import targets_of


@contextmanager
def examiner(adapter, *options, timeout=120):
    """A function from a mode, a source and some cells to what the engine hands back."""
    with closing(Backends(Request(adapter_files=[str(adapter)], options=options))) as backends:
        (backend,) = backends.ready()
        targets = {t.mode.name: t for t in targets_of(backend.description, backend.settings, load_catalog())}

        def examine(mode, source, cells):
            with closing(Engine(targets[mode], Pool(backend, mode, timeout), source)) as engine:
                yield from engine.run(engine.work(cells))

        yield examine
