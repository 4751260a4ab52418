#!/usr/bin/env bash
# The two programs, as a user runs them.
#   programs.sh QUEENS COMPLETE PICTURE
set -u
queens=$1 complete=$2 picture=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# prints STATUS OUTPUT COMMAND...
prints() {
    local status=$1 wanted=$2 got
    shift 2
    got=$("$@" 2>/dev/null)
    [[ $? == "$status" && $got == "$wanted" ]] || fail "$* printed '$got'"
}

# refuses TEXT COMMAND...: status 2, no output, and one line of error that holds TEXT.
refuses() {
    local wanted=$1
    shift
    "$@" >"$scratch/out" 2>"$scratch/err"
    [[ $? == 2 && ! -s $scratch/out && $(wc -l <"$scratch/err") == 1 && $(<"$scratch/err") == *"$wanted"* ]] ||
        fail "$* said '$(<"$scratch/err")'"
}

four=$'.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..'
prints 0 "$four" "$queens" 4
prints 0 '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]' "$queens" 4 --format json
for n in 0 2 3; do
    prints 0 '[]' "$queens" $n --format json
    prints 0 '' "$queens" $n
done
prints 0 $'1 3 0 2\n2 0 3 1' "$queens" --format=columns 4
prints 0 92 "$queens" --count
prints 0 14200 "$queens" 12 --count
prints 0 1787 "$queens" 12 --distinct --count
prints 0 '7 3 0 2 5 1 6 4' "$queens" --index 91 --format columns
prints 0 "$(<"$picture")" "$queens" 8 --distinct --format svg
[[ $("$queens" 8 | grep -c Q) == 736 ]] || fail "8 queens is not 92 boards"
[[ $("$queens" --help) == usage:* ]] || fail "--help"

for bad in -1 8x 13 99999999999999999999999 '' $'1\n2'; do
    refuses 'is not a valid N: use a whole number from 0 to 12' "$queens" "$bad"
done
refuses 'from 0 to 91' "$queens" --index 92
refuses 'from 0 to 11' "$queens" --distinct --index -1
refuses 'no solutions' "$queens" 3 --index 0
refuses 'needs a value' "$queens" --index
refuses 'text, json, columns or svg' "$queens" --format xml
refuses "'--fast' is not an option" "$queens" --fast
refuses 'second N' "$queens" 4 5
refuses 'cannot be combined' "$queens" --count --index 0

printf '....\r\n....\r\n....\r\n....' >"$scratch/open"
prints 0 "$four" "$complete" "$scratch/open"
prints 0 2 "$complete" --count <"$scratch/open"
prints 1 0 "$complete" --count - <<<'Q.../..../..../....'
prints 1 '' "$complete" <<<'QQ/..'
for format in text json; do
    prints 0 "$("$queens" 9 --index 7)" "$complete" < <("$queens" 9 --index 7 --format $format)
done
refuses 'row 2, column 3: unknown character' "$complete" <<<'.../..?/...'
refuses 'no squares' "$complete" </dev/null
refuses 'longer than 16384 bytes' "$complete" < <(head -c 50000000 /dev/zero 2>/dev/null)
refuses 'cannot read' "$complete" "$scratch/missing"
refuses 'cannot read' "$complete" "$scratch"
refuses 'unexpected' "$complete" --fast

if [[ -w /dev/full ]]; then
    "$queens" 4 >/dev/full 2>/dev/null && fail "queens ignored a failed write"
    "$complete" "$scratch/open" >/dev/full 2>/dev/null && fail "complete ignored a failed write"
fi
exit $((failures != 0))
