#include "ui/explain/typesetting/formula_box.h"

#include "ui/explain/typesetting/typeset.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

using Start = Piece::Start;

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Chooses the breaks that read best over the whole formula, as TeX does for a paragraph.
class LineBreaker {
public:
    LineBreaker(const Formula& formula, double pixelSize, double width)
        : pieces_(typeset(formula, pixelSize)), em_(pixelSize * emPerPixelSize), width_(width),
          prose_(isProse(formula)), relationIndent_(firstRelation()) {}

    TypeBox lines() const {
        const std::vector<std::size_t> ends = lineEnds();
        TypeBox all;
        for (std::size_t first = 0; first < pieces_.size(); first = ends[first]) {
            TypeBox line{.width = indent(first), .ascent = 0.76 * em_, .descent = 0.26 * em_};
            for (std::size_t i = first; i < ends[first]; ++i) {
                line.append(pieces_[i].box, i == first ? 0 : pieces_[i].gap);
            }
            // Stacked fractions need more air, or they read as one.
            const double leading =
                prose_ ? 0.14 * em_ : std::clamp(0.22 * line.height(), 0.26 * em_, 0.5 * em_);
            all.place(line, {0, first == 0 ? 0 : std::round(all.descent + leading + line.ascent)});
        }
        return all;
    }

private:
    /// Later relations stand under the first, unless that would waste too much of each line.
    double firstRelation() const {
        double x = 0;
        for (const Piece& piece : pieces_) {
            x += piece.gap;
            if (piece.start == Start::Relation && piece.depth == 0) {
                return x <= 0.25 * width_ ? x : em_;
            }
            x += piece.box.width;
        }
        return 0;
    }

    double indent(std::size_t first) const {
        const Piece& piece = pieces_[first];
        if (prose_ || piece.start == Start::NewLine || piece.start == Start::Word) {
            return 0;
        }
        return relationIndent_ + (piece.start == Start::Relation && piece.depth == 0 ? 0 : 0.95 * em_);
    }

    /// In lines: a break at a relation is worth one more line than a break inside a product, and so is
    /// keeping a bracket whole.
    double penalty(std::size_t first) const {
        const Piece& piece = pieces_[first];
        const double inside = 2.2 * piece.depth;
        switch (piece.start) {
        case Start::Relation:
            return inside + (prose_ ? 0.5 : 0);
        case Start::Term:
            return inside + 1.1;
        case Start::Factor:
            return inside + 2.2;
        default:
            return 0;
        }
    }

    /// For each piece, where a line that began with it should end.
    std::vector<std::size_t> lineEnds() const {
        const std::size_t count = pieces_.size();
        std::vector<double> costs(count + 1, 0);
        std::vector<std::size_t> ends(count, count);
        for (std::size_t first = count; first-- > 0;) {
            costs[first] = unlimited;
            double used = indent(first) - pieces_[first].gap;
            for (std::size_t end = first + 1; end <= count; ++end) {
                used += pieces_[end - 1].gap + pieces_[end - 1].box.width;
                if (used > width_ && end > first + 1) {
                    break;
                }
                const bool last = end == count || pieces_[end].start == Start::NewLine;
                // Text fills its lines; mathematics evens them out, so that a result is not left alone.
                const double slack = last && prose_ ? 0 : std::max(0.0, 1 - used / width_);
                const double cost = 1 + 0.3 * slack * slack + (last ? 0 : penalty(end)) + costs[end];
                if (cost <= costs[first]) {
                    costs[first] = cost;
                    ends[first] = end;
                }
                if (last) {
                    break;
                }
            }
        }
        return ends;
    }

    std::vector<Piece> pieces_;
    double em_;
    double width_;
    bool prose_;
    double relationIndent_;
};

/// Neighbouring parts about one subject become one region, with the spaces between them.
void mergeRegions(std::vector<TypeBox::Region>& regions, double em) {
    std::vector<TypeBox::Region> merged;
    for (const TypeBox::Region& region : regions) {
        if (!merged.empty() && merged.back().subject == region.subject &&
            merged.back().rect.adjusted(0, 0, 0.4 * em, 0).intersects(region.rect)) {
            merged.back().rect |= region.rect;
        } else {
            merged.push_back(region);
        }
    }
    regions = std::move(merged);
}

QRectF withMargin(const QRectF& rect) {
    return rect.adjusted(-1.5, -1.5, 1.5, 1.5);
}

} // namespace

FormulaBox::FormulaBox(const Formula& formula, double pixelSize, double wrapWidth) {
    if (formula.empty()) {
        return;
    }
    const double room = wrapWidth > 0 ? wrapWidth : unlimited;
    TypeBox box = LineBreaker(formula, pixelSize, room).lines();
    mergeRegions(box.regions, pixelSize * emPerPixelSize);
    scale_ = box.width > room ? room / box.width : 1;
    ascent_ = std::ceil(box.ascent * scale_);
    size_ = {std::min(box.width, room), ascent_ + std::ceil(box.descent * scale_)};
    box_ = std::make_shared<TypeBox>(std::move(box));
}

void FormulaBox::paint(QPainter& painter, QPointF topLeft, const QColor& ink, const QColor& accent) const {
    if (!box_) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(topLeft.x(), std::round(topLeft.y()) + ascent_); // a baseline between pixels blurs
    painter.scale(scale_, scale_);
    box_->paint(painter, {}, ink, accent);
    painter.restore();
}

void FormulaBox::paintLit(QPainter& painter, QPointF topLeft, Subject subject, const QColor& colour) const {
    if (!box_ || !subject) {
        return;
    }
    QPainterPath lit;
    lit.setFillRule(Qt::WindingFill);
    const QTransform placed(scale_, 0, 0, scale_, topLeft.x(), topLeft.y() + ascent_);
    for (const TypeBox::Region& region : box_->regions) {
        if (region.subject == subject) {
            lit.addRoundedRect(withMargin(placed.mapRect(region.rect)), 3, 3);
        }
    }
    painter.fillPath(lit, colour);
}

std::vector<Spot> FormulaBox::spots() const {
    std::vector<Spot> spots = box_ ? box_->spots : std::vector<Spot>();
    const QTransform placed(scale_, 0, 0, scale_, 0, ascent_);
    for (Spot& spot : spots) {
        spot.rect = placed.mapRect(spot.rect);
    }
    return spots;
}

Subject FormulaBox::subjectAt(QPointF position) const {
    if (!box_) {
        return {};
    }
    const QPointF inBox = (position - QPointF(0, ascent_)) / scale_;
    const auto found = std::ranges::find_if(box_->regions, [inBox](const TypeBox::Region& region) {
        return withMargin(region.rect).contains(inBox);
    });
    return found == box_->regions.end() ? Subject{} : found->subject;
}

} // namespace halfplane
