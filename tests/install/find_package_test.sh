#!/usr/bin/env bash
# The docs' example builds against the installed library, without Qt or Eigen.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

install_and_move library "moved prefix"
[[ $(ls "moved prefix/include") == halfplane ]] || fail "headers lie outside include/halfplane"
! grep -rF "$source_folder/" "moved prefix" --include='*.cmake' || fail "the package names the source folder"

write_example
(cd "moved prefix/include/halfplane" && find core -name '*.h') | sort | sed 's/.*/#include <&>/' >example/headers.cpp
echo 'target_sources(example PRIVATE headers.cpp)' >>example/CMakeLists.txt
build_and_run_example -DCMAKE_PREFIX_PATH="$folder/moved prefix" -DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON
