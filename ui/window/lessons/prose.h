#pragma once

#include "ui/lessons/lesson.h"

#include <QWidget>

namespace halfplane {

class FormulaBox;

/// A lesson's text with its formulas typeset, as high as its width makes it.
class Prose : public QWidget {
    Q_OBJECT

public:
    explicit Prose(const QString& text = {}, double pixels = 14);

    void setText(const QString& text);
    /// In the softer ink.
    void setSoft(bool soft) { soft_ = soft; }
    /// Even a formula that is alone on its line starts at the left.
    void alignLeft() { centres_ = false; }
    double pixels() const { return pixels_; }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height.
    double layOut(int width,
                  const std::function<void(const FormulaBox&, QPointF, TextParagraph::Kind)>& place) const;

    std::vector<TextParagraph> paragraphs_;
    double pixels_;
    bool soft_ = false;
    bool centres_ = true;
};

} // namespace halfplane
