# libmatio is loaded only when a MATLAB file is opened, so this finds its header and the version in its name.
find_path(MATIO_INCLUDE_DIR matio.h)
find_library(MATIO_LIBRARY matio)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Matio REQUIRED_VARS MATIO_LIBRARY MATIO_INCLUDE_DIR)

file(REAL_PATH "${MATIO_LIBRARY}" matio_file)
set(matio_version "")
if(matio_file MATCHES "matio(\\.so)?[.-]([0-9]+)[^/]*$")
    set(matio_version ${CMAKE_MATCH_2})
endif()
set(MATIO_SOVERSION "${matio_version}" CACHE INTERNAL "The version in the name of libmatio's shared library")
