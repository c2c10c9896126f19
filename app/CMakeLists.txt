find_package(hwy REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(halfplane ${sources})
halfplane_strict(halfplane)
target_compile_definitions(halfplane PRIVATE HALFPLANE_VERSION="${PROJECT_VERSION}")
target_link_libraries(halfplane PRIVATE halfplane_ui_window hwy::hwy)
