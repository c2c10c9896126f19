# Each folder of core/ and ui/ is one library that names the folders it may use.

function(halfplane_strict target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${HALFPLANE_WERROR}>:/WX>)
    else()
        # Without contraction a formula rounds alike wherever it is inlined, so running equals stepping.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
            $<$<BOOL:${HALFPLANE_WERROR}>:-Werror>)
    endif()
endfunction()

# halfplane_layer(<folder> [USES <folder from the project root>...] [PUBLIC <library>...] [PRIVATE <library>...])
#
# Makes the target halfplane_core_svm from core/svm, and so on. A layer can include itself, the layers that it
# USES and those beneath them; its build fails on any other include.
function(halfplane_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PUBLIC;PRIVATE")
    set(directory ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR} ${directory})
    string(REPLACE "/" "_" target halfplane/${layer})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)

    add_library(${target} STATIC ${sources})
    halfplane_strict(${target})
    target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})

    set(visible ${layer})
    foreach(used IN LISTS ARG_USES)
        string(REPLACE "/" "_" used_target halfplane/${used})
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(beneath ${used_target} HALFPLANE_VISIBLE_LAYERS)
        list(APPEND visible ${beneath})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES HALFPLANE_VISIBLE_LAYERS "${visible}")

    list(JOIN visible "," visible)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${directory} -DVISIBLE=${visible}
                -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()
