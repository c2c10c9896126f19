file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qss icons/*.png lessons/*.json)
add_library(halfplane_resources STATIC)
target_link_libraries(halfplane_resources PRIVATE Qt6::Core)
qt_add_resources(halfplane_resources resources PREFIX / FILES ${files})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(halfplane_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

# An unfinished string stays out, which is how the tests find it.
set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/translations/halfplane_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/halfplane_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
qt_add_resources(halfplane_resources translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Without source locations the file changes only when a string does.
add_custom_target(translate WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND Qt6::lupdate -I . app ui -locations none -no-obsolete -ts ${catalogue})
