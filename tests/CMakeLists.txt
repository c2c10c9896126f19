find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Eigen3 REQUIRED NO_MODULE)
find_library(SVM_LIBRARY svm REQUIRED)

# halfplane_tests(<folder> <library>...)
#
# One executable holds a folder's tests, since linking is slow. Each NAME_test.cpp is one CTest test.
function(halfplane_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    halfplane_strict(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE halfplane_test_support ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE HALFPLANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>) # halves their build time

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(halfplane_test_support STATIC ${support})
halfplane_strict(halfplane_test_support)
target_link_libraries(halfplane_test_support PUBLIC halfplane::core Qt6::Test ${SVM_LIBRARY})

halfplane_tests(core Eigen3::Eigen)
halfplane_tests(ui halfplane_ui_window)
halfplane_tests(app Qt6::Gui)
halfplane_precompile(core_tests HEADERS <QTest>)
halfplane_precompile(ui_tests HEADERS ${halfplane_widget_headers} <QTest>)
target_compile_definitions(app_tests PRIVATE HALFPLANE_PROGRAM="$<TARGET_FILE:halfplane>")
add_dependencies(app_tests halfplane)

add_subdirectory(bench)
add_subdirectory(fuzz)
if(UNIX AND HALFPLANE_INSTALL)
    add_subdirectory(install)
endif()
