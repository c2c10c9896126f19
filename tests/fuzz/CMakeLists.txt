# Only Clang links this, in the build folder of ./dev fuzz. Other builds list it for clang-tidy.
add_executable(halfplane_fuzz EXCLUDE_FROM_ALL parsers_fuzz.cpp)
halfplane_strict(halfplane_fuzz)
target_link_libraries(halfplane_fuzz PRIVATE halfplane_ui_files)
target_link_options(halfplane_fuzz PRIVATE -fsanitize=fuzzer)
