# Qt's headers and the scene's take half of the time that a file needs to compile or to lint, so they are parsed once.

set(halfplane_gui_headers
    <QCoreApplication> <QDir> <QFontMetricsF> <QImage> <QJsonArray> <QJsonDocument> <QJsonObject> <QPainter>
    <QPainterPath> <QRegularExpression> <QTimer>
    <algorithm> <cmath> <functional> <map> <numeric> <ranges> <set> <variant>
    ${PROJECT_SOURCE_DIR}/ui/scene/view.h)

set(halfplane_widget_headers ${halfplane_gui_headers}
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QMenu>
    <QPushButton> <QScrollArea> <QSettings>)

# halfplane_precompile(<target> HEADERS <header>... [SHARED_WITH <target>...])
#
# Those that share the result must be compiled with all of the first target's definitions.
function(halfplane_precompile target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;SHARED_WITH")
    target_precompile_headers(${target} PRIVATE ${ARG_HEADERS})
    foreach(other IN LISTS ARG_SHARED_WITH)
        target_precompile_headers(${other} REUSE_FROM ${target})
    endforeach()
endfunction()
