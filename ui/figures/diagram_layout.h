#pragma once

#include "ui/figures/figure.h"

#include <QRectF>

#include <vector>

namespace halfplane {

/// Where the nodes of a network diagram go: each is a square picture, with its text where there is room.
class DiagramLayout {
public:
    // Sizes in pixels before the theme's scale.
    static constexpr double captionHeight = 20;
    static constexpr double keyHeight = 22;
    static constexpr double textWidth = 44;
    static constexpr double nameWidth = 20;
    static constexpr double lineHeight = 20; ///< Of the text below a picture.
    static constexpr double twoLines =
        24; ///< A node this high has its name over its value; a lower one, before it.

    enum class Text { None, Inside, Beside, Below };

    /// With a `labelWidth`, the first layer is a list: it never folds, and has up to that much room on its
    /// left. A roomy layout has up to `endWidth` on the right of the last, and `extraGap` more between
    /// layers.
    DiagramLayout(std::vector<int> counts, const Page& page, double labelWidth = 0, double endWidth = 0,
                  double extraGap = 0);

    /// On a large page each layer's pictures have a size of their own, edges curve, and there is a key.
    static bool isRoomy(const Page& page);
    bool roomy() const { return roomy_; }
    /// Zero on a low page, which needs all its height for the nodes.
    double titleHeight() const { return titleHeight_; }
    Text text(int layer) const { return columns_[layer].text; }
    double labelWidth() const { return labelWidth_; }
    double endWidth() const { return endWidth_; }
    double side(int layer) const { return columns_[layer].side; }
    QRectF block(int layer) const;
    /// The picture, and the text if that is beside it.
    QRectF node(int layer, int index) const;

private:
    struct Column {
        double side = 0;
        int rows = 1;
        double width = 0;
        Text text = Text::None;
        int lanes = 1; ///< Neighbours in a roomy column take turns, so that each has a height of its own.
    };
    enum class Style { Text, TextButFirst, Pictures, Folded };

    bool fits(double gap) const;
    double nodesWidth() const;
    Column columnOf(int layer, double side, int rowsThatFit, Style style) const;
    bool tryStyle(Style style);
    Column roomyColumn(int layer, double zoom, bool withText) const;
    bool tryRoomy(bool withText);

    std::vector<int> counts_;
    double scale_;
    bool roomy_;
    double titleHeight_;
    QRectF area_;
    double labelWidth_;
    double endWidth_;
    double extraGap_;
    std::vector<Column> columns_;
};

} // namespace halfplane
