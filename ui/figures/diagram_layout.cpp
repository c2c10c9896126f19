#include "ui/figures/diagram_layout.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

constexpr double margin = 6;
constexpr double pitch = 1.12; ///< From one node to the next, in sides.

double titleHeightOf(const Page& page, bool roomy) {
    if (roomy) {
        return 28 * page.theme.scale;
    }
    return page.size.height() >= 220 * page.theme.scale ? 18 * page.theme.scale : 0;
}

} // namespace

DiagramLayout::DiagramLayout(std::vector<int> counts, const Page& page, double labelWidth, double endWidth,
                             double extraGap)
    : counts_(std::move(counts)), scale_(page.theme.scale), roomy_(isRoomy(page)),
      titleHeight_(titleHeightOf(page, roomy_)),
      area_(
          QRectF({}, page.size)
              .marginsRemoved(scale_ * QMarginsF(margin, 2, margin, captionHeight + (roomy_ ? keyHeight : 0)))
              .adjusted(0, titleHeight_, 0, 0)),
      labelWidth_(std::min(labelWidth, (roomy_ ? 0.2 : 0.28) * area_.width())),
      endWidth_(roomy_ ? std::min(endWidth, 0.14 * area_.width()) : 0), extraGap_(extraGap) {
    if (counts_.empty()) {
        return;
    }
    if (roomy_) {
        if (!tryRoomy(true)) {
            tryRoomy(false);
        }
    } else if (!tryStyle(Style::Text) && (labelWidth_ <= 0 || !tryStyle(Style::TextButFirst)) &&
               !tryStyle(Style::Pictures)) {
        tryStyle(Style::Folded);
    }
}

bool DiagramLayout::isRoomy(const Page& page) {
    return page.size.width() >= 410 * page.theme.scale && page.size.height() >= 290 * page.theme.scale;
}

QRectF DiagramLayout::block(int layer) const {
    const auto gaps = static_cast<double>(counts_.size() - 1);
    const double spare = area_.width() - nodesWidth();
    const double gap = std::min(spare / gaps, 300 * scale_);
    double left = area_.left() + labelWidth_ + (spare - gap * gaps) / 2;
    for (int before = 0; before < layer; ++before) {
        left += columns_[before].width + gap;
    }
    return {left, area_.top(), columns_[layer].width, area_.height()};
}

QRectF DiagramLayout::node(int layer, int index) const {
    const Column& column = columns_[layer];
    const QRectF whole = block(layer);
    if (column.lanes > 1) {
        const double step = std::min((whole.height() - column.side) / (column.rows - 1), column.side * 0.7);
        return {whole.left() + index % column.lanes * column.side * pitch,
                whole.center().y() + (index - (column.rows - 1) / 2.0) * step - column.side / 2, column.side,
                column.side};
    }
    const bool folded = column.rows < counts_[layer];
    const double below = column.text == Text::Below ? lineHeight * scale_ : 0;
    const double widest = std::max(column.side * (folded ? pitch : 1.9), roomy_ ? 150 * scale_ : 0);
    const double step = std::min(whole.height() / column.rows, widest);
    const int across = index / column.rows;
    return {whole.left() + across * column.side * pitch,
            whole.center().y() + (index % column.rows - (column.rows - 1) / 2.0) * step -
                (column.side + below) / 2,
            folded ? column.side : column.width, column.side};
}

double DiagramLayout::nodesWidth() const {
    return std::transform_reduce(columns_.begin(), columns_.end(), labelWidth_ + endWidth_, std::plus(),
                                 [](const Column& column) { return column.width; });
}

bool DiagramLayout::fits(double gap) const {
    return nodesWidth() + gap * static_cast<double>(counts_.size() - 1) <= area_.width();
}

DiagramLayout::Column DiagramLayout::columnOf(int layer, double side, int rowsThatFit, Style style) const {
    const int count = counts_[layer];
    const int across = (count + rowsThatFit - 1) / rowsThatFit;
    if (across > 1) {
        return {side, (count + across - 1) / across, side * (1 + (across - 1) * pitch)};
    }
    // A short layer's nodes need not be as small as those of a tall one.
    const double own = std::max(side, std::min(area_.height() / count / pitch, 30 * scale_));
    if (style != Style::Text && (style != Style::TextButFirst || layer == 0)) {
        return {own, count, own};
    }
    return {own, count, own + (own < twoLines * scale_ ? nameWidth + textWidth : textWidth) * scale_,
            Text::Beside};
}

/// Takes the largest nodes that fit.
bool DiagramLayout::tryStyle(Style style) {
    for (int pixels = 88; pixels >= (style == Style::Folded ? 2 : 11); --pixels) {
        const double side = pixels * scale_;
        const int rowsThatFit = std::max(1, static_cast<int>(area_.height() / (side * pitch)));
        columns_.clear();
        for (int layer = 0; layer < std::ssize(counts_); ++layer) {
            const bool squeezed = labelWidth_ > 0 && layer == 0 && counts_[0] > rowsThatFit;
            columns_.push_back(squeezed ? columnOf(0, 1, counts_[0], style)
                                        : columnOf(layer, side, rowsThatFit, style));
        }
        const double leastTextGap = (labelWidth_ > 0 ? 30 : 48) * scale_;
        const bool withText = style == Style::Text || style == Style::TextButFirst;
        const double gap = withText ? std::max(leastTextGap, 1.3 * side) : std::max(24 * scale_, side);
        if ((style == Style::Folded || std::ranges::max(counts_) <= rowsThatFit) && fits(gap)) {
            return true;
        }
    }
    return false;
}

DiagramLayout::Column DiagramLayout::roomyColumn(int layer, double zoom, bool withText) const {
    const int count = counts_[layer];
    const bool last = layer + 1 == std::ssize(counts_);
    const bool hidden = layer > 0 && !last;
    const double height = area_.height() / scale_;
    // The outputs, which are what the plot shows, are the largest.
    const double most = hidden ? zoom * 130 : std::max(30.0, zoom * (last ? 220 : 84));

    if (const double side = std::min(most, height / count - lineHeight - 4);
        withText && side >= std::min(54.0, most) && side >= 40) {
        return {side * scale_, count, side * scale_, Text::Below};
    }
    // A tall layer takes two lanes, between whose nodes the edges pass. With more lanes they cannot.
    const auto sideIn = [&](int lanes) {
        return lanes * height / (count + lanes - 1) - (lanes == 2 ? 6 : 3);
    };
    int lanes = 1;
    while (hidden && sideIn(lanes) < std::min(most, lanes == 1 ? 26.0 : 18.0)) {
        ++lanes;
    }
    const double side = std::max(1.0, std::min(most, sideIn(lanes)));
    if (withText && lanes == 1) {
        const double text = side < twoLines ? nameWidth + textWidth : textWidth;
        return {side * scale_, count, (side + text) * scale_, Text::Beside};
    }
    return {side * scale_, count, side * (1 + (lanes - 1) * pitch) * scale_,
            side >= 26 ? Text::Inside : Text::None, lanes};
}

bool DiagramLayout::tryRoomy(bool withText) {
    for (int percent = 100; percent >= (withText ? 40 : 2); percent -= 2) {
        columns_.clear();
        for (int layer = 0; layer < std::ssize(counts_); ++layer) {
            columns_.push_back(roomyColumn(layer, percent / 100.0, withText));
        }
        if (fits((30 + 0.9 * percent) * scale_ + extraGap_)) {
            return true;
        }
    }
    return false;
}

} // namespace halfplane
