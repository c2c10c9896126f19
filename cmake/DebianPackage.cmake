# What cpack needs to make a .deb of the component "program".
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME halfplane)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocuments.cmake)

set(CPACK_PACKAGE_CONTACT Halfplane CACHE STRING "The maintainer of the .deb, as Name <address>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Place points in the plane, and watch four models learn from them one
update at a time, with the textbook's equations filled in with your own
numbers. It has lessons, reads data files, and exports figures, animations
and worked solutions. In English and Simplified Chinese.")

# dpkg-shlibdeps finds what is linked, and the dev script lists what is loaded later, but for libmatio,
# whose package is named after its version.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
file(STRINGS dev runtime_packages REGEX "^runtime_packages=")
string(REGEX REPLACE ".*\\((.*)\\)" "\\1" runtime_packages "${runtime_packages}")
string(REPLACE " " ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${runtime_packages} libmatio${MATIO_SOVERSION}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS dev)

include(CPack)
