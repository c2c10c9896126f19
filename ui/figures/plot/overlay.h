#pragma once

#include "core/field/regions.h"
#include "ui/explain/formula.h"
#include "ui/figures/markers.h"
#include "ui/scene/subject.h"

#include <QColor>

#include "ui/scene/plane.h"
#include <array>
#include <functional>
#include <optional>
#include <variant>

namespace halfplane {

struct Stroke {
    QColor colour;      ///< Invalid for no stroke.
    double width = 1.5; ///< In pixels, before the theme's scale.
    Qt::PenStyle style = Qt::SolidLine;
};

/// What a model adds to the plot, as plain geometry in the coordinates of its plane's slice, or for a fit of
/// one input as (x, y) in the model's space. The plot clips it, keeps labels apart and paints it, beneath the
/// points except for marks, labels and handles.
struct Overlay {
    /// Regions of colour, and the boundary between them. Their picture is kept for as long as this stays the
    /// same.
    struct Shading {
        std::shared_ptr<const Field> field; ///< Null for none.
        DecisionRule rule;
        double fullShade = 1; ///< How far from the boundary, in output units, a colour is at its fullest.
        /// A fit's values in the theme's scale of them, from rule.level − fullShade to rule.level +
        /// fullShade.
        bool ofValues = false;

        friend bool operator==(const Shading&, const Shading&) = default;
    };

    /// A contour of the shaded field.
    struct Contour {
        Level level;
        Stroke stroke;
    };
    /// The boundary of another model. Each costs a picture, so a straight one should be a Line.
    struct Boundary {
        std::shared_ptr<const Field> field;
        DecisionRule rule;
        Stroke stroke;
    };
    /// The whole line wᵀx + b = 0; nothing if w = 0. Pointing at it hovers its subject.
    struct Line {
        Vec2 w;
        double b = 0;
        Stroke stroke;
        Subject subject;
    };
    struct Path {
        enum class Ends { Plain, Arrow, BothArrows, Closed };

        std::vector<Vec2> corners;
        Stroke stroke;
        Ends ends = Ends::Plain;
        QColor fill; ///< Of a closed path; invalid for none.
    };
    /// In a fit of one input, y = scale · f(x) + offset right across the plot. Pointing at it hovers its
    /// subject.
    struct Curve {
        std::shared_ptr<const Field> field; ///< f is this output of it along t = 0.
        int output = 0;
        std::function<double(double x)> function; ///< f, if there is no field. It owns what it reads.
        double scale = 1;
        double offset = 0;
        Stroke stroke;
        /// Makes it a band that reaches this far above and below, with the stroke on both edges.
        std::optional<double> halfWidth;
        QColor fill; ///< Of a band; invalid for none.
        Subject subject;
    };
    /// Pointing at its rim hovers its subject.
    struct Circle {
        Vec2 centre;
        double radius = 0;
        Stroke stroke;
        QColor fill; ///< Invalid for none.
        Subject subject;
    };
    /// In a fit of one input, the upright lines from the points to the model's curve.
    struct Residuals {
        Stroke stroke;
        double beyond = 0; ///< Only what lies farther than this from the curve is drawn, as a slack is.
        Formula name;      ///< For the legend.
    };
    struct MarkedPoint {
        int point = 0; ///< Index into the user's points.
        Mark mark = Mark::Ring;
    };
    /// Set near its anchor, wherever it covers least.
    struct Label {
        Vec2 anchor;
        Formula text;
        QColor colour;
    };
    struct LegendEntry {
        std::variant<Stroke, Mark> sample; ///< No stroke makes it a remark.
        Formula text;
    };

    Plane plane;
    std::optional<std::array<Formula, 2>> axisTitles; ///< Unless the axes are two of the inputs.
    Shading shaded;
    /// The colour of each of its classes; empty for those of the problem's labels.
    std::vector<QColor> shadeColours;
    Stroke boundaryStroke;

    std::vector<Contour> contours;
    std::vector<Boundary> boundaries;
    std::vector<Line> lines;
    std::vector<Path> paths;
    std::vector<Curve> curves; ///< The later over the earlier.
    std::vector<Circle> circles;
    std::optional<Residuals> residuals;
    std::vector<MarkedPoint> marks;
    std::vector<Label> labels;
    std::vector<Vec2> handles;       ///< Knobs that the user can drag.
    std::vector<LegendEntry> legend; ///< Beside the classes, which the plot lists itself.
};

} // namespace halfplane
