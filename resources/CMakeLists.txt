file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qss icons/*.png lessons/*.json)
add_library(halfplane_resources STATIC)
target_link_libraries(halfplane_resources PRIVATE Qt6::Core)
qt_add_resources(halfplane_resources resources PREFIX / FILES ${files})
