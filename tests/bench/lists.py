"""The benchmark's section on lists and schedules, beside Gecode if MiniZinc is installed."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from measure import ROOT, Compiler, baseline, ratio, row, run, table
from models import programs_in

SHOP = """
int: n = length(machine); set of int: T = 1..n; array[T] of var 0..sum(length): s;
constraint forall(i in 1..n - 1 where i mod (max(machine) + 1) != 0)(s[i] + length[i] <= s[i + 1]);
constraint forall(m in 0..max(machine))(
    disjunctive([s[i] | i in T where machine[i] = m], [length[i] | i in T where machine[i] = m]));
solve :: int_search(s, dom_w_deg, indomain_split) minimize max(i in T)(s[i] + length[i]);"""

RULER = """
int: n = max(high) + 1; array[0..n - 1] of var 0..n * n: x;
constraint x[0] = 0 /\\ forall(i in 1..n - 1)(x[i - 1] < x[i]);
constraint all_different([x[high[k]] - x[low[k]] | k in index_set(low)]);
solve :: int_search(x, input_order, indomain_min) minimize x[n - 1];"""

# The same models, on the arrays of each program. A matrix is flat.
MODELS = {
    "bins": """
array[1..18] of var 1..18: f; constraint bin_packing(64, f, bits);
solve :: int_search(reverse(sort_by(f, bits)), input_order, indomain_min) minimize max(f);""",
    "golomb": RULER,
    "golomb_7": RULER,
    "job_shop_ft06": SHOP,
    "job_shop_la01": SHOP,
    "knapsack": """
array[1..30] of var 0..1: t; constraint sum(i in 1..30)(bytes[i] * t[i]) <= 8704;
solve :: int_search(sort_by(t, [bytes[i] / gain[i] | i in 1..30]), input_order, indomain_max)
    maximize sum(i in 1..30)(gain[i] * t[i]);""",
    "periodic": """
array[1..8] of var 0..10000: o; constraint forall(i in 1..8)(o[i] + length[i] <= period[i]);
constraint forall(i, j in 1..8 where i < j)(let {
    int: g = max([d | d in 1..period[i] where period[i] mod d = 0 /\\ period[j] mod d = 0]); var -20..20: k } in
    o[j] - o[i] - k * g in length[i]..g - length[j]);
constraint forall(i in 2..4)(o[i] + length[i] <= o[i + 1]);
solve minimize o[5] + length[5] - o[2];""",
    "pin_moves": """
set of int: W = index_set(price); array[W] of var index_set(pin): r;
constraint forall(i in W)(r[i] in {k | k in index_set(pin) where kind[k] = wanted_kind[i] /\\ signal[k] = wanted[i]});
constraint all_different([pin[r[i]] | i in W]);
constraint forall(i, j in W where i < j /\\ wanted_kind[i] = wanted_kind[j])(
    (instance[r[i]] = instance[r[j]]) = (device[i] = device[j]));
solve :: int_search(r, dom_w_deg, indomain_min) minimize sum(i in W)(price[i] * (pin[r[i]] != old_pin[i]));""",
    "project_bl2001": """
array[1..20] of var 0..55: s;
constraint forall(k in 1..14)(s[earlier[k] + 1] + length[earlier[k] + 1] <= s[later[k] + 1]);
constraint forall(r in 0..2)(cumulative(s, length, [demand[20 * r + i] | i in 1..20], capacity[r + 1]));
solve :: int_search(s, dom_w_deg, indomain_min) minimize max(i in 1..20)(s[i] + length[i]);""",
    "regions": """
array[1..11] of var 5120..262144: s;
constraint forall(i in 1..11)(s[i] in {k * region_bytes[i] | k in 0..1024}) /\\ disjunctive(s, region_bytes);
solve :: int_search(s, dom_w_deg, indomain_min) minimize max(i in 1..11)(s[i] + region_bytes[i]);""",
    "tour": """
