"""The benchmark's section on foregone_precompute. It needs CMake, and clangd for the editor's time."""

import json
import shutil
import subprocess
import time
from pathlib import Path

from measure import ROOT, Compiler, Cost, ratio, row, run, run_once, table


def configure(compiler: Compiler, folder: Path, arguments: str, root: Path = ROOT) -> Path:
    """Builds the answers of a project with one call, and returns the folder of its program."""
    folder.mkdir()
    (folder / "CMakeLists.txt").write_text(
        f'cmake_minimum_required(VERSION 3.21)\nproject(bench CXX)\nadd_subdirectory("{root}" foregone)\n'
        f"add_library(app INTERFACE)\nforegone_precompute(app {arguments} OUTPUT answers.hpp)\n",
        encoding="utf-8",
    )
    for step in (["-S", ".", "-B", ".", f"-DCMAKE_CXX_COMPILER={compiler.command}"], ["--build", ".", "-t", "app_answers"]):
        subprocess.run(["cmake", *step], cwd=folder, capture_output=True, check=True)
    return folder / "CMakeFiles/app_answers.foregone"


def inside(folder: Path, *command: str) -> list[str]:
    return ["env", "-C", str(folder), *command]


def two_shards(work: Path) -> float:
    """The seconds that pass for two shards side by side, and their merge."""
    start = time.perf_counter()
    for shard in [subprocess.Popen(inside(work, "./search.exe", "2", n), stderr=subprocess.DEVNULL) for n in "01"]:
        shard.wait()
    subprocess.check_call(inside(work, "./search.exe", "2"))
    return time.perf_counter() - start


def searches(compiler: Compiler, scratch: Path) -> None:
    table("job", "plain search", "1 shard", "times the plain search", "2 shards, elapsed", "compiling the search", "including the answers")
    for query, n in (("solutions", 14), ("count", 17)):
        job = [f"-DSIZE={n}", *(["-DTABLE"] if query == "solutions" else [])]
        native = str(scratch / "native")
        subprocess.check_call([*compiler.arguments("native_queens.cpp", *job), "-o", native])
        plain = run(["sh", "-c", 'exec "$0" >"$0.txt"', native])

        folder = scratch / query
        work = configure(compiler, folder, f"HEADER foregone/queens.hpp PROBLEM foregone::queens<{n}> QUERIES {query}")
        ours = run(inside(work, "./search.exe", "1", "0")).then(run(inside(work, "./search.exe", "1")))
        used = compiler.build("query.cpp", *job, "-include", str(folder / "answers.hpp"))
        step = ["cmake", "-DSTEP=compile", "-DSOURCE=search.cpp", "-DRESULT=search.exe", "-P", str(ROOT / ".cmake/foregone-step.cmake")]
        built = run_once(inside(work, *step), "")
        row(f"`{query}<queens<{n}>>`", plain, ours, ratio(ours, plain), f"{two_shards(work):.2f} s", built, used)


def editor(compiler: Compiler, scratch: Path, clangd: str) -> None:
    table("clangd on a file that asks for", "searching", "precomputed")
    for name, query, model in (
        ("the 11 x 11 colour queens' count", "count", "colour_queens<11>(assignments::loose_colours)"),
        ("the first pin-out of 36 pins", "first", "pin_out(full_board)"),
    ):
        header = scratch / f"{query}.hpp"
        header.write_text(
            f'#pragma once\n#include "{ROOT}/tests/support/assignments.hpp"\ninline constexpr auto p = {model};\n',
            encoding="utf-8",
        )
        folder = scratch / f"editor-{query}"
        configure(compiler, folder, f'HEADER "{header}" PROBLEM p QUERIES {query}')
        costs: list[Cost] = []
        for included in (header, folder / "answers.hpp"):
            source = folder / "use.cpp"
            source.write_text(f'#include "{included}"\nconstexpr auto answer = foregone::{query}<p>;\n', encoding="utf-8")
            entry = {"directory": str(folder), "file": str(source), "arguments": compiler.arguments(source, "-c")}
            (folder / "compile_commands.json").write_text(json.dumps([entry]), encoding="utf-8")
            costs.append(run([clangd, f"--check={source}", "--check-locations=false"]))
        row(name, *costs)


def precompute(compiler: Compiler, scratch: Path) -> None:
    searches(compiler, scratch)
    if "clang++" in compiler.command and (clangd := shutil.which(compiler.command.replace("clang++", "clangd"))):
        editor(compiler, scratch, clangd)
