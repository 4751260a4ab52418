# shellcheck shell=bash
# What the scripts beside this one share.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C
# shellcheck disable=SC2034
arm=(--toolchain "$root/examples/firmware/arm-none-eabi.cmake")

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# says PATTERN COMMAND...: the command fails, and its output matches, whatever its line breaks.
says() {
    local said
    said=$("${@:2}" 2>&1) && fail "no error for '$1'"
    [[ $(tr -s ' \n' ' ' <<<"$said") =~ $1 ]] || fail "no '$1' in: $said"
}

# holds FILE TEXT...
holds() {
    for text in "${@:2}"; do grep -qF -- "$text" "$1" || fail "no '$text' in: $(cat "$1")"; done
}

quietly() {
    local said
    said=$("$@" 2>&1) || fail "$*: $said"
}

# project FOLDER ARGUMENTS: starts a project with one call, in a folder with a space in its name.
project() {
    mkdir -p "$scratch/my $1"
    cd "$scratch/my $1"
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES ${LANGUAGES:-C CXX})
add_subdirectory("$root" foregone)
add_library(app STATIC use.cpp)
target_link_libraries(app PRIVATE foregone::model)
foregone_precompute($2)
END
    touch use.cpp
}

builds() {
    quietly cmake -B build -G "${GENERATOR:-Ninja}" "$@"
    quietly cmake --build build
}
