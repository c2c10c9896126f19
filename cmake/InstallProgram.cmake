# The component "program": one executable, which holds its lessons and translations, and what describes it.
set(data ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS halfplane COMPONENT program)
install(FILES README.md README.zh-CN.md CHANGELOG.md DESTINATION ${data}/doc/halfplane COMPONENT program)
install(DIRECTORY docs DESTINATION ${data}/doc/halfplane COMPONENT program)

if(UNIX AND NOT APPLE)
    install(FILES resources/desktop/halfplane.desktop DESTINATION ${data}/applications COMPONENT program)
    install(FILES resources/desktop/halfplane.xml DESTINATION ${data}/mime/packages COMPONENT program)
    install(FILES resources/desktop/local.halfplane.halfplane.metainfo.xml
        DESTINATION ${data}/metainfo COMPONENT program)
    install(FILES resources/icons/halfplane.png DESTINATION ${data}/icons/hicolor/256x256/apps COMPONENT program)
    install(FILES resources/icons/halfplane.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT program)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    # Written while installing, so that it is there whichever targets were built.
    set(man_page ${PROJECT_BINARY_DIR}/halfplane.1)
    install(CODE "
        include(\"${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake\")
        write_man_page(\"$<TARGET_FILE:halfplane>\" \"${PROJECT_SOURCE_DIR}/resources/desktop/halfplane.1.in\"
                       \"${man_page}\")"
        COMPONENT program)
    install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
endif()
