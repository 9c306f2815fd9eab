"""What a target was measured to do with the inputs on which frameworks part ways."""

from collections import Counter
from collections.abc import Mapping

from ..judge.verdict import Verdict
from ..query import Query
from ..triage.table import Cells, Table

# Each topic: its cells, and what a pass means there.
TOPICS = {
    "Negative index": (Query.parse("feature=negative_index feature!=invalid"), "counts from the end"),
    "Index out of range": (Query.parse("feature=out_of_range_index"), "raises"),
    "Duplicate index": (
        Query.parse("feature=duplicate_index feature!=invalid,negative_index"),
        "as the reference",
    ),
    "Broadcast mask": (Query.parse("feature=broadcast_mask feature!=invalid"), "broadcasts"),
    "Mask larger than x": (
        Query.parse("feature=broadcast_x mask_dtype=bool feature!=invalid"),
        "broadcasts x",
    ),
    "NaN": (Query.parse("feature=nan_values feature!=invalid"), "keeps NaN"),
    "Empty input": (Query.parse("feature=empty feature!=invalid"), "as the reference"),
}
# So that what goes wrong with gradients or views is not laid at a topic's door.
_PLAIN = Query.parse("grad=false layout=contiguous variant=functional sharing=none mask_dtype!=uint8")
_ENRICHED = 3  # times as common as elsewhere
_FAILURES = {
    Verdict.WRONG: "wrong result",
    Verdict.ACCEPTS_INVALID: "returns a result",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
    Verdict.ERROR: "raises, undocumented",
}


def behaviours(
    table: Table, judgements: Mapping[tuple[Verdict, str], Cells]
) -> dict[str, list[tuple[str, str, int]]]:
    """By topic, commonest first, without what is as common among other cells and so has another cause."""
    found, plain = {}, table.matching(_PLAIN)
    for topic, (query, passing) in TOPICS.items():
        seen, unrelated = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        those = plain & table.matching(query)
        others = plain & ~those
        for (verdict, signature), cells in judgements.items():
            words = passing if verdict is Verdict.PASS else _FAILURES.get(verdict, signature)
            if verdict is Verdict.WRONG and "result" not in signature:
                words = signature
            inside, outside = (cells & those).bit_count(), (cells & others).bit_count()
            related = inside * others.bit_count() >= _ENRICHED * outside * those.bit_count()
            (seen if related or verdict is Verdict.PASS else unrelated)[verdict, words] += inside
        if rows := (+seen).most_common() or (+unrelated).most_common(1):
            found[topic] = [(*behaviour, count) for behaviour, count in rows]
    return found
