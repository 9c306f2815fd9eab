"""Tells from Linux's /proc that a process can never go on, so that its timeout need not be waited out."""

import platform
from pathlib import Path

import psutil

_FUTEX = {"x86_64": "202", "aarch64": "98"}  # the number of that system call
_PRIVATE_WAITS = ("0x80", "0x89", "0x189")  # its operations that only another thread of the process can end

Waits = dict[int, object]


def endless_waits(process: psutil.Process) -> Waits | None:
    """How often each thread has been switched out, if every one is waiting for another with no time limit.

    Threads are read one by one, so it takes two equal answers to show that all were waiting at once.
    """
    waits: Waits = {}
    try:
        for thread in process.threads():
            call = Path(f"/proc/{process.pid}/task/{thread.id}/syscall").read_text().split()
            if call[0] != _FUTEX.get(platform.machine()) or call[2] not in _PRIVATE_WAITS or call[4] != "0x0":
                return None
            waits[thread.id] = psutil.Process(thread.id).num_ctx_switches()
    except (OSError, psutil.Error):  # the system does not say, or a thread has just ended
        return None
    return waits
