"""The command-line options, which `pytest` and `opconform run` share."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any


def _shard(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)/(\d+)", text)) or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"takes I/N with I from 1 to N, such as 2/4, not {text!r}")
    return int(match[1]), int(match[2])


def _seed(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"takes a whole number from 0 up, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not float(text):
        raise ArgumentTypeError(f"takes a number of seconds above 0, not {text!r}")
    return float(text)


def add_flags(add: Callable[..., Any]) -> None:
    """`add` is an argparse `add_argument`, or pytest's `addoption`."""

    def repeatable(flag: str, metavar: str, text: str) -> None:
        add(flag, action="append", default=[], metavar=metavar, help=f"{text} Repeatable.")

    repeatable("--backend", "NAME", "Run this backend. Default: all that are installed.")
    repeatable("--mode", "NAME", "Run this mode, such as eager. Default: all.")
    repeatable("--op", "NAME", "Run this op. Default: all.")
    repeatable("--where", "AXIS=VALUE", "Run the cells that match, such as 'dtype=floats feature!=empty'.")
    add(
        "--tier",
        type=str.lower,
        choices=("precommit", "nightly"),
        help="Default: precommit. Nightly adds to it.",
    )
    add("--seed", type=_seed, default=0, help="Fixes the generated inputs. Default: 0.")
    add("--device", default="cpu", help="The device, as the backend names it. Default: cpu.")
    repeatable("--backend-option", "KEY=VALUE", "Set an adapter's option, such as threads=1.")
    add("--python", metavar="PATH", help="Run the backends under this interpreter.")
    repeatable("--adapter", "FILE", "Run the adapter that this Python file defines.")
    repeatable("--op-file", "FILE", "Add the op that this Python file defines.")
    add("--baseline", metavar="PATH", help="A file or folder of accepted failures, or 'none'.")
    add("--shard", type=_shard, metavar="I/N", help="Run the I-th of N parts, counting from 1.")
    add("--per-cell", action="store_true", help="Make every cell a pytest item.")
    add("--exhaustive", action="store_true", help="Run every selected cell, even in modes that compile.")
    add("--no-batching", action="store_true", help="Never put several cells into one compiled graph.")
    add(
        "--cell-timeout",
        type=_seconds,
        default=20.0,
        metavar="SECONDS",
        help="When a cell hangs. Default: 20.",
    )
    add("--report-dir", metavar="RUN", help="The run's folder. Default: a new one in reports/runs.")
    add("--resume", action="store_true", help="Finish the run in --report-dir, with the options it had.")
