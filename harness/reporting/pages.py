"""Writes a report as index.html and compatibility.md."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from ..results.run import write_atomically
from ..triage.evidence import Evidence
from ..triage.findings import Finding
from .report import Report
from .semantics import TOPICS
from .squares import Counts

_SCRIPT_BYTES = 20_000  # a longer script holds a large input, and is left to `opconform repro`
_EVIDENCE_BYTES = 5 * 2**20  # for a whole page
_PAGE_FINDINGS = 4000
_MARKDOWN_FINDINGS = 600  # GitHub refuses a job summary over 1 MiB
_MARKUP = re.compile(r"[\\`*\[\]|~$#!@]|(?<![^\W_])_|_(?![^\W_])|:(?=//|\w+:)|(?<=www)\.")


def write_pages(report: Report, out: Path) -> list[Path]:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"text": markdown_text, "score": _score}
    pages = {
        "index.html": {"data": _page_data(report)},
        "compatibility.md": {"report": report, "runs": _runs(report), "most": _MARKDOWN_FINDINGS},
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, content in pages.items():
        write_atomically(out / name, environment.get_template(name).render(content))
    return [out / name for name in pages]


def markdown_text(value: object) -> str:
    """Text that stays text, on one line."""
    text = _MARKUP.sub(lambda match: f"\\{match[0]}", " ".join(str(value).split())[:600])
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _score(counts: Counts) -> str:
    passed, differs, _, failing = counts
    judged = passed + differs + failing
    return f"{'✗' if failing else '≈' if differs else '✓'} {passed}/{judged}" if judged else "⊘"


def _runs(report: Report) -> list[dict[str, Any]]:
    return [
        {
            **{
                key: getattr(source.run.manifest, key)
                for key in ("started", "command", "seed", "tier", "shard", "platform", "opconform")
            },
            "backends": [
                {"name": source.names[name], "versions": record.versions, "settings": record.settings}
                for name, record in source.run.notes.backends.items()
            ],
        }
        for source in report.merged.sources
    ]


def _summary(finding: Finding) -> dict[str, Any]:
    return {
        "op": finding.op,
        "targets": finding.targets,
        "verdict": finding.verdict,
        "statement": finding.statement,
        "where": finding.where,
        "cells": len(finding.results),
        "neighbours": finding.neighbours,
        "everyDtype": finding.every_dtype,
        "intermittent": finding.intermittent,
        "known": finding.known,
        "example": finding.examples[0].id,
        "message": finding.examples[0].judgement.message[:400],
    }


def _page_data(report: Report) -> dict[str, Any]:
    findings, room = [], _EVIDENCE_BYTES
    for finding, evidence in zip(report.findings[:_PAGE_FINDINGS], report.evidence, strict=False):
        if len(evidence.script) > _SCRIPT_BYTES:
            evidence = replace(evidence, script="", note="its input is large: `opconform repro` writes it")
        shown = asdict(replace(evidence, case=evidence.case if len(evidence.case) < _SCRIPT_BYTES else ""))
        if (room := room - len(json.dumps(shown))) < 0:
            shown = asdict(Evidence("this page is full: `opconform repro` writes it"))
        findings.append(_summary(finding) | {"evidence": shown})
    diff, warnings = report.diff, report.merged.warnings
    if len(report.findings) > _PAGE_FINDINGS:
        warnings = [
            *warnings,
            f"Only the worst {_PAGE_FINDINGS:,} of {len(report.findings):,} findings are shown.",
        ]
    return {
        "targets": [
            {"name": t, "covered": report.is_covered(t), "counts": report.total(t)}
            for t in report.merged.targets
        ],
        "squares": {
            op: {target: vars(square) for target, square in row.items()} for op, row in report.squares.items()
        },
        "findings": findings,
        "topics": list(TOPICS),
        "ports": vars(report.ports),
        "runs": _runs(report),
        "warnings": warnings,
        "diff": diff
        and {
            "caveat": diff.caveat,
            "shared": diff.shared,
            "sections": {
                title: list(map(_summary, group[:_PAGE_FINDINGS])) for title, group in diff.sections.items()
            },
            "moved": {
                title: [[*place, count] for place, count in counts.most_common(200)]
                for title, counts in (("Cells that came", diff.came), ("Cells that went", diff.went))
            },
        },
    }
