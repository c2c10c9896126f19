# The component "library": core's static libraries, its headers and its CMake package.
include(CMakePackageConfigHelpers)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/halfplane)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/halfplane)

get_directory_property(core_targets DIRECTORY core BUILDSYSTEM_TARGETS)
foreach(target IN LISTS core_targets)
    string(REPLACE halfplane_ "" name ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endforeach()
install(TARGETS ${core_targets} EXPORT halfplane-targets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/halfplane COMPONENT library
    INCLUDES DESTINATION ${header_folder})
install(DIRECTORY core DESTINATION ${header_folder} COMPONENT library
    FILES_MATCHING PATTERN *.h PATTERN *-inl.h EXCLUDE)

set(version_file ${PROJECT_BINARY_DIR}/halfplane-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(EXPORT halfplane-targets NAMESPACE halfplane:: DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/halfplane-config.cmake cmake/FindGMP.cmake ${version_file}
    DESTINATION ${package_folder} COMPONENT library)
