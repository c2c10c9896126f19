#include "ui/figures/cards/card_box.h"

#include "ui/explain/typesetting/typeset.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double sidePadding = 12;
constexpr double endPadding = 9;
constexpr double blockGap = 5;
constexpr double formulaSize = 14;
constexpr double paragraphSize = 13;
constexpr double leastBesideDiagram = 160;
constexpr double foldMarkWidth = 13;

double endPaddingOf(CardBox::Fold fold) {
    return fold == CardBox::Fold::Shut ? 6 : endPadding;
}

QFont citationFont(const Theme& theme) {
    return theme.font(11);
}

QFont titleFont(const Theme& theme) {
    return theme.font(13, QFont::DemiBold);
}

using Cells = std::vector<std::vector<FormulaBox>>;

/// With no widths, each cell is as wide as it likes.
Cells cellsOf(const CardTable& table, double pixelSize, const std::vector<double>& widths = {}) {
    Cells cells;
    for (const auto& formulas : table.allRows()) {
        auto& boxes = cells.emplace_back();
        for (const Formula& formula : formulas) {
            boxes.emplace_back(formula, pixelSize, widths.empty() ? 0 : widths[boxes.size()]);
        }
    }
    return cells;
}

std::vector<double> columnWidths(const Cells& cells) {
    std::vector<double> widths;
    for (const auto& boxes : cells) {
        widths.resize(std::max(widths.size(), boxes.size()));
        for (std::size_t column = 0; column < boxes.size(); ++column) {
            widths[column] = std::max(widths[column], boxes[column].width());
        }
    }
    return widths;
}

double total(const std::vector<double>& widths) {
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

/// Narrows the widest columns until all fit.
std::vector<double> narrowedTo(std::vector<double> widths, double room) {
    std::vector<double> ascending = widths;
    std::ranges::sort(ascending);
    double widest = room;
    for (std::size_t i = 0; i < ascending.size(); ++i) {
        widest = room / static_cast<double>(ascending.size() - i);
        room -= std::min(ascending[i], widest);
    }
    for (double& width : widths) {
        width = std::min(width + 0.01, widest);
    }
    return widths;
}

bool holdsWords(const CardTable& table, std::size_t column) {
    return std::ranges::any_of(
        table.rows, [column](const auto& cells) { return column < cells.size() && isProse(cells[column]); });
}

/// Numbers keep one size across a table, so all of it gets smaller before any cell wraps.
Cells fittedCells(const CardTable& table, double scale, double room) {
    Cells cells;
    for (const double pixelSize : {13, 12, 11}) {
        cells = cellsOf(table, pixelSize * scale);
        if (total(columnWidths(cells)) <= room) {
            return cells;
        }
    }
    return cellsOf(table, 12 * scale, narrowedTo(columnWidths(cellsOf(table, 12 * scale)), room));
}

} // namespace

CardBox::CardBox(Card card, double width, const Theme& theme, Fold fold)
    : card_(std::move(card)), theme_(theme), fold_(fold),
      citation_(fold == Fold::Shut ? QString() : card_.citation()) {
    const double left = sidePadding * theme.scale;
    const double inner = std::max(width - 2 * left, 40.0);
    placeTitle(inner);
    const QRectF room(left, std::ceil(titleRect_.bottom()), inner, 0);
    body_.bottom = room.top();
    if (fold == Fold::Shut) {
        addResult(inner);
    } else if (auto beside = besideDiagram(room)) {
        body_ = std::move(*beside);
    } else {
        for (const Block& block : card_.blocks) {
            addBlock(body_, block, left, inner);
        }
    }
    size_ = {width, std::ceil(body_.bottom + endPaddingOf(fold) * theme.scale)};
}

