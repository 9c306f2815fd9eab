"""Counts of verdicts by op and target, and the table of them that ends a run."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..errors import counted
from ..judge.verdict import FAILING, STALE, Verdict
from .result import Acceptance, Result, Subject


class Tally:
    def __init__(self) -> None:
        self.counts: dict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
        self.accepted = Counter[Acceptance]()  # of the failures
        self.failing_gate = self.victims = self.besides = 0
        self._ran_anyway: set[tuple[str, str]] = set()
        self._refused: set[tuple[str, str]] = set()

    def add(self, result: Result, count: int) -> None:
        place, judgement = result.place, result.judgement
        self.counts[place.op, place.target][judgement.verdict] += count
        self.accepted[result.accepted] += count * judgement.failing
        self.failing_gate += count * result.fails_gate
        self.victims += count * any(tried.cause for tried in result.attempts)
        self.besides += count * (result.subject is not Subject.CELL)
        if judgement.signature:
            if judgement.verdict is Verdict.UNSUPPORTED:
                self._refused.add((f"{place.target} {place.op}", judgement.signature))
            elif judgement.message == STALE:
                self._ran_anyway.add((f"{place.target} {place.op}", judgement.signature))

    @property
    def total(self) -> Counter[Verdict]:
        return sum(self.counts.values(), Counter())

    @property
    def stale(self) -> list[tuple[str, str]]:
        """(target and op, reason) of each declaration that was probed and excused nothing."""
        return sorted(self._ran_anyway - self._refused)

    def table(self, width: int) -> Iterator[str]:
        """As many tables, one under the other, as it takes to fit the targets into `width`."""
        ops = sorted({op for op, _ in self.counts})
        columns = [
            _padded([target, *(_square(self.counts.get((op, target))) for op in ops)])
            for target in sorted({target for _, target in self.counts})
        ]
        while columns:
            shown = [_padded(["", *ops]), columns.pop(0)]
            while columns and sum(len(column[0]) for column in (*shown, columns[0])) <= width:
                shown.append(columns.pop(0))
            yield from ("".join(row).rstrip() for row in zip(*shown, strict=True))
            yield ""

    def summary(self) -> str:
        total, accepted = self.total, self.accepted.total() - self.accepted[Acceptance.NONE]
        counts = ", ".join(f"{total[verdict]:,} {verdict}" for verdict in Verdict if total[verdict])
        known = f" ({accepted:,} of the failures are in the baseline)" if accepted else ""
        besides = f" and {counted(self.besides, 'failure')} of twins, graphs or corruption" * bool(
            self.besides
        )
        return f"{counted(total.total() - self.besides, 'cell')}{besides}: {counts}{known}"

    def remarks(self) -> Iterator[str]:
        if count := self.accepted[Acceptance.CONDITION]:
            yield f"conditions accepted {counted(count, 'failure')}, where the record cannot speak"
        if count := self.accepted[Acceptance.UNSTABLE]:
            yield f"unstable entries accepted {counted(count, 'failure')}"
        if self.victims:
            yield f"victims: {counted(self.victims, 'cell')} failed only after another, which is blamed"


def _padded(texts: list[str]) -> list[str]:
    return [text.ljust(max(map(len, texts)) + 2) for text in texts]


def _square(counts: Counter[Verdict] | None) -> str:
    if not counts:
        return "not run"
    judged = counts.total() - counts[Verdict.UNSUPPORTED]
    failing = sum(counts[verdict] for verdict in FAILING)
    if not judged:
        return "unsupported"
    others = ((counts[Verdict.DIFFERS], "differ"), (failing, "fail"))
    return ", ".join(
        [f"{counts[Verdict.PASS]}/{judged}", *(f"{count} {word}" for count, word in others if count)]
    )
