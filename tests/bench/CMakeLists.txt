find_library(FANN_LIBRARY floatfann REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(halfplane_bench EXCLUDE_FROM_ALL ${sources})
halfplane_strict(halfplane_bench)
target_link_libraries(halfplane_bench PRIVATE halfplane_test_support halfplane_ui_window ${FANN_LIBRARY})
target_compile_definitions(halfplane_bench PRIVATE
    HALFPLANE_PROGRAM="$<TARGET_FILE:halfplane>"
    HALFPLANE_SKLEARN_FIGURE="${CMAKE_CURRENT_SOURCE_DIR}/sklearn_figure.py")
