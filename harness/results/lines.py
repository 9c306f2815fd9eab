"""Results to lines of JSON and back. One line holds the results of one case on one target in one item."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..judge.attempts import Company
from ..judge.verdict import Judgement, Outcome, Verdict
from .result import Acceptance, Place, Result, Subject, Tried

_PLACE = ("file", "case", "op", "target", "defaults", "tier", "literal", "sampled")


def to_line(kind: str, content: object) -> str:
    return json.dumps({kind: content}, separators=(",", ":")) + "\n"


def encode(results: Iterable[Result]) -> str:
    lines = []
    for place, group in groupby(results, key=lambda result: result.place):
        features: dict[frozenset[str], int] = {}
        judgements: dict[tuple[Any, ...], int] = {}
        cells = [
            (
                result.label,
                features.setdefault(result.features, len(features)),
                result.digest,
                judgements.setdefault(result[4:], len(judgements)),
            )
            for result in group
        ]
        content = {
            **{key: getattr(place, key) for key in _PLACE},
            "features": [" ".join(sorted(names)) for names in features],
            "judgements": [(*judgement, *rest) for judgement, *rest in judgements],
            "cells": cells,
        }
        lines.append(to_line("results", content))
    return "".join(lines)


@lru_cache(maxsize=2**16)
def _feature_set(names: str) -> frozenset[str]:
    return frozenset(names.split())


def decode(content: Any) -> Iterator[Result]:
    """Raises ValueError, TypeError or LookupError if the content is damaged."""
    place = Place(**{key: content[key] for key in _PLACE if key in content})
    features = [_feature_set(names) for names in content["features"]]
    judgements = list(map(_judged, content["judgements"]))
    for label, feature_set, digest, judgement in content["cells"]:
        yield Result(place, sys.intern(label), features[feature_set], digest, *judgements[judgement])


def _judged(row: list[Any]) -> tuple[Any, ...]:
    """The fields of a result from its judgement on."""
    judgement, rest = Judgement(Verdict(row[0]), *row[1:6]), row[6:]
    if len(rest) == 1:  # format 1 says only whether a baseline accepted it
        rest = ["", "", (), False, Acceptance.CONDITION * rest[0], None]
    subject, api, attempts, unstable_twin, accepted, was = rest
    tried = tuple(Tried(Company(company), _outcome(*outcome), *more) for company, outcome, *more in attempts)
    return (
        judgement,
        Subject(subject),
        api,
        tried,
        unstable_twin,
        Acceptance(accepted),
        was and _outcome(*was),
    )


def _outcome(verdict: str, check: str, signature: str) -> Outcome:
    return Outcome(Verdict(verdict), check, signature)


def sampled(content: Any) -> Iterator[tuple[Result, int]]:
    """One result of each judgement in a line, and how many have it."""
    judgements = [cell[-1] for cell in content["cells"]]
    samples = dict(zip(judgements, content["cells"], strict=True))
    return zip(decode(content | {"cells": samples.values()}), Counter(judgements).values(), strict=True)
