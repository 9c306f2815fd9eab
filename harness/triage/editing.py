"""Rewrites a baseline file. What does not change is copied as it was written, and no comment is lost."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from textwrap import indent
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from ..matrix.schema import listed, lowered
from ..results.baseline import FORMAT
from ..results.entries import FAILURES, GAPS, EntryModel, Spot

Fields = dict[str, Any]  # of an entry, by key

_NOTHING: tuple[object, ...] = (None, "", [], False)


@dataclass
class _Piece:
    """A key of the file with its value, or one entry."""

    section: str
    position: int | None  # of an entry
    start: int
    end: int
    anchored: bool = False
    aliased: bool = False
    becomes: list[Fields] | None = None  # None: it stays as it is
    note: str = ""  # a comment to leave in its place


@dataclass
class BaselineText:
    path: Path
    watched: Fields | None = None  # in place of the file's
    _added: list[Fields] = field(default_factory=list)

    def __post_init__(self) -> None:
        content = self.path.read_bytes() if self.path.exists() else b""
        self.original = content.decode(json.detect_encoding(content))  # YAML's encodings are JSON's
        self._text = self.original.replace("\r\n", "\n").replace("\r", "\n")
        self._data = lowered(YAML(typ="safe", pure=True).load(self._text) or {})
        self._pieces, self._bare = _parse(self._text)

    def fields(self, spot: Spot) -> Fields:
        """As the entry is to be written, with its aliases followed."""
        becomes = self._piece(spot).becomes
        return dict(becomes[0] if becomes else lowered(self._data[spot.section][spot.position]))

    def replace(self, spot: Spot, entries: list[Fields], note: str = "") -> None:
        piece = self._piece(spot)
        piece.becomes, piece.note = entries, note

    def changes(self, spot: Spot) -> bool:
        return self._piece(spot).becomes is not None

    def add(self, entry: Fields) -> None:
        self._added.append(entry)

    def _piece(self, spot: Spot) -> _Piece:
        return next(p for p in self._pieces if (p.section, p.position) == (spot.section, spot.position))

    def text(self, record: str | None) -> str:
        """`record` is the name of the file's record, if it has one."""
        dashes = filter(None, map(self._dash, self._pieces))
        margin = next((dash[1] for dash in dashes), "  ")
        # An alias would change with its anchor, so then it is written out.
        expand = any(
            piece.anchored and (piece.becomes is not None or not self._dash(piece)) for piece in self._pieces
        )
        sections: dict[str, list[str]] = {name: [] for name in ("", FAILURES, GAPS, "watched")}
        filled, done = set[str](), 0
        for piece in self._pieces:
            end = self._line_end(piece.end)
            above = self._comments(done, self._text.rfind("\n", 0, piece.start) + 1)
            section = piece.section if piece.section in sections else ""
            sections[section if done else ""] += above
            if piece.position is None:
                sections[section] += filter(None, self._comments(max(done, piece.start), end))
            else:
                sections[section] += self._entry(piece, margin, expand, max(done, piece.start), end)
                filled.update([section] * (piece.becomes != []))
            done = max(done, end)
        added = [line for entry in self._added for line in _dumped([entry], margin)]
        watched = self._data.get("watched") if self.watched is None else self.watched
        lines = [
            *sections[""],
            f"version: {FORMAT}",
            *(_dumped({"record": record}) if record else ()),
            *_section(FAILURES, [*sections[FAILURES], *added], FAILURES in filled or bool(added)),
            *_section(GAPS, sections[GAPS], GAPS in filled),
            *sections["watched"],
            *(_dumped({"watched": watched}) if watched else ()),
            *self._comments(done, len(self._text)),
        ]
        return ("\r\n" if "\r\n" in self.original else "\n").join([*lines, ""])

    def _entry(self, piece: _Piece, margin: str, expand: bool, start: int, end: int) -> list[str]:
        assert piece.position is not None
        dash = self._dash(piece)
        if dash and dash[1] == margin and piece.becomes is None and not (expand and piece.aliased):
            return self._text[dash.start() : end].rstrip("\n").split("\n")
        entries = (
            [lowered(self._data[piece.section][piece.position])] if piece.becomes is None else piece.becomes
        )
        comments = [
            *filter(None, self._comments(start, end)),
            *[f"# {line}" for line in piece.note.splitlines()],
        ]
        return [
            *(margin + comment.strip() for comment in comments),
            *(_dumped(entries, margin) if entries else ()),
        ]

    def _dash(self, piece: _Piece) -> re.Match[str] | None:
        """What stands before an entry that has its own lines."""
        start = self._text.rfind("\n", 0, piece.start) + 1
        return (
            re.compile("( *)- +").fullmatch(self._text, start, piece.start)
            if piece.position is not None
            else None
        )

    def _line_end(self, at: int) -> int:
        return self._text.find("\n", at) + 1 or len(self._text)

    def _comments(self, start: int, end: int) -> list[str]:
        """The comments and the blank lines in a stretch of the text."""
        found = re.finditer(r"(?m)^ *#.*|#.*|^ *(?=\n)", self._bare[start:end])
        return [match[0].rstrip() for match in found]


