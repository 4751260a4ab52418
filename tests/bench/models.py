"""The benchmark's sections on models."""

import subprocess
from pathlib import Path

from measure import ROOT, Compiler, Cost, baseline, in_turns, ratio, row, table

RELEASE = "7b45eae"

# For each name, a source and its flags.
Jobs = dict[str, tuple[str, ...]]


def query_job(header: str, model: str, name: str) -> tuple[str, ...]:
    return "model_query.cpp", f'-DHEADER="{ROOT / header}"', f"-DMODEL={model}", f"-DQUERY={name}"


def query(compiler: Compiler, header: str, model: str, name: str) -> Cost:
    return compiler.build(*query_job(header, model, name))


def programs_in(folder: str) -> Jobs:
    return {source.stem: (str(source),) for source in sorted(ROOT.glob(f"tests/static/{folder}/*.cpp"))}


def beside_baseline(compiler: Compiler, jobs: Jobs) -> None:
    yardstick = baseline(compiler, 10)
    table("search", "cost", f"times the baseline at N = 10: {yardstick}")
    for name, job in jobs.items():
        cost = compiler.build(*job)
        row(name, cost, ratio(cost, yardstick))


def formula_jobs() -> Jobs:
    jobs: Jobs = {}
    for name, model in {
        "timer, 84 MHz to 440 Hz": "timer(84000000,440)",
        "timer, 168 MHz to 440 Hz": "timer(168000000,440)",
        "timer, 168 MHz to 44.1 kHz": "timer(168000000,44100)",
        "timer, 168 MHz to 27.5 Hz": "timer(168000000,27.5)",
        "timer, 168 MHz to 0.123 Hz": "timer(168000000,0.123)",
        "UART, 1 Mbaud": "uart(192000000,1000000)",
        "UART, 115,200 baud": "uart(80000000,115200)",
        "UART with a prescaler": "low_power_uart(64000000,9600)",
        "F4 clock tree, 8 MHz": "::stm32f4_clocks(8000000)",
        "F4 clock tree, 25 MHz": "::stm32f4_clocks(25000000)",
        "H7 PLL": "fractional_pll(25000000)",
        "I2S, 44.1 kHz": "i2s(44100)",
        "I2S, 48 kHz": "i2s(48000)",
        "I2C, 400 kHz": "i2c(48000000,400000,900,100,1300,600)",
        "I2C, 100 kHz": "i2c(48000000,100000,3450,250,4700,4000)",
        "CAN FD": "can_fd(80000000,500000,2000000)",
        "CAN, all 7 rows": "can_sampled_at(160000000,250000,0.875)",
        "resistors, 3.3 V": "resistors(3.3)",
        "resistors, 1.234 V": "resistors(1.234)",
    }.items():
        call = model if model.startswith("::") else f"wide_ranges::{model}"
        jobs[name] = query_job("tests/support/wide_ranges.hpp", call, "solutions" if "rows" in name else "best")
    return {**jobs, "88 notes, as one table": ("piano.cpp",)}


def formulas(compiler: Compiler, _scratch: Path) -> None:
    beside_baseline(compiler, formula_jobs())


def optima(compiler: Compiler, _scratch: Path) -> None:
    beside_baseline(compiler, programs_in("optima") | programs_in("answers"))


def assignment_jobs() -> Jobs:
    jobs = [
        (f"{name}{style}", f"{maker}({board})", asked)
        for style, maker in (("", "pin_out"), (", by index", "assignments::pin_out_by_index"))
        for name, board, asked in (
            ("32 pins", "flight_board", "first"),
            ("36 pins", "full_board", "first"),
            ("36 pins, the clash", "crowded_board", "clash_variables"),
        )
    ]
    jobs += [
        ("F4 clock tree with lambdas, 8 MHz", "assignments::clock_tree(8000000)", "best"),
        ("F4 clock tree with lambdas, 25 MHz", "assignments::clock_tree(25000000)", "best"),
        ("20 pigeons in 19 holes, the clash", "assignments::pigeons<20>(19)", "clash_variables"),
        ("a hard Sudoku, all solutions", "sudoku(assignments::hard_sudoku)", "solutions"),
        ("11 x 11 colour queens, the count", "colour_queens<11>(assignments::loose_colours)", "count"),
    ]
    return {name: query_job("tests/support/assignments.hpp", model, asked) for name, model, asked in jobs}


def assignments(compiler: Compiler, _scratch: Path) -> None:
    beside_baseline(compiler, assignment_jobs())


