find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_package(Matio REQUIRED)
find_library(IMAGEQUANT_LIBRARY imagequant REQUIRED)
find_package(GIF 5.1 REQUIRED)

# Nothing here is a hot loop, and -O3 would only lengthen the build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)

halfplane_layer(scene USES core/training core/theory PUBLIC Qt6::Gui)
halfplane_layer(files USES ui/scene PRIVATE ${CSV_LIBRARY} ${ZIP_LIBRARY} ${FREEXL_LIBRARY})
target_include_directories(halfplane_ui_files SYSTEM PRIVATE ${MATIO_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
set_source_files_properties(files/import/matlab_file.cpp PROPERTIES
    COMPILE_DEFINITIONS HALFPLANE_MATIO_VERSION="${MATIO_SOVERSION}")
halfplane_layer(report USES ui/files)
halfplane_layer(raster PUBLIC Qt6::Gui)
halfplane_layer(explain USES ui/scene ui/raster)
halfplane_layer(figures USES ui/explain PUBLIC Qt6::Widgets PRIVATE Qt6::Charts)
halfplane_layer(widgets USES ui/figures PUBLIC halfplane_resources)
halfplane_layer(models USES ui/widgets ui/report)
halfplane_layer(practice USES ui/models)
halfplane_layer(export USES ui/practice ui/files PRIVATE Qt6::Svg GIF::GIF ${IMAGEQUANT_LIBRARY})
halfplane_layer(lessons USES ui/export)
halfplane_layer(window USES ui/lessons)

halfplane_precompile(halfplane_ui_scene HEADERS ${halfplane_gui_headers}
    SHARED_WITH halfplane_ui_files halfplane_ui_report halfplane_ui_explain)
halfplane_precompile(halfplane_ui_figures HEADERS ${halfplane_gui_headers} <QWidget>)
halfplane_precompile(halfplane_ui_widgets HEADERS ${halfplane_widget_headers}
    SHARED_WITH halfplane_ui_models halfplane_ui_practice halfplane_ui_export halfplane_ui_lessons halfplane_ui_window)
