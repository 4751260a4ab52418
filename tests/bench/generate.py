"""The peer that foregone replaces: a script that writes the N-queens table as C++."""

import sys


def boards(n: int) -> list[tuple[int, ...]]:
    found: list[tuple[int, ...]] = []
    everything = (1 << n) - 1

    def search(path: tuple[int, ...], columns: int, left: int, right: int) -> None:
        if columns == everything:
            found.append(path)
        rest = everything & ~(columns | left | right)
        while rest:
            bit = rest & -rest
            rest ^= bit
            search((*path, bit.bit_length() - 1), columns | bit, (left | bit) << 1, (right | bit) >> 1)

    search((), 0, 0, 0)
    return found


def main() -> None:
    n = int(sys.argv[1])
    rows = "".join(f"{{{','.join(map(str, board))}}},\n" for board in boards(n))
    with open(sys.argv[2], "w", encoding="ascii") as source:
        source.write(f"extern const unsigned char table[][{n}] = {{\n{rows}}};\n")


if __name__ == "__main__":
    main()
