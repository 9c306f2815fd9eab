"""A YAML file as plain data, with the line of every value in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.scanner import ScannerError

from .. import limits
from ..errors import InputError

Location = Sequence[str | int]


@dataclass(frozen=True)
class Document:
    data: Any
    root: Node | None

    def line(self, location: Location) -> int:
        """The line of the value at `location`, or of the nearest one around it."""
        node = self.root
        line = node.start_mark.line if node else 0
        for step in location:
            if isinstance(node, MappingNode):
                pairs = [pair for pair in node.value if str(pair[0].value).lower() == str(step).lower()]
                if pairs:
                    line, node = pairs[-1][0].start_mark.line, pairs[-1][1]
            elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return int(line) + 1


def read_document(path: Path, shown: str) -> Document:
    """Raises InputError, which calls the file `shown`. Tags that would run code are refused."""
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise InputError(f"{shown}: the file is past the limit of {limits.FILE_BYTES // 2**20} MiB")
        content = path.read_bytes()
        try:
            root = _compose(content, shown, pure=False)
        except ScannerError:  # the C scanner is ten times faster, but predates `[torch:eager]` in YAML 1.2
            root = _compose(content, shown, pure=True)
        return Document(root and YAML(typ="safe").constructor.construct_document(root), root)
    except OSError as error:
        raise InputError(f"{shown}: {error.strerror}") from None
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ": ".join(filter(None, [error.context, error.problem]))
        near = b"".join(content.splitlines()[max(mark.line - 1, 0) : mark.line + 1])
        if b"\t" in near or "\N{NO-BREAK SPACE}".encode() in near:
            cause += ". YAML needs plain spaces, and there is a tab or a no-break space here"
        raise InputError(f"{shown}:{mark.line + 1}: {cause[:300]}") from None
    except YAMLError as error:
        raise InputError(f"{shown}: save the file as UTF-8: {str(error).splitlines()[0]}") from None
    except (ValueError, TypeError, LookupError, AssertionError) as error:  # a value that belies its tag
        raise InputError(f"{shown}: not valid YAML: {error}") from None


def _compose(content: bytes, shown: str, pure: bool) -> Any:
    """Measures the document from its events first, before anything recurses into it or follows an alias."""
    total = 0
    sizes: dict[str, int] = {}
    opened: list[tuple[str, int]] = []
    for event in YAML(typ="safe", pure=pure).parse(content):
        problem = None
        if isinstance(event, events.AliasEvent):
            total += sizes.get(event.anchor, 1)
            if any(anchor == event.anchor for anchor, _ in opened):
                problem = f"the alias *{event.anchor} stands inside its own anchor"
        elif isinstance(event, events.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        else:
            if isinstance(event, events.CollectionStartEvent):
                opened.append((event.anchor, total))
            total += 1
        if total > limits.NODES:
            problem = f"the file is past the limit of {limits.NODES:,} values, with its aliases expanded"
        elif len(opened) > limits.DEPTH:
            problem = f"the file is past the limit of {limits.DEPTH} levels of nesting"
        if problem:
            raise InputError(f"{shown}:{event.start_mark.line + 1}: {problem}")
    return YAML(typ="safe", pure=pure).compose(content)
