"""What was allowed, what was observed and what the adapter has declared, to a judgement."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from ..execution.adapter import Contract
from ..execution.messages import Failure, Observation, Phase, Stop
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..oracle.reading import REFERENCE, Rules
from .checks import Mismatch, first_mismatch
from .target import Target, matching
from .verdict import PASSED, STALE, Judgement, Verdict, signature_of

REJECTED = Judgement(Verdict.PASS, message="rejected")  # a pass only if its valid twin passes


@dataclass(frozen=True)
class Fault:
    """The harness or an adapter went wrong. This is never a verdict."""

    message: str


def rule(trial: Trial, seen: Observation, target: Target, binding: int, source: Source) -> Judgement | Fault:
    terms = target.terms(trial.problem.op)
    if seen.failure:
        return _stopped(trial, seen.failure, target)
    mismatch = None if trial.invalid else mismatch_of(trial, seen, target, binding)
    if not trial.invalid and not mismatch:
        if stale := matching(terms.refused, trial):
            return Judgement(Verdict.PASS, signature=stale[0].reason, message=STALE)
        return PASSED
    contracts = matching(terms.contracts, trial)
    if undefined := next((contract for contract in contracts if contract.undefined), None):
        return _differs(undefined)
    if ruled := [contract for contract in contracts if contract.rules]:
        promised = source.under(_combined(ruled), trial)
        if not promised.invalid and not mismatch_of(promised, seen, target, binding):
            return _differs(ruled[0])
    if mismatch:
        return Judgement(Verdict.WRONG, mismatch.check, Phase.CALL, mismatch.subject, str(mismatch))
    cause = _cause(trial)
    return Judgement(Verdict.ACCEPTS_INVALID, "", Phase.CALL, cause, f"returned a result despite: {cause}")


def mismatch_of(trial: Trial, seen: Observation, target: Target, binding: int) -> Mismatch | None:
    lowering = target.backend.description.bindings[binding].lowers_to
    if lowering:
        lowering = tuple(expected for expected in lowering if expected.mode == target.mode.name)
    return first_mismatch(trial, seen, target.mode.computes, lowering)


def _stopped(trial: Trial, failure: Failure, target: Target) -> Judgement | Fault:
    stop, phase, message = failure
    if stop is Stop.NO_VIEW:
        return Judgement(Verdict.UNSUPPORTED, signature=message)
    terms = target.terms(trial.problem.op)
    contracts = matching(terms.contracts, trial)
    if stop in (Stop.RAISED, Stop.MISCALLED):
        # Writing to memory that the call also reads has no agreed result, so a refusal is as good.
        if phase is not Phase.CONVERT and (
            trial.invalid or ("shared_memory" in trial.features and trial.written)
        ):
            return REJECTED
        for declared in matching(terms.refused, trial):
            if re.search(declared.error or "", message):
                return Judgement(Verdict.UNSUPPORTED, signature=declared.reason)
        for contract in contracts:
            if contract.raises is not None and re.search(contract.raises, message):
                return _differs(contract)
    if stop is Stop.MISCALLED:
        return Fault(f"{phase}: {message}")
    if undefined := next((contract for contract in contracts if contract.undefined), None):
        return _differs(undefined)
    if stop is Stop.RAISED:
        return Judgement(Verdict.ERROR, "", phase, signature_of(message), message[:1000])
    verdict = Verdict.CRASH if stop is Stop.CRASH else Verdict.TIMEOUT
    # Which signal ends a process that has corrupted its memory is chance, so it is no part of the signature.
    return Judgement(verdict, "", phase, _cause(trial) if trial.invalid else "", message)


def _cause(trial: Trial) -> str:
    return str(trial.invalid).replace("_", " ")


def _differs(contract: Contract) -> Judgement:
    return Judgement(Verdict.DIFFERS, signature=contract.says, message=contract.cite)


def _combined(contracts: list[Contract]) -> Rules:
    defaults, changes = asdict(REFERENCE), dict[str, Any]()
    for rules in (contract.rules for contract in reversed(contracts) if contract.rules):
        changes |= {key: value for key, value in asdict(rules).items() if value != defaults[key]}
    changes["accepts"] = tuple(reason for c in contracts if c.rules for reason in c.rules.accepts)
    return Rules(**changes)
