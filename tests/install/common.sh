# shellcheck shell=bash
# Reads a test's arguments, and empties and enters its folder.
set -euo pipefail

source_folder=${1:?} build_folder=${2:?} folder=${3:?}
rm -rf "$folder"
mkdir -p "$folder"
cd "$folder"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# Installs a component, then moves it, so that nothing can rely on the prefix it was given.
install_and_move() {
    cmake --install "$build_folder" --component "$1" --prefix "$folder/first"
    mv first "$2"
}

# Prints the Nth block of code in this language from the library's page.
from_docs() {
    awk -v fence='```'"$1" -v wanted="$2" \
        '$0 == "```" { inside = 0 } inside; $0 == fence { inside = ++count == wanted }' "$source_folder/docs/library.md"
}

write_example() {
    mkdir example
    from_docs cpp 1 >example/main.cpp
    from_docs cmake 1 >example/CMakeLists.txt
}

# The arguments go to CMake. The result is that of example 7.1 in Li Hang's book: w = (½, ½) and b = −2.
build_and_run_example() {
    cmake -S example -B build -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli "$@"
    cmake --build build --parallel 2
    local printed
    printed=$(build/example)
    [[ $printed == "f(5, 4) = 2.5" ]] || fail "the example printed: $printed"
}
