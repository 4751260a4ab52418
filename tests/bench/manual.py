"""The tables of queens, models and the build in docs/performance.md, with all compilers side by side."""

import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import HERE, ROOT, Compiler, Cost, baseline, in_turns, ratio, row, run, table
from models import assignment_jobs, programs_in, query_job
from precompute import configure, inside

# A job, its cost, and what it is compared with.
Rows = Iterator[tuple[str, Cost, str, Cost | None]]


def shell(*commands: list[str]) -> list[str]:
    return ["sh", "-c", " && ".join(map(shlex.join, commands)) + " >/dev/null"]


def queens(compiler: Compiler, scratch: Path) -> Rows:
    source = scratch / "generated.cpp"
    script, whole, packed, count = in_turns(
        shell([sys.executable, str(HERE / "generate.py"), "12", str(source)], compiler.compiling(source)),
        *(compiler.compiling("query.cpp", "-DSIZE=12", job) for job in ("-DTABLE", "-DPACKED", "-DCOUNT")),
    )
    yield "the script, N = 12", script, "", None
    yield "the baseline, N = 12", baseline(compiler, 12), "the script", script
    yield "`solutions<queens<12>>`", whole, "the script", script
    yield "`count<queens<12>>`", count, "the script", script
    yield "`packed<queens<12>>`", packed, "its table", whole
    yield "`solutions<queens<8>>`", compiler.build("query.cpp", "-DSIZE=8", "-DTABLE"), "", None
    yield "`solutions<queens<13>>`", compiler.build("query.cpp", "-DSIZE=13", "-DTABLE"), "", None
    yield "`count<queens<14>>`", compiler.build("query.cpp", "-DSIZE=14"), "", None
    yield "11 queens as a user's problem", compiler.build("user_queens.cpp", "-DSIZE=11"), "", None


def models(compiler: Compiler, _scratch: Path) -> Rows:
    yardstick = baseline(compiler, 10)
    yield "the baseline, N = 10", yardstick, "", None
    timer = query_job("examples/timer.hpp", "timer(168000000,440)", "best")
    yield "the README's timer", in_turns(compiler.compiling(*timer))[0], "the baseline", yardstick
    programs = programs_in("optima") | programs_in("answers") | programs_in("lists")
    for name, job in ({"36 pins": assignment_jobs()["36 pins"]} | {f"`{name}`": job for name, job in programs.items()}).items():
        yield name, compiler.build(*job), "the baseline", yardstick
    yield "an endless model, refused", compiler.build("../fail/endless_objective.cpp", error="ran out of budget"), "", None


def build(compiler: Compiler, scratch: Path) -> Rows:
    small, large = scratch / "timer", scratch / "queens"
    header = scratch / "timer.hpp"
    header.write_text(f'#include "{ROOT}/examples/timer.hpp"\ninline constexpr auto a4 = timer(168000000, 440);\n', encoding="utf-8")
    configure(compiler, small, f'HEADER "{header}" PROBLEM a4 QUERIES best', ROOT)
    edit = shell(["touch", str(header)], ["cmake", "--build", str(small), "-t", "app_answers"])
    yield "from an edit of the timer to its answer", in_turns(edit, rounds=3)[0], "", None
    work = configure(compiler, large, "HEADER foregone/queens.hpp PROBLEM foregone::queens<14> QUERIES solutions", ROOT)
    yield "including the table of 14 queens", compiler.build("query.cpp", "-DSIZE=14", "-DTABLE", "-include", str(large / "answers.hpp")), "", None

    native = str(scratch / "native")
    subprocess.check_call([*compiler.arguments("native_queens.cpp", "-DSIZE=14", "-DTABLE"), "-o", native])
    plain, ours = in_turns(shell([native]), shell(inside(work, "./search.exe", "1", "0"), inside(work, "./search.exe", "1")), rounds=3)
    yield "finding and writing that table", ours, "a plain search", plain

    subprocess.check_call([*compiler.arguments("unproven.cpp"), "-o", native])
    for nodes in (1_200_000, 10**7, 10**8):
        found = subprocess.check_output([native, str(nodes)], text=True).strip()
        yield f"`best_found` on ft10 in {nodes:,} nodes: {found}", run(shell([native, str(nodes)])), "", None


def print_tables(compilers: list[Compiler]) -> None:
    section: Callable[[Compiler, Path], Rows]
    for section in (queens, models, build):
        columns = []
        for compiler in compilers:
            with tempfile.TemporaryDirectory() as scratch:
                columns.append(list(section(compiler, Path(scratch))))
        table("job", "against", *(heading for compiler in compilers for heading in (compiler.command, "times")))
        for line in zip(*columns):
            cells = (cell for _, cost, _, other in line for cell in (cost, ratio(cost, other) if other else ""))
            row(line[0][0], line[0][2], *cells)
