# This links only in the build folder of ./dev fuzz. Other builds list it for clang-tidy.
option(HALFPLANE_FUZZ "Instrument the file parsers for libFuzzer, ASan and UBSan; needs Clang" OFF)

add_executable(halfplane_fuzz EXCLUDE_FROM_ALL parsers_fuzz.cpp)
halfplane_strict(halfplane_fuzz)
target_link_libraries(halfplane_fuzz PRIVATE halfplane_ui_files)
if(HALFPLANE_FUZZ)
    target_compile_options(halfplane_ui_files PUBLIC
        -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
        -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)
    target_compile_definitions(halfplane_ui_files PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(halfplane_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
endif()