def firmware_instances() -> dict[str, tuple[str, str, str]]:
    """For each instance its header, the model, and the same search as loops."""

    def pll(arguments: str) -> tuple[str, str, str]:
        return "rp2040_pll", f"rp2040_pll({arguments})", f"pll{{{arguments}}}"

    def can(arguments: str, low: int, preferred: int) -> tuple[str, str, str]:
        model = f"can_timing({arguments},{{{low},900,{preferred}}})"
        return "can_timing", model, f"can{{{arguments},{low},{preferred}}}"

    def dma(requests: str) -> tuple[str, str, str]:
        return "stm32f4_dma", f"dma::assign({','.join(f'dma::{name}' for name in requests.split())})", ""

    spi = "spi1_rx spi1_tx spi2_rx spi2_tx spi3_rx spi3_tx"
    return {
        "PLL 125 MHz": pll("12000000,125000000,0"),
        "PLL 48 MHz": pll("12000000,48000000,0"),
        "PLL 122.88 MHz": pll("12000000,122880000,5000"),
        "PLL, no solution": pll("12000000,134500000,0"),
        "CAN 500 kbit/s": can("36000000,500000,0", 750, 875),
        "CAN 125 kbit/s": can("48000000,125000,0", 750, 875),
        "CAN 800 kbit/s": can("42000000,800000,10000", 750, 800),
        "CAN, no solution": can("42000000,1000000,0", 870, 875),
        "DMA, 6 rows": dma(f"{spi} adc1 tim2_ch3 tim2_ch4 tim3_ch3 tim3_ch4"),
        "DMA, 70 rows": dma("adc1 sdio spi1_rx spi1_tx usart1_rx usart6_rx i2c1_rx i2c1_tx spi3_rx spi3_tx usart3_tx"),
        "DMA, 2 rows": dma("adc1 adc2 adc3 sdio spi1_rx spi1_tx usart1_rx usart6_tx"),
        "DMA, no solution": dma(f"adc1 {spi} i2c2_rx usart2_rx i2c1_rx usart1_tx"),
    }


def firmware(compiler: Compiler, _scratch: Path) -> None:
    headers = compiler.build("model_query.cpp", "-DHEADER=<foregone/formula.hpp>")
    table("instance", "loops", "formulas", f"times the loops plus the headers: {headers}")
    for name, (header, model, loops) in firmware_instances().items():
        if not loops:
            continue
        job = ["-DCOUNT"] if "no solution" in name else []
        theirs = compiler.build("firmware_loops.cpp", f"-DLOOPS={loops}", *job)
        ours = compiler.build("firmware_model.cpp", f'-DHEADER="{ROOT}/examples/{header}.hpp"', f"-DMODEL={model}", *job)
        row(name, theirs, ours, ratio(ours, theirs.then(headers)))


def firmware_jobs() -> Jobs:
    jobs: Jobs = {}
    for name, (header, model, loops) in firmware_instances().items():
        queries = {": count": ["-DCOUNT"], ": clash": ["-DCLASH"]} if "no solution" in name else {"": []}
        for style, folder in {"": "examples", ", by lambdas": "tests/support/lambdas"}.items():
            for label, flags in queries.items() if loops or style else ():
                source = f'-DHEADER="{ROOT}/{folder}/{header}.hpp"'
                jobs[name + style + label] = ("firmware_model.cpp", source, f"-DMODEL={model}", *flags)
    return jobs


def last_release(scratch: Path) -> Path:
    """Its tree, which comes from git."""
    folder = scratch / RELEASE
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", str(folder)], input=subprocess.check_output(["git", "-C", str(ROOT), "archive", RELEASE]), check=True)
    return folder


def released(compiler: Compiler, scratch: Path) -> None:
    """Every model that the last release can solve, against its headers."""
    earlier = Compiler(compiler.command, last_release(scratch) / "include")
    table("search", RELEASE, "now", f"times {RELEASE}")
    for name, job in {**formula_jobs(), **assignment_jobs(), **firmware_jobs(), **programs_in("optima"), **programs_in("lists")}.items():
        before, now = in_turns(earlier.compiling(*job), compiler.compiling(*job), rounds=3)
        row(name, before, now, ratio(now, before))


def refusals(compiler: Compiler, _scratch: Path) -> None:
    table("endless model", "cost")
    for source in [ROOT / "tests/fail/endless_objective.cpp", *sorted(ROOT.glob("tests/bench/endless/*.cpp"))]:
        row(source.stem, compiler.build(source, error="ran out of budget"))
