#include "ui/export/export.h"

#include "ui/export/animation.h"
#include "ui/export/chart_data.h"
#include "ui/export/companions.h"
#include "ui/export/solution/solution.h"
#include "ui/files/atomic_write.h"
#include "ui/files/embedded_scene.h"
#include "ui/files/output_check.h"
#include "ui/files/point_export.h"
#include "ui/models/card_choice.h"
#include "ui/models/frame_display.h"
#include "ui/models/medium.h"
#include "ui/report/report.h"
#include "ui/report/result.h"
#include "ui/report/trace.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace halfplane {
namespace {

using Kind = Export::Kind;

constexpr int gridPanes = 6;
constexpr Step shortRun = 10;

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// Nothing for the model's JSON, which every model has.
std::optional<ModelFormat::Files> ownFilesOf(const Frame& frame, const QString& path) {
    const std::vector<ModelFormat> formats = reportOf(frame).modelFormats();
    const auto own = std::ranges::find(formats, formatOf(path), &ModelFormat::extension);
    if (own == formats.end()) {
        return std::nullopt;
    }
    return own->write(frame, libsvmLabels(frame.scene.data.classNames));
}

QStringList companionPaths(const ModelFormat::Files& files, const QString& path) {
    QStringList paths;
    for (const auto& companion : files.companions) {
        paths << path + '.' + companion.first;
    }
    return paths;
}

/// The files beside the named one that the export may replace.
QStringList existingCompanions(const Export& request, const QString& path) {
    if (!request.writesNamedFile(path)) {
        const int most = request.steps.empty() ? request.frames : static_cast<int>(request.steps.size());
        return NumberedPictures::framesOf(path).existing(1, most);
    }
    if (formatOf(path) == "md") {
        return NumberedPictures::figuresOf(path).existing();
    }
    return request.kind == Kind::Model && formatOf(path) != "json" ? companionsOfModel(path) : QStringList();
}

/// An export of one showing, after its work on the GUI thread.
class Job {
public:
    Job(Export request, Showing showing, QString path)
        : request_(std::move(request)), showing_(std::move(showing)), windowView_(showing_.view),
          path_(std::move(path)), format_(formatOf(path_)) {
        showing_.hovered = {};
        showing_.view = onMedium(showing_.view, Medium::Paper);
        const bool hasCards =
            request_.kind == Kind::Solution || request_.picture.view.split('+').contains("step");
        if (hasCards && !request_.keepsLevel) {
            showing_.view.settings.erase(levelKey);
        }
        Theme& theme = request_.picture.canvas.theme;
        theme.bandedRegions = format_ == "svg" || format_ == "pdf";
        theme.seeThrough = theme.seeThrough && format_ != "gif";
        if (request_.ownView) {
            still_ = std::exchange(request_.ownView, nullptr)(theme);
        } else if (request_.kind == Kind::Still && Picture::needsGuiThread(request_.picture.view)) {
            still_ = [painting = Picture::of(showing_, request_.picture)] { return painting; };
        }
    }

    QStringList save(const ExportProgress& progress) const {
        requireModel();
        progress.reach(Export::tr("Exporting"));
        switch (request_.kind) {
        case Kind::Still:
        case Kind::Grid:
            savePicture(progress);
            break;
        case Kind::Animation:
            return saveAnimation(progress);
        case Kind::Solution:
            return saveSolution(progress);
        case Kind::ChartData:
            writeAtomically(path_, [&](QIODevice& file) { writeChartData(file, showing_); });
            break;
        case Kind::Trace:
            saveTrace(progress);
            break;
        case Kind::Model:
            return saveModel();
        }
        return {};
    }

    QImage image(const ExportProgress& progress) const {
        requireModel();
        const double zoom = request_.picture.zoom;
        if (request_.kind == Kind::Animation) {
            RunWalk run = walk(progress);
            const std::vector<Step> steps = stepsOf(run);
            const Showing middle = run.at({steps[steps.size() / 2]});
            return canvas().image(Picture::ofMoment(middle, steps.back(), request_.picture), zoom);
        }
        if (request_.kind == Kind::Solution) {
            constexpr std::size_t mostOnAPage = 4;
            Handout opening = solution(progress);
            opening.sections.resize(std::min(opening.sections.size(), mostOnAPage));
            const Canvas a4 = handoutCanvas(canvas().theme);
            return a4.image(pagesOf(opening, a4, progress).front(), zoom);
        }
        return canvas().image(painting(progress), zoom);
    }

private:
    const Frame& frame() const { return *showing_.frame; }
    const Canvas& canvas() const { return request_.picture.canvas; }
    RunWalk walk(const ExportProgress& progress) const { return {frame().scene, showing_.view, progress}; }

    void requireModel() const {
        if (request_.kind != Kind::Still && !frame().model) {
            throw FileError(Export::tr("There is no run to export. %1").arg(sentenceOf(showing_).text));
        }
    }

    std::vector<Step> stepsOf(RunWalk& run) const {
        if (!request_.steps.empty()) {
            return run.reachable(request_.steps, request_.until);
        }
        const Step last = run.lastUpTo(request_.until);
        if (request_.kind == Kind::Grid || request_.kind == Kind::Animation) {
            return pacedSteps(last, request_.kind == Kind::Grid ? gridPanes : request_.frames,
                              frame().progress.perEpoch);
        }
        if (last <= shortRun) {
            return pacedSteps(last, shortRun + 1);
        }
        return {0, 1, 2, 3, last};
    }

