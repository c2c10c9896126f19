#include "ui/figures/diagram_layout.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

constexpr double margin = 6;
constexpr double pitch = 1.12; ///< From one node to the next, in sides.

} // namespace

DiagramLayout::DiagramLayout(std::vector<int> counts, const Page& page, double labelWidth)
    : counts_(std::move(counts)), scale_(page.theme.scale),
      area_(QRectF({}, page.size).marginsRemoved(scale_ * QMarginsF(margin, 2, margin, captionHeight))),
      titles_(page.size.height() >= 220 * scale_), // a low page needs all its height for the nodes
      listed_(labelWidth > 0) {
    if (titles_) {
        area_.setTop(area_.top() + titleHeight * scale_);
    }
    const double room = std::min(labelWidth, 0.28 * area_.width());
    if (!counts_.empty() && !tryStyle(Style::Text, room) &&
        !(listed_ && tryStyle(Style::TextButFirst, room)) && !tryStyle(Style::Pictures, room)) {
        tryStyle(Style::Folded, room);
    }
}

QRectF DiagramLayout::block(int layer) const {
    const double gap = (area_.width() - nodesWidth()) / static_cast<double>(counts_.size() - 1);
    double left = area_.left() + labelWidth_;
    for (int before = 0; before < layer; ++before) {
        left += columns_[before].width + gap;
    }
    return {left, area_.top(), columns_[layer].width, area_.height()};
}

QRectF DiagramLayout::node(int layer, int index) const {
    const Column& column = columns_[layer];
    const QRectF whole = block(layer);
    const bool folded = column.rows < counts_[layer];
    const double step = std::min(whole.height() / column.rows, column.side * (folded ? pitch : 1.9));
    const int across = index / column.rows;
    return {whole.left() + across * column.side * pitch,
            whole.center().y() + (index % column.rows - (column.rows - 1) / 2.0) * step - column.side / 2,
            folded ? column.side : column.width, column.side};
}

double DiagramLayout::nodesWidth() const {
    return std::transform_reduce(columns_.begin(), columns_.end(), labelWidth_, std::plus(),
                                 [](const Column& column) { return column.width; });
}

DiagramLayout::Column DiagramLayout::columnOf(int layer, double side, int rowsThatFit) const {
    const int count = counts_[layer];
    const int across = (count + rowsThatFit - 1) / rowsThatFit;
    if (across > 1) {
        return {side, (count + across - 1) / across, side * (1 + (across - 1) * pitch)};
    }
    // A short layer's nodes need not be as small as those of a tall one.
    const double own = std::max(side, std::min(area_.height() / count / pitch, 30 * scale_));
    const double textSpace = own < twoLines * scale_ ? nameWidth + textWidth : textWidth;
    return {own, count, own + (hasText(layer) ? textSpace * scale_ : 0)};
}

/// Takes the largest nodes that fit.
bool DiagramLayout::tryStyle(Style style, double labelWidth) {
    style_ = style;
    labelWidth_ = labelWidth;
    for (int pixels = 88; pixels >= (style == Style::Folded ? 2 : 11); --pixels) {
        const double side = pixels * scale_;
        const int rowsThatFit = std::max(1, static_cast<int>(area_.height() / (side * pitch)));
        columns_.clear();
        for (int layer = 0; layer < std::ssize(counts_); ++layer) {
            const bool squeezed = listed_ && layer == 0 && counts_[0] > rowsThatFit;
            columns_.push_back(squeezed ? columnOf(0, 1, counts_[0]) : columnOf(layer, side, rowsThatFit));
        }
        const double leastTextGap = (labelWidth > 0 ? 30 : 48) * scale_;
        const double gap = hasText(1) ? std::max(leastTextGap, 1.3 * side) : std::max(24 * scale_, side);
        if ((style == Style::Folded || std::ranges::max(counts_) <= rowsThatFit) &&
            nodesWidth() + gap * static_cast<double>(counts_.size() - 1) <= area_.width()) {
            return true;
        }
    }
    return false;
}

} // namespace halfplane
