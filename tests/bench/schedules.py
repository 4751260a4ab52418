"""The benchmark's section on schedules and packing at firmware size."""

import math
import statistics
import subprocess
from pathlib import Path

from measure import Compiler, row, table, with_baseline
from models import programs_in


def schedules(compiler: Compiler, scratch: Path) -> None:
    table("program", "cost", "times the baseline at N = 10")
    for name, job in programs_in("schedules").items():
        row(name, *with_baseline(compiler, *job))

    table("`any_best` on the host", "proven in 10 s", "median", "slowest of those")
    program = str(scratch / "fresh")
    subprocess.check_call([*compiler.arguments("fresh.cpp"), "-o", program])
    for line in subprocess.check_output(program, text=True).splitlines():
        family, *cells = line.split("\t")
        seconds = [float(cell) for cell in cells]
        proven = [taken for taken in seconds if math.isfinite(taken)]
        row(family, f"{len(proven)} of {len(seconds)}", f"{statistics.median(seconds):.3f} s", f"{max(proven):.2f} s")
