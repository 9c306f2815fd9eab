"""`opconform baseline`: brings baseline files up to date with runs, keeping reasons and comments."""

import glob
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.scalarstring import DoubleQuotedScalarString
from ruamel.yaml.tokens import CommentToken

from ..errors import InputError
from ..matrix.files import is_built_in
from ..oracle.catalog import load_catalog
from ..results.baseline import FORMAT, Baseline, Entry, load_baseline
from ..results.result import Result
from ..results.run import Run, write_atomically
from .drafting import Draft, remainder, revise


def update_baseline(path: Path, runs: Sequence[Run], reason: str | None) -> list[str]:
    """Returns a line for each change. A folder gets one file for each backend."""
    is_folder = path.is_dir() or not path.suffix
    baseline = load_baseline(path, load_catalog(), need_reasons=False) if path.exists() else Baseline()
    by_backend: dict[str, list[Result]] = defaultdict(list)
    for result in (result for run in runs for result in run.results()):
        by_backend[result.place.backend].append(result)
    files, changes = _Files(), list[str]()
    replaced, seen = defaultdict[Entry, list[Draft]](list), defaultdict[Entry, set[tuple[str, str]]](set)
    latest: dict[Entry, str | None] = {}
    for backend, results in sorted(by_backend.items()):
        versions = {run.notes.backends[backend].version for run in runs if backend in run.notes.backends}
        if len(versions) > 1:
            raise InputError(f"the runs have different versions of {backend}: give one version at a time")
        version, targets = _public(versions.pop()), sorted({result.place.target for result in results})
        entries = [e for e in baseline.entries if any(e.applies(target, version) for target in targets)]
        revision, home = revise(entries, results), path / f"{backend}.yaml" if is_folder else path
        for entry, drafts in revision.replaced.items():  # one entry may name several backends
            replaced[entry] += drafts
            seen[entry] |= revision.seen[entry]
            latest[entry] = version
        for draft in revision.failures:
            files.add(home, "failures", replace(draft, reason=reason or draft.reason), version)
            changes.append(f"added: {_brief(draft)}")
        for draft in revision.gaps:
            files.add(home, "gaps", draft, None)
        if revision.gaps:
            changes.append(
                f"added: {len(revision.gaps)} entries for what {backend} lacks or documents otherwise"
            )
        sources = {result.place.file for result in results}
        changes += files.watch(
            home, targets, {"cases/*" if is_built_in(f) else glob.escape(Path(f).name) for f in sources}
        )
    modes = {name: record.modes for run in runs for name, record in run.notes.backends.items()}
    for entry, drafts in replaced.items():
        changes.append(files.replace(entry, [*drafts, *remainder(entry, seen[entry], modes)], latest[entry]))
    files.save()
    return changes


def _public(version: str | None) -> str | None:
    try:
        return version and Version(version).public
    except InvalidVersion:
        return None


def _brief(entry: Draft | Entry) -> str:
    where = f" where {entry.where}" if entry.where.terms else ""
    return f"{', '.join(entry.targets)} {', '.join(entry.ops)}: {' or '.join(entry.verdicts)}{where}"


def _in_flow(text: str) -> str:
    """Unquoted, `[torch:eager]` takes a YAML 1.2 scanner, which is ten times slower on the whole file."""
    return DoubleQuotedScalarString(text) if ":" in text else text


def _flow(values: Sequence[str]) -> Any:
    """A lone value stands for a list of one."""
    if len(values) == 1:
        return values[0]
    listed = CommentedSeq(map(_in_flow, values))
    if sum(map(len, values)) < 100 or not any(" " in value for value in values):
        listed.fa.set_flow_style()
    return listed


def _fields(draft: Draft, versions: str) -> dict[str, Any]:
    return {
        "op": _flow(draft.ops),
        "target": _flow(draft.targets),
        "where": str(draft.where),
        "verdict": _flow(draft.verdicts),
        "check": _flow(draft.checks),
        "signature": _flow(draft.signatures),
        "versions": versions,
        "intermittent": draft.intermittent,
        "reason": draft.reason,
    }


