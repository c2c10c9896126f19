#include "app/commands.h"
#include "app/display.h"
#include "app/export_flags.h"
#include "app/source.h"
#include "app/teaching.h"
#include "app/training.h"
#include "ui/export/animation.h"
#include "ui/export/export.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/export/window_picture.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace halfplane {
namespace {

using Kind = Export::Kind;

/// Reads what `render` is to export, and refuses flags that would do nothing.
class RenderOptions {
    Q_DECLARE_TR_FUNCTIONS(RenderOptions)

public:
    static void add(CommandLine& line) {
        line.add("output",
                 tr("The file to write: a .png, .svg or .pdf figure, a .gif of the run, a .md worked "
                    "solution, the chart's .csv, the model's .json, or an SVM's LIBSVM .model."),
                 "FILE");
        line.add("size", tr("In pixels (1200x900; 800x600 for frames; 1440x900 for the window)."), "WxH");
        line.add("view",
                 tr("plot, chart, step, test, roc, pairs, window, or one of the model's own views, such as "
                    "network. Two joined by + stand side by side."),
                 "NAME");
        line.add("plane", tr("With more than two inputs: inputs, principal, or for a linear model normal."),
                 "NAME");
        line.add("threshold", tr("With two classes, call outputs from this one up positive."), "T");
        line.add("theme", tr("light, dark or print."), "NAME");
        line.add("dpi", tr("Pixels to an inch, which sets the size in print (96)."), "N");
        line.add("transparent", tr("Leave out the background."));
        line.add("title", tr("A title above the figure."), "TEXT");
        line.add("caption", tr("Add the sentence that says what happened."));
        line.add("parameters", tr("Add a line with the model and its options."));
        line.add("no-legend", tr("Leave out the legend."));
        line.add("embed-scene", tr("Let the PNG carry its scene, points included, so that it reopens."));
        line.add("first-start", tr("With --view window, show the screen that a newcomer sees."));
        line.add("grid", tr("Show several steps of the run in one figure."));
        line.add("frames",
                 tr("At most this many frames of the run: in a .gif (100), or as numbered .png files."), "N");
        line.add("solution", tr("Write a worked solution, as .pdf or .md."));
        line.add("short", tr("Write only a solution's short road, as a textbook prints it."));
        line.add("level", tr("The cards of --view step: words, formulas or derivation."), "NAME");
        line.add("pick",
                 tr("The steps of a grid, an animation, a solution or a worksheet, such as 0,1,5-8,end."),
                 "STEPS");
    }

    RenderOptions(const CommandLine& line, FramePtr start)
        : line_(line), start_(std::move(start)), model_(start_->scene.model), path_(line.text("output")),
          format_(QFileInfo(path_).suffix().toLower()) {}

    /// `staged` is the view that the source has on its stage.
    Export read(const QString& staged) const {
        Export request{kind()};
        refuseIdleFlags(request.kind);
        PictureOptions& picture = request.picture;
        picture.view = view(request.kind, staged);
        request.shortRoad = line_.has("short");
        picture.canvas.size = size(request);
        picture.canvas.dpi =
            static_cast<int>(line_.integer("dpi", minDpi, maxDpi).value_or(picture.canvas.dpi));
        picture.canvas.theme = themeOf(line_);
        picture.canvas.theme.seeThrough = line_.has("transparent");
        picture.title = line_.text("title");
        picture.legend = !line_.has("no-legend");
        picture.caption = line_.has("caption");
        picture.parameters = line_.has("parameters");
        request.embedScene = line_.has("embed-scene");
        request.frames = static_cast<int>(line_.integer("frames", 2, maxFrames).value_or(request.frames));
        request.steps = pickedSteps(line_, Export::mostSteps(request.kind));
        return request;
    }

