#pragma once

#include "ui/figures/figure.h"

#include <QRectF>

#include <vector>

namespace halfplane {

/// Where the nodes of a network diagram go: each is a square picture, and where there is room, text to the
/// right of it.
class DiagramLayout {
public:
    // Sizes in pixels before the theme's scale.
    static constexpr double titleHeight = 18;
    static constexpr double captionHeight = 20;
    static constexpr double textWidth = 44;
    static constexpr double nameWidth = 20;
    static constexpr double twoLines =
        24; ///< A node this high has its name over its value; a lower one, before it.

    /// With a `labelWidth`, the first layer is a list: it never folds, and has up to that much room on its
    /// left.
    DiagramLayout(std::vector<int> counts, const Page& page, double labelWidth = 0);

    bool hasTitles() const { return titles_; }
    bool hasText(int layer) const {
        return style_ == Style::Text || (style_ == Style::TextButFirst && layer > 0);
    }
    double labelWidth() const { return labelWidth_; }
    double side(int layer) const { return columns_[layer].side; }
    QRectF block(int layer) const;
    QRectF node(int layer, int index) const;

private:
    struct Column {
        double side = 0;
        int rows = 1;
        double width = 0;
    };
    enum class Style { Text, TextButFirst, Pictures, Folded };

    double nodesWidth() const;
    Column columnOf(int layer, double side, int rowsThatFit) const;
    bool tryStyle(Style style, double labelWidth);

    std::vector<int> counts_;
    double scale_;
    QRectF area_;
    bool titles_;
    bool listed_;
    Style style_ = Style::Text;
    double labelWidth_ = 0;
    std::vector<Column> columns_;
};

} // namespace halfplane
