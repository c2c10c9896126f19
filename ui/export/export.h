#pragma once

#include "ui/export/picture.h"
#include "ui/export/run_walk.h"

namespace halfplane {

/// The part of making a painting that any thread may do.
using PaintingMaker = std::function<Painting()>;

/// One thing to export, from the dialog or the command line.
struct Export {
    enum class Kind { Still, Grid, Animation, Solution, ChartData, Trace, Model };

    static constexpr int defaultFrames = 100;

    Kind kind = Kind::Still;
    PictureOptions picture;
    /// Stands in for the picture's view, as the whole window does. It is called on the GUI thread.
    std::function<PaintingMaker(const Theme&)> ownView;
    bool embedScene = false;
    /// Cards keep the view's level of mathematics. Otherwise a picture of them has them all.
    bool keepsLevel = false;

    // Of the kinds that walk through the run.
    std::vector<Step> steps; ///< Empty for a choice that suits the kind.
    Step until = Position::end;
    int frames = defaultFrames;
    bool shortRoad = false; ///< Of a solution.

    /// The extensions of the files that the kind can be saved as, the usual one first.
    static QStringList formatsOf(Kind kind, const ModelSetup& model);
    static int mostSteps(Kind kind);
    /// Whether the kind shows steps of its own choosing, and not the one on screen.
    static bool walksRun(Kind kind) { return kind >= Kind::Grid && kind <= Kind::Solution; }

    /// Throws FileError if a file of this export cannot be written, or would destroy one of the inputs. Any
    /// frame of the run will do, so this can come before the training.
    void check(const Frame& frame, const QString& path, const QStringList& inputs) const;

    /// Whether it writes a file of this very name, which numbered frames do not.
    bool writesNamedFile(const QString& path) const;
    /// The path if the export would replace no file, and else the first such of "name-2.png", "name-3.png"
    /// and so on.
    QString unusedPath(const QString& path) const;

    // These do at once what only the GUI thread can, and return the rest of the work for any thread. That
    // throws FileError or ExportCancelled, and then leaves no file.

    /// The extension picks the format. The work returns what the user should know of the files.
    std::function<QStringList(const ExportProgress&)> saving(const Showing& showing,
                                                             const QString& path) const;
    /// The picture, a frame of the animation, or the first page.
    std::function<QImage(const ExportProgress&)> imaging(const Showing& showing) const;

    Q_DECLARE_TR_FUNCTIONS(Export)
};

} // namespace halfplane