void CardBox::placeTitle(double width) {
    const double scale = theme_.scale;
    const double indent = fold_ == Fold::Never ? 0 : foldMarkWidth * scale;
    const double room =
        width - indent - QFontMetricsF(citationFont(theme_)).horizontalAdvance(citation_) - 6 * scale;
    titleRect_ = {sidePadding * scale + indent, endPaddingOf(fold_) * scale, std::max(room, 20.0), 0};
    titleRect_.setHeight(
        QFontMetricsF(titleFont(theme_)).boundingRect(titleRect_, Qt::TextWordWrap, card_.title).height());
}

/// Beside the title if there is room, and otherwise under it.
void CardBox::addResult(double width) {
    const QFontMetricsF title(titleFont(theme_));
    const double right = sidePadding * theme_.scale + width;
    const FormulaBox box(card_.result(), paragraphSize * theme_.scale, right - titleRect_.left());
    const bool beside =
        title.horizontalAdvance(card_.title) + 10 * theme_.scale + box.width() <= right - titleRect_.left();
    QPointF at(titleRect_.left(), body_.bottom + 2 * theme_.scale);
    if (beside) {
        titleRect_.translate(0, std::max(0.0, box.ascent() - title.ascent() - 2 * theme_.scale));
        at = {right - box.width(), titleRect_.top() + title.ascent() - box.ascent()};
    }
    body_.formulas.push_back({box, at, true});
    body_.bottom = std::max(titleRect_.bottom(), at.y() + box.height());
}

/// The first diagram goes to the right and the rest flows around it, unless that would squeeze anything.
std::optional<CardBox::Body> CardBox::besideDiagram(const QRectF& room) const {
    const auto found = std::ranges::find_if(
        card_.blocks, [](const Block& block) { return std::holds_alternative<Diagram>(block); });
    if (found == card_.blocks.end() || card_.blocks.size() == 1) {
        return std::nullopt;
    }
    const auto& diagram = std::get<Diagram>(*found);
    const QSizeF size = diagram.size * theme_.scale;
    const QRectF rect(QPointF(room.right() - size.width(), room.top() + blockGap * theme_.scale), size);
    const double narrow = rect.left() - room.left() - 10 * theme_.scale;
    if (narrow < leastBesideDiagram * theme_.scale) {
        return std::nullopt;
    }
    Body body{.diagrams = {{diagram, rect}}, .bottom = room.top()};
    for (const Block& block : card_.blocks) {
        if (&block == &*found) {
            continue;
        }
        if (body.bottom > rect.bottom() - 16 * theme_.scale) {
            body.bottom = std::max(body.bottom, rect.bottom());
        }
        addBlock(body, block, room.left(), body.bottom < rect.bottom() ? narrow : room.width());
    }
    body.bottom = std::max(body.bottom, rect.bottom());
    const bool squeezed =
        std::ranges::any_of(body.formulas, [](const PlacedFormula& placed) { return placed.box.shrunk(); });
    return squeezed ? std::nullopt : std::optional(std::move(body));
}

void CardBox::addBlock(Body& body, const Block& block, double left, double width) const {
    body.bottom += blockGap * theme_.scale;
    if (const auto* table = std::get_if<CardTable>(&block)) {
        addTable(body, *table, left, width);
    } else if (const auto* diagram = std::get_if<Diagram>(&block)) {
        QSizeF size = diagram->size * theme_.scale;
        size *= std::min(1.0, width / std::max(size.width(), 1.0));
        body.diagrams.push_back({*diagram, {QPointF(left + (width - size.width()) / 2, body.bottom), size}});
        body.bottom += size.height();
    } else {
        // Beside formulas, text is a remark. In words it is all there is.
        const bool soft = std::holds_alternative<Paragraph>(block) && card_.level != CardLevel::Words;
        const FormulaBox box(formulaOf(block), (soft ? paragraphSize : formulaSize) * theme_.scale, width);
        body.formulas.push_back({box, {left, body.bottom}, soft});
        body.bottom += box.height();
    }
}