    Painting painting(const ExportProgress& progress) const {
        if (request_.kind == Kind::Still) {
            return still_ ? still_() : Picture::of(showing_, request_.picture);
        }
        RunWalk run = walk(progress);
        std::vector<Showing> panes;
        for (const Step step : stepsOf(run)) {
            panes.push_back(run.at({step}));
        }
        return Picture::ofSteps(panes, request_.picture);
    }

    Handout solution(const ExportProgress& progress) const {
        Scene alone = frame().scene; // the cards are those of the scene's own model
        alone.setPanes({alone.model}, 0);
        RunWalk run(alone, showing_.view, progress);
        return Solution::of(run, stepsOf(run),
                            request_.shortRoad ? Solution::Road::Short : Solution::Road::Long,
                            request_.picture.title, progress);
    }

    SavedScene savedScene() const {
        const Progress& place = frame().progress;
        return {frame().scene, {place.atEnd ? Position::end : place.step, frame().phasesLeft}, windowView_};
    }

    QByteArray encoded(const Painting& picture) const {
        if (format_ == "svg") {
            return canvas().svg(picture);
        }
        if (format_ == "pdf") {
            return canvas().pdf({picture}, request_.picture.title);
        }
        QImage pixels = canvas().image(picture);
        if (request_.embedScene) {
            embedScene(pixels, savedScene());
        }
        return pngOf(pixels);
    }

    void write(const QByteArray& bytes, const ExportProgress& progress) const {
        progress.reach(Export::tr("Exporting"));
        writeAtomically(path_, bytes);
    }

    void savePicture(const ExportProgress& progress) const { write(encoded(painting(progress)), progress); }

    QStringList saveAnimation(const ExportProgress& progress) const {
        RunWalk run = walk(progress);
        Animation animation(run, stepsOf(run), request_.picture, progress);
        if (format_ != "gif") {
            return animation.savePngs(path_);
        }
        writeAtomically(path_, [&](QIODevice& file) { animation.writeGif(file); });
        return {};
    }

    QStringList saveSolution(const ExportProgress& progress) const {
        FileSet files;
        QStringList notes =
            addHandouts(files, std::array{solution(progress)}, canvas().theme, path_, progress);
        progress.reach(Export::tr("Exporting"));
        files.commit();
        return notes;
    }

    void saveTrace(const ExportProgress& progress) const {
        const auto reached = [&](Step step) {
            progress.reach(QCoreApplication::translate("Trace", "Writing the steps"),
                           static_cast<int>(1000 * step / frame().step), 1000);
        };
        writeAtomically(path_, [&](QIODevice& file) { writeTrace(file, frame(), reached); });
    }

    QStringList saveModel() const {
        const std::optional<ModelFormat::Files> made = ownFilesOf(frame(), path_);
        if (!made) {
            writeAtomically(path_, QJsonDocument(modelOf(frame())).toJson(QJsonDocument::Compact) + '\n');
            return {};
        }
        FileSet files;
        const QStringList companions = companionPaths(*made, path_);
        for (const QString& stale : staleCompanionsOfModel(path_, companions)) {
            files.remove(stale);
        }
        for (qsizetype index = 0; index < companions.size(); ++index) {
            files.add(companions[index], made->companions[index].second);
        }
        files.add(path_, made->model);
        files.commit();
        return made->notes;
    }

    Export request_;
    Showing showing_;
    View windowView_; ///< For a picture that reopens.
    QString path_;
    QString format_;
    PaintingMaker still_;
};

} // namespace

QStringList Export::formatsOf(Kind kind, const ModelSetup& model) {
    switch (kind) {
    case Kind::Still:
    case Kind::Grid:
        return {"png", "svg", "pdf"};
    case Kind::Animation:
        return {"gif", "png"};
    case Kind::Solution:
        return {"pdf", "md"};
    case Kind::ChartData:
    case Kind::Trace:
        return {"csv"};
    case Kind::Model:
        break;
    }
    QStringList formats{"json"};
    for (const ModelFormat& own : reportOf(model).modelFormats()) {
        formats << own.extension;
    }
    return formats;
}

int Export::mostSteps(Kind kind) {
    if (kind == Kind::Grid) {
        return 36;
    }
    return kind == Kind::Animation ? maxFrames : 200;
}

void Export::check(const Frame& frame, const QString& path, const QStringList& inputs) const {
    const auto model = kind == Kind::Model && frame.model ? ownFilesOf(frame, path) : std::nullopt;
    QStringList paths = model ? companionPaths(*model, path) : QStringList();
    paths.prepend(writesNamedFile(path) ? path : NumberedPictures::framesOf(path).pathOf(1));
    QStringList touched = paths + existingCompanions(*this, path);
    touched.removeDuplicates();
    OutputCheck outputs(inputs);
    for (const QString& each : std::as_const(touched)) {
        outputs.add(each);
    }
    if (model) {
        staleCompanionsOfModel(path, paths);
    }
}

bool Export::writesNamedFile(const QString& path) const {
    return kind != Kind::Animation || formatOf(path) == "gif";
}

QString Export::unusedPath(const QString& path) const {
    const auto isUsed = [this](const QString& name) {
        return writesNamedFile(name) ? QFileInfo::exists(name) || !existingCompanions(*this, name).isEmpty()
                                     : !NumberedPictures::framesOf(name).existing().isEmpty();
    };
    return unusedName(path, isUsed);
}

std::function<QStringList(const ExportProgress&)> Export::saving(const Showing& showing,
                                                                 const QString& path) const {
    return std::bind_front(&Job::save, Job(*this, showing, path));
}

std::function<QImage(const ExportProgress&)> Export::imaging(const Showing& showing) const {
    return std::bind_front(&Job::image, Job(*this, showing, {}));
}

} // namespace halfplane