class _Files:
    """Baseline files open for editing, with their comments and layout."""

    def __init__(self) -> None:
        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, 4096
        self._yaml.indent(sequence=4, offset=2)
        self._documents: dict[Path, Any] = {}
        self._gone: list[Entry] = []

    def _open(self, path: Path) -> Any:
        if path not in self._documents:
            content = path.read_bytes() if path.exists() else b""
            # Comments alone make no document, so one is put under them.
            self._documents[path] = self._yaml.load(content) or self._yaml.load(
                content + b"\nversion: %d\n" % FORMAT
            )
        return self._documents[path]

    def _section(self, path: Path, name: str, empty: Any) -> Any:
        document = self._open(path)
        key = _key(document, name)
        if not document.get(key):
            document[key] = empty
        return document[key]

    def add(self, path: Path, section: str, draft: Draft, version: str | None, versions: str = "") -> None:
        fields = _fields(draft, f">={version}" if version else versions)
        self._section(path, section, CommentedSeq()).append(
            CommentedMap((k, v) for k, v in fields.items() if v)
        )

    def replace(self, entry: Entry, drafts: Sequence[Draft], version: str | None) -> str:
        written = self._section(entry.path, entry.section, CommentedSeq())[entry.position]
        floors = [Version(s.version) for s in entry.versions if s.operator in (">=", ">")]
        if version and any(floor < Version(version) for floor in floors):
            # It still holds for the versions that it was written for.
            written[_key(written, "versions")] = f"{entry.versions},<{version}"
            for draft in drafts:
                self.add(entry.path, entry.section, draft, version)
            return f"ended before {version}: {_brief(entry)}"
        if not drafts:
            self._gone.append(entry)
            return f"removed: {_brief(entry)}" + (
                f" (its reason was: {entry.reason})" if entry.failing else ""
            )
        for name, value in _fields(drafts[0], "").items():
            if name not in ("versions", "reason") and (value or _key(written, name) in written):
                written[_key(written, name)] = value
        for draft in drafts[1:]:
            self.add(entry.path, entry.section, draft, None, str(entry.versions))
        return f"narrowed: {_brief(entry)}\n      to: " + "\n     and: ".join(map(_brief, drafts))

    def watch(self, path: Path, targets: Sequence[str], files: set[str]) -> Iterator[str]:
        watched = self._section(path, "watched", CommentedMap())
        for name, wanted in (("targets", targets), ("files", files)):
            listed = watched.setdefault(_key(watched, name), CommentedSeq())
            if new := sorted(set(wanted).difference(listed)):
                listed.extend(map(_in_flow, new))
                listed.fa.set_flow_style()
                yield f"now watching {', '.join(new)}"

    def save(self) -> None:
        for entry in sorted(self._gone, key=lambda entry: -entry.position):
            _remove(self._section(entry.path, entry.section, CommentedSeq()), entry.position)
        for path, document in self._documents.items():
            text = StringIO()
            self._yaml.dump(document, text)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.getvalue())


def _key(mapping: Any, name: str) -> str:
    """The key as the user has written it."""
    return next((key for key in mapping if str(key).lower() == name), name)


def _remove(entries: Any, position: int) -> None:
    """ruamel hangs the comments above an entry on the last key of the one before, so they are moved on."""
    gone = entries[position]
    token = gone.ca.items.get(list(gone)[-1], [None] * 3)[2]
    del entries[position]
    lines = [line.strip() for line in token.value.split("\n")[1:] if line.strip()] if token else []
    if lines and position < len(entries):
        entries.yaml_set_comment_before_after_key(
            position, before="\n".join(line.lstrip("# ") for line in lines), indent=2
        )
    elif lines:
        entries.yaml_end_comment_extend(
            [CommentToken("".join(f"{line}\n" for line in lines), CommentMark(0))]
        )