void CardBox::addTable(Body& body, const CardTable& table, double left, double width) const {
    const double gaps = std::max(1, table.columnCount() - 1);
    const Cells cells =
        fittedCells(table, theme_.scale, std::max(width - gaps * 9 * theme_.scale, width / 2));
    const std::vector<double> widths = columnWidths(cells);
    const double gap = std::min((width - total(widths)) / gaps, 30 * theme_.scale);
    for (const auto& boxes : cells) {
        const bool isHeader = &boxes == &cells.front() && !table.header.empty();
        double baseline = body.bottom;
        for (const FormulaBox& box : boxes) {
            baseline = std::max(baseline, body.bottom + 2 * theme_.scale + box.ascent());
        }
        double x = left;
        for (std::size_t column = 0; column < boxes.size(); ++column) {
            const FormulaBox& box = boxes[column];
            const double indent = holdsWords(table, column) ? 0 : widths[column] - box.width();
            body.formulas.push_back({box, {x + indent, baseline - box.ascent()}, isHeader});
            body.bottom = std::max(body.bottom, baseline - box.ascent() + box.height());
            x += widths[column] + gap;
        }
        if (isHeader) {
            body.rules.emplace_back(left, std::round(body.bottom + 2), x - gap - left, 1);
            body.bottom += 4;
        }
    }
}

void CardBox::paintHeading(QPainter& painter) const {
    painter.setFont(titleFont(theme_));
    painter.setPen(theme_.ink);
    painter.drawText(titleRect_, Qt::TextWordWrap | Qt::TextDontClip, card_.title);
    const double scale = theme_.scale;
    const double line = QFontMetricsF(titleFont(theme_)).height();
    painter.setFont(citationFont(theme_));
    painter.setPen(theme_.softInk);
    painter.drawText(QRectF(0, titleRect_.top(), size_.width() - sidePadding * scale, line),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, citation_);
    if (fold_ != Fold::Never) {
        QTransform placed = QTransform::fromTranslate((sidePadding + 3) * scale, titleRect_.top() + line / 2);
        placed.scale(scale, scale).rotate(fold_ == Fold::Open ? 90 : 0);
        painter.setPen(QPen(theme_.softInk, 1.4 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(placed.map(QPolygonF(QList<QPointF>{{-1.7, -3.4}, {1.7, 0}, {-1.7, 3.4}})));
    }
}

void CardBox::paint(QPainter& painter, Standing standing, Subject lit) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const bool current = standing == Standing::Current;
    const double half = current ? 1 : 0.5;
    painter.setPen(QPen(current ? theme_.accent : theme_.border, 2 * half));
    painter.setBrush(theme_.paper);
    painter.drawRoundedRect(QRectF({}, size_).adjusted(half, half, -half, -half), 8, 8);
    painter.setBrush(Qt::NoBrush);

    painter.setOpacity(standing == Standing::Coming ? 0.4 : 1);
    paintHeading(painter);
    for (const QRectF& rule : body_.rules) {
        painter.fillRect(rule, theme_.border);
    }
    for (const auto& [box, at, soft] : body_.formulas) {
        box.paintLit(painter, at, lit, theme_.lit);
        box.paint(painter, at, soft ? theme_.softInk : theme_.ink, theme_.accent);
    }
    for (const auto& [diagram, rect] : body_.diagrams) {
        painter.save();
        diagram.paint(painter, rect, theme_);
        painter.restore();
    }
    painter.restore();
}

std::vector<Spot> CardBox::spots() const {
    std::vector<Spot> all;
    for (const PlacedFormula& placed : body_.formulas) {
        for (Spot& spot : placed.box.spots()) {
            spot.rect.translate(placed.at);
            all.push_back(std::move(spot));
        }
    }
    return all;
}

Subject CardBox::subjectAt(QPointF position) const {
    for (const PlacedFormula& placed : body_.formulas) {
        if (const Subject subject = placed.box.subjectAt(position - placed.at)) {
            return subject;
        }
    }
    return {};
}

} // namespace halfplane
