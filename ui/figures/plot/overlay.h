#pragma once

#include "core/field/regions.h"
#include "ui/explain/formula.h"
#include "ui/figures/markers.h"
#include "ui/scene/subject.h"

#include <QColor>

#include "ui/scene/plane.h"
#include <array>
#include <optional>
#include <variant>

namespace halfplane {

struct Stroke {
    QColor colour;      ///< Invalid for no stroke.
    double width = 1.5; ///< In pixels, before the theme's scale.
    Qt::PenStyle style = Qt::SolidLine;
};

/// What a model adds to the plot, as plain geometry in the coordinates of its plane's slice. The plot clips
/// it, keeps labels apart and paints it, beneath the points except for marks, labels and handles.
struct Overlay {
    /// Regions of colour, and the boundary between them. Their picture is kept for as long as this stays the
    /// same.
    struct Shading {
        std::shared_ptr<const Field> field; ///< Null for none.
        DecisionRule rule;
        double fullShade = 1; ///< How far from the boundary, in output units, a colour is at its fullest.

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
    std::vector<MarkedPoint> marks;
    std::vector<Label> labels;
    std::vector<Vec2> handles;       ///< Knobs that the user can drag.
    std::vector<LegendEntry> legend; ///< Beside the classes, which the plot lists itself.
};

} // namespace halfplane
