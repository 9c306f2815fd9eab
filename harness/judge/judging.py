"""What was allowed, what was observed and what the adapter has declared, to a judgement."""

import re
from dataclasses import asdict
from typing import Any

from ..inputs.trial import Trial
from ..oracle.formula import NoDerivative
from ..oracle.reading import REFERENCE, Rules
from ..worker.adapter import Contract
from ..worker.messages import Failure, Observation, Phase, Stop
from .checks import Mismatch, first_mismatch
from .target import Target, matching
from .verdict import PASSED, REJECTED, STALE, Fault, Judgement, Verdict, signature_of


def judge(trial: Trial, seen: Observation, target: Target, binding: int) -> Judgement | Fault:
    try:
        return _judged(trial, seen, target, binding)
    except NoDerivative as error:
        return Fault(f"{trial.cell.case.place}: {error}")


def is_undefined(trial: Trial, target: Target) -> bool:
    """The framework's documents say that anything may come of this call."""
    return any(contract.undefined for contract in matching(target.terms(trial.problem.op).contracts, trial))


def _judged(trial: Trial, seen: Observation, target: Target, binding: int) -> Judgement | Fault:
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
        promised = trial.under(_combined(ruled))
        if not promised.invalid and not mismatch_of(promised, seen, target, binding):
            return _differs(ruled[0])
    if mismatch:
        return Judgement(Verdict.WRONG, mismatch.check, Phase.CALL, mismatch.subject, str(mismatch))
    cause = _cause(trial)
    return Judgement(Verdict.ACCEPTS_INVALID, "", Phase.CALL, cause, f"returned a result despite: {cause}")


def mismatch_of(trial: Trial, seen: Observation, target: Target, binding: int) -> Mismatch | None:
    lowering = target.description.bindings[binding].lowers_to
    if lowering:
        lowering = tuple(expected for expected in lowering if expected.mode == target.mode.name)
    return first_mismatch(trial, seen, target.mode.computes, lowering)


def _stopped(trial: Trial, failure: Failure, target: Target) -> Judgement | Fault:
    stop, phase, message = failure
    if stop is Stop.NO_VIEW:
        return Judgement(Verdict.UNSUPPORTED, signature=message)
    terms = target.terms(trial.problem.op)
    contracts = matching(terms.contracts, trial)
    if stop not in (Stop.CRASH, Stop.TIMEOUT):
        # Writing to memory that the call also reads has no agreed result, so a refusal is as good.
        if stop is not Stop.MISCALLED and (
            trial.invalid or ("shared_memory" in trial.features and trial.written)
        ):
            return REJECTED
        for declared in matching(terms.refused, trial):
            if re.search(declared.error or "", message):
                return Judgement(Verdict.UNSUPPORTED, signature=declared.reason)
        for contract in contracts:
            if contract.raises is not None and re.search(contract.raises, message):
                return _differs(contract)
    if stop in (Stop.MISCALLED, Stop.BAD_ARGUMENTS):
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
