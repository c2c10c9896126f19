# What find_package(halfplane) reads. It defines halfplane::core.
include(CMakeFindDependencyMacro)
find_dependency(hwy 1.0)

list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_package(GMP QUIET)
list(POP_FRONT CMAKE_MODULE_PATH)
if(NOT GMP_FOUND)
    set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
    set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "halfplane::core needs GMP (gmpxx.h and libgmp).")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/halfplane-targets.cmake")
