"""One aida command as a process of its own, with its wall time and peak memory. Needs a Unix."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from tempfile import TemporaryFile


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    megabytes: float
    cpu_seconds: float


def run_aida(*arguments: str) -> Finished:
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "aida", *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        printed = output.read()
        # Exit 1 with a report is "done, with items that failed"; without one it is a crash. Exit 3 is a pause.
        if process.returncode not in (0, 1, 3) or not printed:
            raise RuntimeError(f"aida {' '.join(arguments)} exited {process.returncode}:\n{errors.read()}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Finished(printed, seconds, megabytes, usage.ru_utime + usage.ru_stime)
