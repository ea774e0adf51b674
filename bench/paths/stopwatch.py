"""Runs a command as on a terminal, and reads from its progress line what it was doing."""

import os
import pty
import re
import select
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

LOOK_SECONDS = 0.01


@dataclass
class Timing:
    seconds: float
    compiling: float = 0
    # The longest time in which the progress line showed nothing new, its clock apart.
    stillest: float = 0
    peak_mib: float = 0
    status: int = 0
    out: str = ""


def peak_kib(pid: int) -> int:
    """Of that process alone: what wait4 reports would be the largest compiler's."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), 0)


def timed(command: list[str], folder: Path) -> Timing:
    screen, terminal = pty.openpty()
    timing = Timing(0)
    with tempfile.TemporaryFile("w+") as out:
        start = looked = changed = time.monotonic()
        shown = b""
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8"}
        with subprocess.Popen(command, cwd=folder, stdout=out, stderr=terminal, env=environment) as child:
            ending = os.pidfd_open(child.pid)
            ready: list[int] = []
            while ending not in ready:
                timing.peak_mib = max(timing.peak_mib, peak_kib(child.pid) / 1024)
                ready = select.select([screen, ending], [], [], LOOK_SECONDS)[0]
                now = time.monotonic()
                timing.compiling += now - looked if b"Compiling" in shown else 0
                timing.stillest = max(timing.stillest, now - changed)
                looked = now
                if screen in ready:
                    line = re.sub(rb"\d+:\d\d", b"", os.read(screen, 1 << 16).rpartition(b"\r")[2])
                    shown, changed = line, now if line != shown else changed
        for descriptor in screen, terminal, ending:
            os.close(descriptor)
        out.seek(0)
        timing.seconds, timing.status, timing.out = looked - start, child.returncode, out.read()
    return timing