array[0..7] of var 0..7: c; array[0..7, 0..7] of int: t = array2d(0..7, 0..7, settle);
constraint c[0] = 0 /\\ all_different(c);
solve :: int_search(c, first_fail, indomain_min) minimize sum(i in 0..7)(t[c[i], c[(i + 1) mod 8]]);""",
}


def arrays_in(source: Path) -> dict[str, list[int]]:
    """The constant arrays of a program and of its examples. Each word of a table of structs gets a number."""
    texts = [source.read_text()]
    for text in texts:
        texts += [(ROOT / "examples" / name).read_text() for name in re.findall(r'#include "(?:.*/)?(.*)"', text)]
    found = dict(re.findall(r"constexpr \w+ (\w+)\[[^=]*= (\{[^;]*\});", "".join(texts)))
    columns = {"stm32f405rg": "kind instance signal pin", "wires": "device wanted_kind wanted old_pin price"}
    arrays: dict[str, list[int]] = {}
    words: dict[str, int] = {}
    for name, body in found.items():
        cells = [int(c) if c.isdigit() else words.setdefault(c, len(words)) for c in re.findall(r'"[^"]*"|\d+', body)]
        names = columns.get(name, name).split()
        arrays |= {column: cells[i :: len(names)] for i, column in enumerate(names)}
    return arrays


def gecode(name: str, source: Path, scratch: Path) -> tuple[str, float]:
    """Its nodes, and the milliseconds of its search. It stops at any optimal row."""
    model = scratch / "model.mzn"
    data = "".join(f"array[int] of int: {key} = {values};\n" for key, values in arrays_in(source).items())
    # Debian's globals.mzn does not load with its Gecode.
    rules = "".join(f'include "{rule}.mzn";\n' for rule in ("all_different", "bin_packing", "cumulative", "disjunctive"))
    model.write_text(rules + data + MODELS[name])
    command = ["minizinc", "--solver", "gecode", "--statistics", "--json-stream", "--time-limit", "10000", str(model)]
    said = [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines() if line]
    figures = {key: value for line in said for key, value in line.get("statistics", {}).items()}
    proven = any(line.get("status") == "OPTIMAL_SOLUTION" for line in said)
    return f"{figures['nodes']:,}{'' if proven else ', unproven'}", 1000 * figures["solveTime"]


def lists(compiler: Compiler, _scratch: Path) -> None:
    yardstick = baseline(compiler, 10)
    table("program", "cost", f"times the baseline at N = 10: {yardstick}")
    for name, job in programs_in("lists").items():
        cost = compiler.build(*job)
        row(name, cost, ratio(cost, yardstick))

    table("variables in a sum", "building the model", "beyond the header, for each")
    header = compiler.build("long_sum.cpp", "-DSIZE=1")
    for size in (400, 4000):
        cost = compiler.build("long_sum.cpp", f"-DSIZE={size}")
        row(size, cost, f"{(cost.seconds - header.seconds) / size * 1000:.2f} ms")


def unproven(compiler: Compiler, scratch: Path) -> None:
    program = str(scratch / "unproven")
    table("best_found on ft10, whose optimum is 930", "makespan", "cost")
    cost = run([*compiler.arguments("unproven.cpp", "-DCOMPILED"), "-o", program])
    row("in the compiler", subprocess.check_output(program, text=True).strip(), cost)
    subprocess.check_call([*compiler.arguments("unproven.cpp"), "-o", program])
    for nodes in (1_200_000, 10**7, 10**8):
        command = [program, str(nodes)]
        cost = run(["sh", "-c", 'exec "$@" >/dev/null', "sh", *command])
        row(f"{nodes:,} nodes on the host", subprocess.check_output(command, text=True).strip(), cost)


def host(compiler: Compiler, scratch: Path) -> None:
    table("program", "nodes of the budget", "failures", "on the host", "Gecode's nodes", "Gecode", "times Gecode")
    for name, (source,) in programs_in("lists").items():
        program = str(scratch / "search")
        subprocess.check_call([*compiler.arguments("host_search.cpp", f'-DPROGRAM="{source}"'), "-o", program])
        nodes, failures, ours = map(float, subprocess.check_output(program).split())
        cells = [f"{nodes:,.0f}", f"{failures:,.0f}", f"{ours:.2f} ms"]
        if shutil.which("minizinc"):
            tree, theirs = gecode(name, Path(source), scratch)
            cells += [tree, f"{theirs:.2f} ms", f"{ours / theirs:.2g}"]
        row(name, *cells)