class BaselineFiles(dict[Path, BaselineText]):
    """Those that are being edited. Asking for one opens it."""

    def __missing__(self, path: Path) -> BaselineText:
        self[path] = BaselineText(path)
        return self[path]


def brief(fields: Fields) -> str:
    targets, ops, verdicts = (
        map(str, listed(fields.get(key) or fields.get("api"))) for key in ("target", "op", "verdict")
    )
    where = f" where {fields['where']}" if fields.get("where") else ""
    return f"{', '.join(targets)} {', '.join(ops)}: {' or '.join(verdicts)}{where}"


def _parse(text: str) -> tuple[list[_Piece], str]:
    """The pieces in order, and the text with its scalars blotted out, so that any # starts a comment."""
    pieces, bare, depth, is_key, count = list[_Piece](), list(text), 0, True, 0
    for event in YAML(typ="safe", pure=True).parse(text):
        start, end = event.start_mark.index, event.end_mark.index
        end = start + len(text[start:end].rstrip())
        if isinstance(event, events.CollectionEndEvent):
            depth -= 1
            if end > start and depth > 1:  # a bracket
                pieces[-1].end = end
        elif isinstance(event, events.NodeEvent):
            if depth == 1:
                if is_key:
                    pieces.append(_Piece(str(event.value).lower(), None, start, end))  # type: ignore[attr-defined]
                is_key, count = not is_key, 0
            elif depth == 2 and pieces[-1].section in (FAILURES, GAPS):
                pieces.append(_Piece(pieces[-1].section, count, start, end))
                count += 1
            if isinstance(event, events.AliasEvent):
                pieces[-1].aliased = True
            elif event.anchor and pieces:
                pieces[-1].anchored = True
            if isinstance(event, events.CollectionStartEvent):
                depth += 1
            elif pieces and end > start:
                if getattr(event, "style", None) in ("|", ">"):  # its first line can hold a comment
                    start = min(text.find("\n", start) + 1 or end, end)
                pieces[-1].end, bare[start:end] = end, "x" * (end - start)
    return pieces, "".join(bare)


def _section(name: str, lines: list[str], filled: bool) -> Iterator[str]:
    """The comments of a section outlast its last entry."""
    yield from [f"{name}:"] * filled
    yield from lines


def _dumped(value: Mapping[str, Any] | Sequence[Fields], margin: str = "") -> list[str]:
    if not isinstance(value, Mapping):
        value = [
            {k: entry[k] for k in EntryModel.model_fields if entry.get(k) not in _NOTHING} for entry in value
        ]
    yaml, text = YAML(), StringIO()
    yaml.width = 2**20
    yaml.dump(_styled(value), text)
    return indent(text.getvalue(), margin).splitlines()


def _styled(value: Any) -> Any:
    if isinstance(value, Mapping):
        return CommentedMap((key, _styled(inner)) for key, inner in value.items())
    if not isinstance(value, list) or not all(isinstance(inner, str) for inner in value):
        return list(map(_styled, value)) if isinstance(value, list) else value
    # Unquoted, `[torch:eager]` takes a YAML 1.2 scanner, which is ten times slower on the whole file.
    texts = CommentedSeq(DoubleQuotedScalarString(text) if ":" in text else text for text in value)
    if sum(map(len, value)) < 100 or not any(" " in text for text in value):
        texts.fa.set_flow_style()
    return texts
