#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/diagram_wire.h"

#include <QCoreApplication>

namespace halfplane {

/// One line that says what a network diagram's edges, dots and shades stand for.
class DiagramKey {
    Q_DECLARE_TR_FUNCTIONS(DiagramKey)

public:
    /// `thinning` is that of the diagram's wires, so that the samples are as thick as they are.
    DiagramKey(const NetworkDiagram& diagram, double thinning, const QRectF& room, const Theme& theme);

    void paint(QPainter& painter) const;

private:
    QRectF take(double width, double gapAfter);
    void addText(const QString& text, double gapAfter);

    Theme theme_;
    QRectF room_;
    double width_ = 0; ///< Of all that has been added.
    std::vector<std::pair<FormulaBox, QPointF>> texts_;
    std::vector<DiagramWire> samples_;
    QRectF knob_;
    QRectF ramp_;
    QImage shades_;
};

} // namespace halfplane
