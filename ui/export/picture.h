#pragma once

#include "ui/export/canvas.h"
#include "ui/figures/figure.h"
#include "ui/figures/plot/viewport.h"

#include <QCoreApplication>

namespace halfplane {

/// A page of so many pixels, with type in proportion to it and large enough to read in print.
Page pageFor(QSize pixels, Theme theme, int dpi = 96);

/// A view alone, filling the page.
QImage renderPicture(const Showing& showing, const QString& view, const Page& page);

/// What a picture shows, and on what.
struct PictureOptions {
    QString view = "plot";
    Canvas canvas;
    QString title; ///< Empty for none.
    bool legend = true;
    bool caption = false;    ///< The sentence that the window shows above the plot.
    bool parameters = false; ///< A line that names the model and its options.
    double zoom = 1;         ///< Under 1 for a preview, which needs fewer pixels worked out.

    Page page() const;
};

struct PictureView {
    QString id;
    QString title;
};

/// Lays views out afresh for a canvas.
class Picture {
public:
    /// "plot", "chart", "step", the model's own, and those that this data allows: "roc" and "pairs".
    static std::vector<PictureView> viewsOf(const Frame& frame);
    /// With the two that stand side by side on the stage, if any do.
    static std::vector<PictureView> viewsOf(const Showing& showing);
    /// One of viewsOf(frame), or two of them joined by "+", which are painted side by side.
    static bool offers(const Frame& frame, const QString& view);
    /// What is on the stage: "plot", "network" or "plot+network", say.
    static QString stagedView(const Showing& showing);
    /// Qt Charts works only there. The painting that results may go to any thread.
    static bool needsGuiThread(const QString& view) { return view.split('+').contains("chart"); }

    static Painting of(const Showing& showing, const PictureOptions& options);
    /// Under a bar that shows how far the run has come. The layout is the same at every step.
    static Painting ofMoment(const Showing& showing, Step lastStep, const PictureOptions& options);
    /// A captioned pane for each step.
    static Painting ofSteps(const std::vector<Showing>& steps, const PictureOptions& options);
    /// Without margins or text around it.
    static Painting ofView(const Showing& showing, const QString& view, const Page& page, bool legend);
    /// The legend of a plot on its own, no larger than the page.
    static Painting ofLegend(const Showing& showing, const Viewport& plot, const Page& page);

    /// "SVM · Gauss · Penalty C = 10 · 60 points"
    static QString parametersOf(const Frame& frame);

    Q_DECLARE_TR_FUNCTIONS(Picture)
};

} // namespace halfplane
