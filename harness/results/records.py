"""Results to lines of JSON and back. One line holds the results of one case on one target in one item."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..judge.verdict import Judgement, Verdict
from .result import Place, Result

_PLACE = ("file", "case", "op", "target", "defaults")


def to_line(kind: str, content: object) -> str:
    return json.dumps({kind: content}, separators=(",", ":")) + "\n"


def encode(results: Iterable[Result]) -> str:
    lines = []
    for place, group in groupby(results, key=lambda result: result.place):
        features: dict[frozenset[str], int] = {}
        judgements: dict[tuple[Judgement, bool], int] = {}
        cells = [
            (
                result.label,
                features.setdefault(result.features, len(features)),
                result.digest,
                judgements.setdefault((result.judgement, result.known), len(judgements)),
            )
            for result in group
        ]
        content = {
            **{key: getattr(place, key) for key in _PLACE},
            "features": [" ".join(sorted(names)) for names in features],
            "judgements": [(*judgement, known) for judgement, known in judgements],
            "cells": cells,
        }
        lines.append(to_line("results", content))
    return "".join(lines)


@lru_cache(maxsize=2**16)
def _feature_set(names: str) -> frozenset[str]:
    return frozenset(names.split())


def decode(content: Any) -> Iterator[Result]:
    place = Place(*(content[key] for key in _PLACE))
    features = [_feature_set(names) for names in content["features"]]
    judgements = [(Judgement(Verdict(row[0]), *row[1:-1]), row[-1]) for row in content["judgements"]]
    for label, feature_set, digest, judgement in content["cells"]:
        yield Result(place, sys.intern(label), features[feature_set], digest, *judgements[judgement])


def sampled(content: Any) -> Iterator[tuple[Result, int]]:
    """One result of each judgement in a line, and how many have it."""
    judgements = [cell[-1] for cell in content["cells"]]
    samples = dict(zip(judgements, content["cells"], strict=True))
    return zip(decode(content | {"cells": samples.values()}), Counter(judgements).values(), strict=True)
