# Each script gets the source folder, the build folder and a folder of its own; see common.sh.
foreach(name IN ITEMS program_test find_package_test fetch_content_test)
    add_test(NAME install/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set_tests_properties(install/${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT
        "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR};CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}")
endforeach()
# It compiles core, so it starts first and runs beside the others.
set_tests_properties(install/fetch_content_test PROPERTIES COST 1000)
