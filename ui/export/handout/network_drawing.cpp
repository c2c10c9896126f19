#include "ui/explain/typesetting/formula_box.h"
#include "ui/export/handout/drawings.h"
#include "ui/models/network/notation.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostUnitsInLayer = 8;
constexpr int mostEdges = 30;
constexpr double radius = 18;
constexpr double labelSize = 12;

struct Label {
    FormulaBox box;
    QRectF rect;

    Label(const Formula& formula, double pixels, QPointF centre)
        : box(formula, pixels), rect({}, box.size()) {
        rect.moveCenter(centre);
    }
};

class NetworkSketch {
public:
    NetworkSketch(const LayeredNetwork& network, QSizeF size) : network_(network), size_(size) {
        const NetworkNotation notation(network);
        for (int layer = 0; layer <= network.outputLayer(); ++layer) {
            for (int unit = 0; unit < network.units(layer); ++unit) {
                units_.emplace_back(notation.value(layer, unit), 14, centreOf(layer, unit));
            }
        }
        for (const Parameter parameter : network.parameters()) {
            if (parameter.isThreshold()) {
                labels_.emplace_back(
                    tex(u"#1 = #2", {notation.weight(parameter), number(network[parameter])}), labelSize,
                    centreOf(parameter.layer, parameter.to) + QPointF(0, radius + 11));
            } else {
                edges_.push_back(edgeOf(parameter));
            }
        }
        for (const Parameter parameter : network.parameters()) {
            if (!parameter.isThreshold()) {
                labels_.push_back(labelOn(edgeOf(parameter), number(network[parameter])));
            }
        }
    }

    void paint(QPainter& painter, const Theme& theme) const {
        painter.setPen(QPen(theme.softInk, 1));
        for (const QLineF& edge : edges_) {
            painter.drawLine(edge);
        }
        for (const auto& [box, rect] : labels_) {
            // Clear of its edge, which would otherwise read as a minus sign.
            painter.fillRect(rect.adjusted(-4, 1, 4, -1), theme.well);
            box.paint(painter, rect.topLeft(), theme.ink);
        }
        for (const auto& [box, rect] : units_) {
            painter.setPen(QPen(theme.ink, 1.4));
            painter.setBrush(theme.paper);
            painter.drawEllipse(rect.center(), radius, radius);
            box.paint(painter, rect.topLeft(), theme.ink);
        }
    }

private:
    QPointF centreOf(int layer, int unit) const {
        constexpr double left = radius + 2;
        constexpr double right = 48; // for half of a threshold
        return {left + (size_.width() - left - right) * layer / network_.outputLayer(),
                (size_.height() - 12) * (unit + 0.5) / network_.units(layer)};
    }

    QLineF edgeOf(Parameter weight) const {
        return {centreOf(weight.layer - 1, weight.from), centreOf(weight.layer, weight.to)};
    }

    /// Where it covers no other label and the fewest other edges, and else near the middle.
    Label labelOn(const QLineF& edge, const Formula& weight) const {
        Label label(weight, labelSize, edge.center());
        QRectF best = label.rect;
        double least = std::numeric_limits<double>::infinity();
        for (int percent = 20; percent <= 80; percent += 2) {
            label.rect.moveCenter(edge.pointAt(percent / 100.0));
            const QRectF room = label.rect.adjusted(-5, -1, 5, 1);
            const auto covers = [&room](const Label& other) { return room.intersects(other.rect); };
            const auto crosses = [&room](const QLineF& other) {
                const auto heightAt = [&other](double x) {
                    return other.y1() + (x - other.x1()) * other.dy() / other.dx();
                };
                const double first = heightAt(room.left());
                const double last = heightAt(room.right());
                return other.x1() < room.right() && other.x2() > room.left() &&
                       std::min(first, last) < room.bottom() && std::max(first, last) > room.top();
            };
            const double cost = 10.0 * static_cast<double>(std::ranges::count_if(labels_, covers)) +
                                static_cast<double>(std::ranges::count_if(edges_, crosses)) +
                                std::abs(percent - 50) / 100.0;
            if (cost < least) {
                least = cost;
                best = label.rect;
            }
        }
        label.rect = best;
        return label;
    }

    LayeredNetwork network_;
    QSizeF size_;
    std::vector<QLineF> edges_;
    std::vector<Label> units_;
    std::vector<Label> labels_;
};

} // namespace

std::optional<Handout::Drawing> networkDrawing(const LayeredNetwork& network) {
    const int tallest = std::ranges::max(network.architecture.units);
    const auto edges = std::ranges::count(network.parameters(), false, &Parameter::isThreshold);
    if (tallest > mostUnitsInLayer || edges > mostEdges || network.outputLayer() > 3) {
        return std::nullopt;
    }
    const QSizeF size(edges > 8 ? 500 : 400, std::max(tallest * 66, tallest > 1 ? 220 : 0) + 12);
    return Handout::Drawing{size, [network, size](const Theme& theme) -> Painting {
                                return [sketch = NetworkSketch(network, size), theme](QPainter& painter) {
                                    sketch.paint(painter, theme);
                                };
                            }};
}

} // namespace halfplane