    /// The view, changed by the flags.
    View applyTo(View view) const {
        if (const std::optional<int> chosen = line_.choice("plane", {"inputs", "principal", "normal"})) {
            const auto plane = static_cast<PlaneChoice::Kind>(*chosen);
            if (plane != PlaneChoice::Kind::Inputs && start_->problem->inputCount() <= 2) {
                throw UsageError(tr("--plane %1 needs more than two inputs. Choose them with --inputs.")
                                     .arg(line_.text("plane")));
            }
            if (std::exchange(view.plane.kind, plane) != plane) {
                view.extent.reset();
            }
        }
        if (const std::optional<double> threshold =
                line_.number("threshold", -maxCoordinate, maxCoordinate)) {
            requireTwoClasses("--threshold");
            view.threshold = threshold;
        }
        if (const std::optional<int> level = line_.choice("level", {"words", "formulas", "derivation"})) {
            view.settings[levelKey] = *level;
        }
        return view;
    }

private:
    void requireTwoClasses(const QString& flag) const {
        if (!start_->namesClasses()) {
            throw UsageError(tr("%1 needs a model that tells two classes apart.").arg(flag));
        }
        if (const int count = start_->problem->classCount(); count != 2) {
            throw UsageError(
                tr("%1 needs two classes, and the training points have %2.").arg(flag).arg(count));
        }
    }

    bool allows(Kind kind) const { return Export::formatsOf(kind, model_).contains(format_); }
    QString endings(Kind kind) const { return '.' + Export::formatsOf(kind, model_).join(", ."); }

    Kind kind() const {
        if (path_.isEmpty()) {
            throw UsageError(tr("Name the file to write, as in -o figure.png."));
        }
        std::optional<std::pair<QString, Kind>> asked;
        for (const auto& flag : std::initializer_list<std::pair<QString, Kind>>{
                 {"grid", Kind::Grid},
                 {"frames", Kind::Animation},
                 {line_.has("solution") ? "solution" : "short", Kind::Solution}}) {
            if (line_.has(flag.first) && asked) {
                throw UsageError(tr("Give --%1 or --%2, not both.").arg(asked->first, flag.first));
            }
            asked = line_.has(flag.first) ? flag : asked;
        }
        if (asked && !allows(asked->second)) {
            throw UsageError(tr("With --%1, “%2” must end in one of %3.")
                                 .arg(asked->first, path_, endings(asked->second)));
        }
        for (const Kind kind : {Kind::Still, Kind::Animation, Kind::Solution, Kind::ChartData, Kind::Model}) {
            if (allows(kind)) {
                return asked ? asked->second : kind;
            }
        }
        throw UsageError(tr("“%1” must end in one of .png, .svg, .pdf, .gif, .md, .csv, %2 for this model.")
                             .arg(path_, endings(Kind::Model)));
    }

    void refuseIdleFlags(Kind kind) const {
        const auto refuseUnless = [this](bool useful, const QStringList& names) {
            refuseIdle(line_, useful ? QStringList() : names);
        };
        const bool figure = kind == Kind::Still || kind == Kind::Grid || kind == Kind::Animation;
        refuseUnless(figure, {"size", "dpi", "caption", "parameters", "no-legend", "transparent"});
        refuseUnless(figure || kind == Kind::ChartData, {"view"});
        refuseUnless(figure || Export::walksRun(kind), {"title", "theme", "plane"});
        refuseUnless(figure, {"threshold", "level"});
        refuseUnless(line_.text("view") != "window",
                     {"title", "caption", "parameters", "no-legend", "transparent"});
        refuseUnless(line_.text("view") == "window", {"first-start"});
        refuseUnless(format_ != "gif", {"transparent"});
        refuseUnless(Export::walksRun(kind), {"pick"});
        if (line_.has("embed-scene") && (kind != Kind::Still || format_ != "png")) {
            throw UsageError(tr("--embed-scene needs a PNG of one step."));
        }
    }

    QString view(Kind kind, const QString& staged) const {
        QStringList views;
        for (const PictureView& each : Picture::viewsOf(*start_)) {
            if (!Export::walksRun(kind) || !Picture::needsGuiThread(each.id)) {
                views << each.id;
            }
        }
        if (kind == Kind::Still) {
            views << "window";
        }
        const auto suits = [&](const QString& id) {
            return views.contains(id) ||
                   (Picture::offers(*start_, id) && !(Export::walksRun(kind) && Picture::needsGuiThread(id)));
        };
        const QString usual = suits(staged) ? staged : "plot";
        QString wanted = line_.has("view") ? line_.text("view") : usual;
        if (wanted == "roc") {
            requireTwoClasses("--view roc");
        }
        if (wanted == "pairs" && !views.contains(wanted)) {
            throw UsageError(tr("--view pairs needs more than two columns of numbers."));
        }
        if (!suits(wanted)) {
            throw UsageError(tr("--view must be one of %1 for this model and export, not “%2”.")
                                 .arg(views.join(", "), wanted));
        }
        return wanted;
    }

