#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/figure.h"

#include <QRectF>

namespace halfplane {

/// A figure with labels. They are painted over whatever a subclass draws.
class Sheet : public Figure {
public:
    explicit Sheet(const Page& page) : theme_(page.theme), room_({}, page.size) {}

    void paint(QPainter& painter) const final;

    /// Its paragraphs, for a screen reader.
    const QString& description() const { return description_; }

    /// Sets running text across the top or the bottom of room(), which shrinks by as much.
    void addParagraph(const Formula& text, Qt::Edge edge, const QColor& colour, double pixels = 12);

protected:
    virtual void draw(QPainter& /*painter*/) const {}

    /// From now on paragraphs go into a column at the right, which leaves the whole height to the picture.
    void openColumn(double width);

    const Theme& theme() const { return theme_; }
    double scaled(double pixels) const { return pixels * theme_.scale; }
    /// What the paragraphs have left.
    const QRectF& room() const { return room_; }

    /// `sides` are those of the label that touch the anchor; it is centred otherwise.
    void addLabel(const Formula& text, QPointF anchor, Qt::Alignment sides = {}, const QColor& colour = {},
                  double pixels = 11);

private:
    struct Text {
        FormulaBox box;
        QPointF at;
        QColor colour;
    };

    Theme theme_;
    QRectF room_;
    std::optional<QRectF> column_;
    std::vector<Text> texts_;
    QString description_;
};

/// Only a sentence, which says why there is no picture.
std::shared_ptr<const Figure> noteFigure(const QString& text, const Page& page);

} // namespace halfplane
