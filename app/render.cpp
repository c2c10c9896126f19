#include "app/commands.h"
#include "app/source.h"
#include "app/training.h"
#include "ui/export/picture.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace halfplane {
namespace {

struct Render {
    Q_DECLARE_TR_FUNCTIONS(Render)
};

QSize sizeOf(const CommandLine& line, QSize otherwise) {
    if (!line.has("size")) {
        return otherwise;
    }
    const QStringList sides = line.text("size").toLower().replace(u'×', 'x').split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < minPictureSide ||
        std::max(size.width(), size.height()) > maxPictureSide) {
        throw UsageError(
            Render::tr("--size must be a width and a height from %1 to %2, such as 1920x1080, not “%3”.")
                .arg(minPictureSide)
                .arg(maxPictureSide)
                .arg(line.text("size")));
    }
    return size;
}

QImage pictureOfWindow(const Source& source, QSize size, const Theme& theme) {
    applyTheme(theme);
    Session session(source.scene);
    MainWindow window(session);
    session.setView(source.view);
    session.player().seek(source.position);
    window.resize(size);
    window.show();
    return window.finishedPicture().scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

int render(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    CommandLine line("render", Render::tr("Writes a figure, without a window."));
    line.add("output", Render::tr("The PNG file to write."), "FILE");
    line.add("size", Render::tr("In pixels (1200x900; 1440x900 for the window)."), "WxH");
    line.add("view",
             Render::tr("plot, chart, step, window, or one of the model's own views, such as network."),
             "NAME");
    line.add("theme", Render::tr("light, dark or print."), "NAME");
    addSourceOptions(line);
    if (!line.parse()) {
        return 0;
    }
    if (!namesSource(line)) {
        throw UsageError(Render::tr("There is nothing to draw. Give a data file, or --dataset moons."));
    }
    const QString path = line.text("output");
    if (QFileInfo(path).suffix().toLower() != "png") {
        throw UsageError(path.isEmpty() ? Render::tr("Name the file to write, as in -o figure.png.")
                                        : Render::tr("“%1” must end in .png.").arg(path));
    }
    const QString view = line.has("view") ? line.text("view") : "plot";
    const QSize size = sizeOf(line, view == "window" ? QSize(1440, 900) : QSize(1200, 900));
    const Theme theme = std::array{Theme::light(), Theme::dark(), Theme::print()}.at(
        line.choice("theme", {"light", "dark", "print"}).value_or(0));
    const Source source = readSource(line, {.position = {Position::end}});
    if (const QStringList views = viewsOf(source.scene.model) << "window"; !views.contains(view)) {
        throw UsageError(
            Render::tr("--view must be one of %1 for this model, not “%2”.").arg(views.join(", "), view));
    }

    SceneRun run(source.scene);
    requireAccepted(run.frame());
    if (view == "window") {
        savePng(pictureOfWindow(source, size, theme), path);
        return 0;
    }
    if (view == "chart") {
        seekWithProgress(run, {Position::end});
    }
    seekWithProgress(run, source.position);
    savePng(renderPicture({run.frame(), std::make_shared<History>(run.history()), source.view}, view,
                          pageFor(size, theme)),
            path);
    return 0;
}

} // namespace halfplane
