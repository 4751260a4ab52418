"""The benchmark's section on proofs. It runs Debian's z3 if that is installed."""

import shutil
import subprocess
from pathlib import Path

from manual import shell
from measure import Compiler, baseline_command, in_turns, ratio, row, run, table, with_baseline
from models import programs_in

# The true claim of tests/static/proofs/reciprocal.cpp, negated.
RECIPROCAL = {
    "integers": "(declare-const x Int) (assert (<= 0 x 4294967295)) (assert (distinct (div (* x 3435973837) 34359738368) (div x 10)))",
    "bit vectors": "(declare-const x (_ BitVec 32)) (define-fun w () (_ BitVec 64) ((_ zero_extend 32) x)) "
    "(assert (distinct (bvlshr (bvmul w (_ bv3435973837 64)) (_ bv35 64)) (bvudiv w (_ bv10 64))))",
}
TRAPS = "-fsanitize=signed-integer-overflow,shift,bounds", "-fsanitize-undefined-trap-on-error", "-ftrapv"


def beside_z3(scratch: Path) -> None:
    table("the reciprocal in Z3, over", "cost", "answer")
    for theory, text in RECIPROCAL.items():
        source, answer = scratch / "reciprocal.smt2", scratch / "answer"
        source.write_text(text + " (check-sat)\n", encoding="utf-8")
        cost = run(["sh", "-c", 'z3 -T:30 "$0" >"$1"', str(source), str(answer)])
        row(theory, cost, answer.read_text(encoding="utf-8").strip())


def sweeps(compiler: Compiler, scratch: Path) -> None:
    table("a lambda's claim", "a plain loop", "foregone", "times the loop")
    limits = [flag for flag in baseline_command(compiler, 10) if flag.startswith("-fconstexpr")]
    loop, ours = in_turns(compiler.compiling("sweep.cpp", "-DLOOP", *limits), compiler.compiling("sweep.cpp"), rounds=2)
    row("2^19 inputs, in the compiler", loop, ours, ratio(ours, loop))
    programs = []
    for name in ("LOOP", "CLAIM"):
        programs.append(str(scratch / name))
        subprocess.check_call([*compiler.arguments("sweep.cpp", "-DNATIVE", "-DBITS=30", f"-D{name}", "-DFOREGONE_DETAIL_HOST", *TRAPS), "-o", programs[-1]])
    loop, ours = in_turns(*(shell([program]) for program in programs), rounds=3)
    row("2^30 inputs, on the host", loop, ours, ratio(ours, loop))


def proofs(compiler: Compiler, scratch: Path) -> None:
    table("program", "cost", "times the baseline at N = 10")
    for name, job in programs_in("proofs").items():
        row(name, *with_baseline(compiler, *job))
    sweeps(compiler, scratch)
    if shutil.which("z3"):
        beside_z3(scratch)
