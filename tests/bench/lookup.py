"""The benchmark's section on lookup. It needs gperf and valgrind, and for a Cortex-M3 what the firmware tests need."""

import random
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from measure import ROOT, Compiler, row, table, with_baseline
from models import programs_in

FIRMWARE = ROOT / "examples/firmware"
CORTEX_M3 = ["arm-none-eabi-g++", "-std=c++20", "-O2", "-mcpu=cortex-m3", "-mthumb", "-fno-exceptions", "-fno-rtti"]
WORDS = """get set read write clear reset start stop enable disable adc dac pwm uart spi can usb gpio timer clock power
flash radio motor fan led temp volt rate gain mode level limit state count offset period status config id""".split()


@dataclass(frozen=True)
class Keys:
    """Keys as C++ spells them, and as many values that are none of them."""

    are_names: bool
    hits: list[str]
    misses: list[str]

    @property
    def type(self) -> str:
        return "std::string_view" if self.are_names else "std::uint32_t"


def numbers(count: int) -> Keys:
    drawn = [f"{number}U" for number in random.Random(count).sample(range(1 << 29), 2 * count)]
    return Keys(False, drawn[:count], drawn[count:])


def names(count: int) -> Keys:
    generator = random.Random(count)
    drawn: dict[str, None] = {}
    while len(drawn) < 2 * count:
        drawn['"' + "_".join(generator.sample(WORDS, generator.choice((2, 2, 3)))) + '"'] = None
    return Keys(True, list(drawn)[:count], list(drawn)[count:])


def program(keys: Keys, rows: Sequence[str], header: str, body: str) -> str:
    """Defines `lookup`, which returns a key's number, or -1."""
    # A literal with no suffix would be measured in the table's own evaluation, which limits its size.
    listed = ",\n".join(f"{{{key}{'sv' if keys.are_names else ''}, {i}}}" for i, key in enumerate(rows))
    return f"""#include <cstdint>\n#include <string_view>\n#include <{header}>\nusing namespace std::literals;
        struct entry {{ {keys.type} key; int value; }};
        inline constexpr entry table[] = {{{listed}}};
        extern "C" int lookup({keys.type} key) {{ {body} }}"""


def ours(keys: Keys) -> str:
    body = "const entry* found = foregone::index_by<table, &entry::key>.find(key); return found ? found->value : -1;"
    return program(keys, keys.hits, "foregone/lookup.hpp", body)


def methods(keys: Keys) -> Iterator[tuple[str, str]]:
    yield "`index_by`", ours(keys)
    if keys.are_names:
        listed = "".join(f"{key}, {i}\n" for i, key in enumerate(keys.hits))
        yield "gperf", subprocess.check_output(
            ["gperf", "--language=C++", "--struct-type", "--readonly-tables", "--compare-lengths", "--includes"],
            input=f"""%{{\n#include <string_view>\n%}}\nstruct entry {{ const char* name; int value; }};\n%%\n{listed}%%
            extern "C" int lookup(std::string_view key) {{
                const entry* found = Perfect_Hash::in_word_set(key.data(), key.size()); return found ? found->value : -1; }}""",
            text=True,
        )
    else:
        cases = "".join(f"case {key}: return {i};\n" for i, key in enumerate(keys.hits))
        yield "`switch`", f'#include <cstdint>\nextern "C" int lookup(std::uint32_t key) {{ switch (key) {{ {cases} }} return -1; }}'
    rising = sorted(keys.hits, key=lambda key: (0 if keys.are_names else len(key), key))
    yield "`std::lower_bound`", program(keys, rising, "algorithm", """
        const entry* found = std::lower_bound(table, std::end(table), key, [](const entry& e, auto k) { return e.key < k; });
        return found != std::end(table) && found->key == key ? found->value : -1;""")


def driver(keys: Keys, hits: bool) -> str:
    """Looks up each value once, and traps at a wrong answer."""
    return f"""#include <cstdint>\n#include <string_view>
        constexpr {keys.type} asked[] = {{{", ".join(keys.hits if hits else keys.misses)}}};
        extern "C" int lookup({keys.type});
        extern "C" void run() {{ for (auto key : asked) if ((lookup(key) >= 0) != {int(hits)}) __builtin_trap(); }}
        int main() {{ run(); }}"""


def on_host(compiler: Compiler, method: Path, caller: Path) -> int:
    built = method.with_suffix("")
    subprocess.check_call([*compiler.arguments(method), str(caller), "-Wl,-z,now", "-o", str(built)])
    counting = ["valgrind", "--tool=callgrind", "--toggle-collect=lookup", f"--callgrind-out-file={built}.out", str(built)]
    said = subprocess.run(counting, check=True, capture_output=True, text=True).stderr
    return int(re.findall(r"Collected : (\d+)", said)[0])


def on_cortex_m3(method: Path, caller: Path) -> int:
    image, log = method.with_suffix(".elf"), method.with_suffix(".log")
    subprocess.check_call([*CORTEX_M3, f"-I{ROOT}/include", "-nostartfiles", f"-T{FIRMWARE}/link.ld", method, caller, FIRMWARE / "startup.cpp", "-o", image])
    subprocess.check_call(["qemu-system-arm", "-M", "mps2-an385", "-nographic", "-semihosting", "-singlestep", "-d", "exec,nochain", "-D", log, "-kernel", image])
    return sum(not line.endswith((" run", " reset")) for line in log.read_text().splitlines())


def flash_bytes(method: Path) -> int:
    built = method.with_suffix(".o")
    subprocess.check_call([*CORTEX_M3, f"-I{ROOT}/include", "-c", method, "-o", built])
    return int(subprocess.check_output(["arm-none-eabi-size", built], text=True).splitlines()[1].split()[0])


def index_bytes(compiler: Compiler, source: Path) -> int:
    built = source.with_suffix(".o")
    subprocess.check_call([*compiler.arguments(source), "-c", "-o", built])
    symbols = subprocess.check_output(["nm", "--print-size", "--demangle", built], text=True)
    return sum(int(size, 16) for size in re.findall(r"^\w+ (\w+) [^TtWw] foregone::", symbols, re.MULTILINE))


def instructions(compiler: Compiler, scratch: Path) -> None:
    """Instructions of one lookup, with its call."""
    method, caller = scratch / "method.cpp", scratch / "caller.cpp"
    table("200 keys", "method", "hit", "miss", "Cortex-M3: hit", "miss", "bytes, with the rows")
    for kind in (numbers, names):
        keys = kind(200)
        for name, source in methods(keys):
            method.write_text(source)
            counts: list[tuple[int, int]] = []
            for hits in (True, False):
                caller.write_text(driver(keys, hits))
                counts.append((on_host(compiler, method, caller), on_cortex_m3(method, caller)))
            row(kind.__name__, name, *(f"{count / 200 + 1:.0f}" for pair in zip(*counts) for count in pair), f"{flash_bytes(method):,}")


def lookup(compiler: Compiler, scratch: Path) -> None:
    source = scratch / "keys.cpp"
    table("keys", "cost", "times the baseline at N = 10", "bytes of index a key")
    for kind in (numbers, names):
        for count in (200, 4_000, 20_000):
            source.write_text(ours(kind(count)))
            row(f"{count:,} {kind.__name__}", *with_baseline(compiler, source), f"{index_bytes(compiler, source) / count:.2f}")
    for name, job in programs_in("lookup").items():
        row(f"`{name}`", *with_baseline(compiler, *job), "")
    if all(map(shutil.which, ("gperf", "valgrind", CORTEX_M3[0], "qemu-system-arm"))):
        instructions(compiler, scratch)
