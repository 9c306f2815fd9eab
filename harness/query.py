"""The one query syntax, shared by `--where`, bindings, contracts and baselines.

A query is terms separated by spaces, and all must hold: `dtype=floats,int8 reduce!=none feature=empty`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from .dtypes import GROUPS, SAME, dtype_names

Scalar = bool | int | float | str
Facts = Mapping[str, Scalar]

FEATURE = "feature"
TARGET_KEYS = ("backend", "mode", "target")
PLACES = ("op", "case", *TARGET_KEYS)  # the keys that are not axes
_TERM = re.compile(r"(\w+)(!?=)(\S+)")
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]?\d+)?")


def to_text(value: Scalar) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@lru_cache(maxsize=4096)
def from_text(text: str) -> Scalar:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if number := _NUMBER.fullmatch(text):
        return float(text) if number.lastindex else int(text)
    return text


@dataclass(frozen=True)
class Term:
    """The key has one of the values, or with `negated` none of them."""

    key: str
    values: frozenset[Scalar]
    negated: bool = False

    def __str__(self) -> str:
        return f"{self.key}{'!=' if self.negated else '='}{','.join(spelled_values(self))}"


def spelled_values(term: Term) -> list[str]:
    """In a fixed order, with each whole group of dtypes under its name."""
    texts = set(map(to_text, term.values))
    for name, group in GROUPS.items() if term.key.endswith("dtype") else ():
        if texts.issuperset(group):
            texts = texts.difference(group) | {name}
    return sorted(texts)


@dataclass(frozen=True)
class Query:
    terms: tuple[Term, ...] = ()

    @staticmethod
    def parse(text: str) -> "Query":
        """Raises ValueError. Several `=` terms on one axis add up; terms on features must each hold."""
        terms: dict[object, Term] = {}
        for word in text.split():
            if not (match := _TERM.fullmatch(word)):
                raise ValueError(f"{word!r} is not of the form AXIS=VALUE or AXIS!=VALUE")
            key, negated, texts = match[1].lower(), match[2] == "!=", match[3].split(",")
            if key.endswith("dtype"):
                texts = [name for one in texts for name in ([SAME] if one == SAME else dtype_names(one))]
            values = frozenset(texts if key in PLACES else map(from_text, texts))
            slot = word if key == FEATURE else (key, negated)
            terms[slot] = Term(key, values | terms[slot].values if slot in terms else values, negated)
        return Query(tuple(terms.values()))

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms)

    def only(self, keys: Collection[str]) -> "Query":
        return Query(tuple(term for term in self.terms if term.key in keys))

    def without(self, keys: Collection[str]) -> "Query":
        return self.only(self.keys.difference(keys))

    def matches(self, facts: Facts, features: Collection[str] = ()) -> bool:
        for term in self.terms:
            if term.key == FEATURE:
                found = not term.values.isdisjoint(features)
            else:
                found = facts.get(term.key) in term.values
            if found == term.negated:
                return False
        return True

    def __str__(self) -> str:
        return " ".join(map(str, self.terms))
