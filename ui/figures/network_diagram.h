#pragma once

#include "ui/explain/formula.h"
#include "ui/figures/figure.h"
#include "ui/figures/markers.h"

#include <QImage>

#include <optional>

namespace halfplane {

/// Layers of nodes from left to right, and weighted edges from each layer to the next. A layer too tall for
/// the page folds into several columns, and of very many edges only the strongest and the lit ones are drawn.
struct NetworkDiagram {
    /// A bias or a threshold: a dot on its node's corner, coloured by sign.
    struct Knob {
        Subject subject;
        double value = 0;
    };
    struct Node {
        Subject subject;
        Formula name;
        QString value;  ///< Short; may be empty.
        QImage picture; ///< Square; may be null.
        bool accent = false;
        std::optional<Knob> knob;
        QString label; ///< The user's name for an input or a class. It is shown where there is room.
    };
    struct Edge {
        Subject subject;
        int from = 0; ///< In the layer before.
        int to = 0;
        double weight = 0;
        double flow = 0; ///< An arrowhead, forwards if positive and backwards if negative, largest at ±1.
        double glow = 0; ///< A halo in the accent colour, fullest at 1.
    };
    struct Layer {
        Formula title;
        std::vector<Node> nodes;
        std::vector<Edge> edges; ///< Those that arrive here.
        bool weightless = false; ///< Its edges only pass values on, so they are all alike and grey.
        int leftOut = 0;         ///< How many more nodes it has than these. The number stands under them.
    };

    std::vector<Layer> layers;
    Formula caption;
    double fullWeight = 0;      ///< The weight of the thickest edge, unless there is a larger one.
    QString knobName;           ///< For the key.
    std::vector<QColor> shades; ///< For the key: of a low and a high value, if all hidden nodes share them.
    /// Drawn on the last layer's pictures where they are large, which run from (0, 0) to (1, 1).
    std::vector<Marker> points;
};

class DiagramFigure : public Figure {
public:
    /// Where a layer's title stands, if the page is large enough for buttons beside it.
    virtual std::optional<QRectF> titleRect(int layer) const = 0;
    /// The weights and thresholds whose numbers are written out.
    virtual std::vector<Subject> numbered() const = 0;
};

/// The setting with which a diagram writes out every weight that it has room for.
inline constexpr auto diagramWeightsKey = "network.weights";

/// Of more inputs than this, a diagram shows only some.
inline constexpr int mostDiagramInputs = 12;

/// Short enough for a node.
QString briefNumber(double value);

/// How many device pixels across the pictures of a layer will be at most, given the number of nodes in each
/// layer.
int diagramPictureSize(const std::vector<int>& nodeCounts, int layer, const Page& page);

/// Lights the showing's hovered and selected subjects.
std::shared_ptr<const Figure> diagramFigure(NetworkDiagram diagram, const Showing& showing, const Page& page);

} // namespace halfplane
