#!/usr/bin/env bash
# The docs' example builds by FetchContent, which leaves the consumer's own settings alone.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# A repository of the files as they are now, committed or not. A git hook's variables would lead to another one.
unset "${!GIT_@}" CMAKE_BUILD_TYPE
export GIT_CONFIG_GLOBAL=/dev/null
git init -q -b main repository
cp -R "$source_folder"/{CMakeLists.txt,cmake,core} repository
git -C repository add .
git -C repository -c user.name=test -c user.email= commit -qm "Copy the library"

write_example
project=$(<example/CMakeLists.txt)
fetch=$(from_docs cmake 2)
project=${project/$(grep ^find_package example/CMakeLists.txt)/"$fetch"}
cat >example/CMakeLists.txt <<END
${project/\/path\/to\/halfplane/\"file://$folder/repository\"}
add_library(shared SHARED main.cpp)
target_link_libraries(shared PRIVATE halfplane::core)
END
export CCACHE_BASEDIR=$folder # every checkout then shares what is compiled here
build_and_run_example -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

[[ -d build/_deps/halfplane-src/core ]] || fail "nothing was fetched"
grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || fail "a build type was forced"
! grep -e -Werror build/compile_commands.json || fail "warnings are errors"
! grep -e ' -W.*example/main.cpp' build/compile_commands.json || fail "the consumer got our warnings"
cmake --install build --prefix "$folder/prefix"
[[ ! -e prefix ]] || fail "the consumer installs our files"