    QSize size(const Export& request) const {
        if (!line_.has("size")) {
            if (request.picture.view == "window") {
                return {1440, 900};
            }
            return request.kind == Kind::Animation ? QSize(800, 600) : request.picture.canvas.size;
        }
        const QStringList sides = line_.text("size").toLower().replace(u'×', 'x').split('x');
        const QSize given(sides.value(0).toInt(), sides.value(1).toInt());
        if (sides.size() != 2 || std::min(given.width(), given.height()) < minPictureSide ||
            std::max(given.width(), given.height()) > maxPictureSide) {
            throw UsageError(
                tr("--size must be a width and a height from %1 to %2, such as 1920x1080, not “%3”.")
                    .arg(minPictureSide)
                    .arg(maxPictureSide)
                    .arg(line_.text("size")));
        }
        return given;
    }

    const CommandLine& line_;
    FramePtr start_;
    const ModelSetup& model_;
    QString path_;
    QString format_;
};

struct Render {
    Q_DECLARE_TR_FUNCTIONS(Render)
};

void save(const Export& request, const Showing& showing, const QString& path) {
    runExport(request.saving(showing, path));
}

/// The plot would show another plane in its place.
void requireNormal(SceneRun& run, Position position, const View& view) {
    seekWithProgress(run, position);
    const Showing showing = run.showing(view);
    if (!showing.frame->model || presenterOf(*showing.frame).pictures.normal(showing).empty()) {
        throw UsageError(Render::tr(
            "--plane normal needs a linear model that has a w: the perceptron, or --kernel linear."));
    }
}

void saveWindow(Export request, const Source& source, bool firstStart, const QString& path) {
    applyTheme(request.picture.canvas.theme);
    Session session(source.scene);
    MainWindow window(session);
    showSource(source, session);
    if (firstStart) {
        window.greet();
    }
    window.resize(request.picture.canvas.size);
    window.show();
    window.waitUntilFinished();
    pictureTheWindow(request, window, session);
    save(request, session.showing(), path);
}

} // namespace

int render(int& argc, char** argv) {
    const std::unique_ptr<QApplication> application = applicationWithoutDisplay(argc, argv);
    CommandLine line(
        "render",
        Render::tr("Writes a figure, an animation, a worked solution, homework, slides or numbers, without a "
                   "window."));
    RenderOptions::add(line);
    addTeachingOptions(line);
    addSourceOptions(line);
    if (!line.parse()) {
        return 0;
    }
    if (rendersForTeaching(line)) {
        return 0;
    }
    if (!namesSource(line)) {
        throw UsageError(Render::tr("There is nothing to draw. Give a data file, or --dataset moons."));
    }
    Source source = readSource(line, {.position = {Position::end}});
    SceneRun run(source.scene);
    requireAccepted(run.frame());
    const RenderOptions options(line, run.frame());
    Export request = options.read(Picture::stagedView(run.showing(source.view)));
    request.keepsLevel = line.has("level") || source.lesson;
    source.view = options.applyTo(source.view);
    const QString path = line.text("output");
    request.check(*run.frame(), path, inputsOf(line));
    if (line.text("plane") == "normal") {
        requireNormal(run, source.position, source.view);
    }
    if (request.picture.view == "window") {
        saveWindow(request, source, line.has("first-start"), path);
        return 0;
    }
    if (Export::walksRun(request.kind)) { // a saved scene's own position does not cut its run short
        request.until = line.has("steps") ? source.position.step : Position::end;
    } else {
        if (Picture::needsGuiThread(request.picture.view)) {
            seekWithProgress(run, {Position::end});
        }
        seekWithProgress(run, source.position);
    }
    save(request, run.showing(source.view), path);
    return 0;
}

} // namespace halfplane
