"""The benchmark's section on state machines. The largest needs CMake, and Debian's spin."""

import shutil
import subprocess
from pathlib import Path

from measure import ROOT, Compiler, ratio, row, run_once, table, with_baseline
from models import programs_in
from precompute import inside

TASKS = 18

# The ring of tests/static/machines/ring.cpp.
PROMELA = f"""
#define N {TASKS}
#define before(l) ((l + N - 1) % N)
#define taken(l) (held[l] > (l == N - 1) || held[before(l)] > (before(l) != N - 1))
byte held[N];
active proctype ring() {{ do
""" + "".join(
    f":: d_step {{ held[{t}] == 2 || (held[{t}] == 0 && !taken({first})) || (held[{t}] == 1 && !taken({second})) -> held[{t}] = (held[{t}] + 1) % 3 }}\n"
    for t in range(TASKS)
    for first, second in [(t, t + 1) if t != TASKS - 1 else (0, t)]
) + "od }\n"


def beside_spin(compiler: Compiler, scratch: Path) -> None:
    """Each with its compiles. SPIN is given the size of its hash table and stack."""
    folder = scratch / "ring"
    folder.mkdir()
    (folder / "ring.pml").write_text(PROMELA)
    (folder / "CMakeLists.txt").write_text(
        f'cmake_minimum_required(VERSION 3.21)\nproject(bench CXX)\nadd_subdirectory("{ROOT}" foregone)\nadd_library(app INTERFACE)\n'
        f'foregone_precompute(app HEADER "{ROOT}/tests/static/machines/ring.cpp" PROBLEM locks QUERIES state_count deadlock_free OUTPUT answers.hpp)\n'
    )
    subprocess.run(["cmake", ".", f"-DCMAKE_CXX_COMPILER={compiler.command}", f"-DCMAKE_CXX_FLAGS=-DTASKS={TASKS}"], cwd=folder, capture_output=True, check=True)
    ours = run_once(inside(folder, "sh", "-c", "cmake --build . -t app_answers >/dev/null"), "")
    spin = run_once(inside(folder, "sh", "-c", "spin -a ring.pml && gcc -O2 -DSAFETY -DNOREDUCE pan.c -o pan && ./pan -w24 -m7000000 >pan.txt"), "")
    states = next(line.split()[0] for line in (folder / "pan.txt").read_text().splitlines() if "states, stored" in line)
    if f"return {states}U" not in (folder / "answers.hpp").read_text():
        raise SystemExit(f"SPIN has found another number of states: {states}")
    table("states", "SPIN", "foregone_precompute", "times SPIN")
    row(f"{int(states):,}", spin, ours, ratio(ours, spin))


def machines(compiler: Compiler, scratch: Path) -> None:
    jobs = programs_in("machines")
    table("machine", "cost", "times the baseline at N = 10")
    for name, job in (jobs | {"a ring of 12": (*jobs["ring"], "-DTASKS=12")}).items():
        row(name, *with_baseline(compiler, *job))
    if shutil.which("spin"):
        beside_spin(compiler, scratch)
