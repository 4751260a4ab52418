"""Runs commands and reports what they cost."""

import functools
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float

    def then(self, other: "Cost") -> "Cost":
        return Cost(self.seconds + other.seconds, max(self.megabytes, other.megabytes))

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run_once(command: Sequence[str], error: str) -> Cost:
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        _, status, usage = os.wait4(subprocess.Popen(command, stderr=log).pid, 0)
        log.seek(0)
        said = log.read()
    if (status != 0) != bool(error) or error not in said:
        sys.exit(f"{' '.join(command)}\ndid not end as expected:\n{said[:2000]}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def run(command: Sequence[str], error: str = "") -> Cost:
    """The cheapest of up to five runs, which stop once they have taken four seconds together."""
    costs = [run_once(command, error)]
    while len(costs) < 5 and sum(cost.seconds for cost in costs) < 4:
        costs.append(run_once(command, error))
    return min(costs)


def in_turns(*commands: Sequence[str], rounds: int = 9) -> list[Cost]:
    """The cheapest of several runs of each. They take turns, so a slow spell of the machine meets them all."""
    runs = [[run_once(command, "") for command in commands] for _ in range(rounds)]
    return [min(costs) for costs in zip(*runs)]


@dataclass(frozen=True)
class Compiler:
    command: str
    headers: Path = ROOT / "include"
    flags: tuple[str, ...] = ()

    def version(self) -> str:
        return subprocess.check_output([self.command, "--version"], text=True).splitlines()[0]

    def arguments(self, source: Path | str, *flags: str) -> list[str]:
        return [self.command, "-std=c++20", "-O2", f"-I{self.headers}", *self.flags, *flags, str(HERE / source)]

    def compiling(self, source: Path | str, *flags: str) -> list[str]:
        return [*self.arguments(source, *flags), "-c", "-o", os.devnull]

    def build(self, source: Path | str, *flags: str, error: str = "") -> Cost:
        return run(self.compiling(source, *flags), error)


def baseline_command(compiler: Compiler, n: int) -> list[str]:
    limits = ["-fconstexpr-ops-limit=4000000000", "-fconstexpr-loop-limit=100000000"]
    if "clang" in compiler.version():
        limits = ["-fconstexpr-steps=2000000000"]
    return compiler.compiling("baseline.cpp", f"-DN={n}", *limits)


@functools.cache
def baseline(compiler: Compiler, n: int) -> Cost:
    return run(baseline_command(compiler, n))


def with_baseline(compiler: Compiler, source: Path | str, *flags: str) -> tuple[Cost, str]:
    """The cost of compiling, and its multiple of the baseline at N = 10, with which it takes two turns."""
    yardstick, cost = in_turns(baseline_command(compiler, 10), compiler.compiling(source, *flags), rounds=2)
    return cost, ratio(cost, yardstick)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ratio(cost: Cost, yardstick: Cost) -> str:
    """The multiple of the yardstick's time, with at least two significant digits."""
    share = cost.seconds / yardstick.seconds
    return f"{share:.2f}" if share >= 0.1 else f"{share:.3f}"
