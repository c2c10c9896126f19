#include "ui/export/handout/handout.h"
#include "ui/figures/cards/card_box.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

// At 120 dots an inch, where a card's formulas come to about 9 pt.
constexpr QSize a4(992, 1403);
constexpr int a4Dpi = 120;
constexpr double margin = 72;
constexpr double textWidth = a4.width() - 2 * margin;
constexpr double textBottom = a4.height() - margin - 8;
constexpr double gap = 8;
constexpr double textSize = 15;
constexpr double indent = 34;
constexpr double workingRoom = 40;
constexpr double loneFieldLeft = 600;

/// Formulas that stay together on a page.
struct Passage {
    struct Line {
        FormulaBox box;
        QPointF at;
        QColor ink;
    };

    std::vector<Line> lines;
    double height = 0;

    void add(const Formula& formula, double left, const QColor& ink, double pixels = textSize) {
        lines.push_back({FormulaBox(formula, pixels, textWidth - left), {left, height}, ink});
        height += lines.back().box.height() + gap;
    }

    /// Side by side on a grid, as many as fit.
    void addFields(const std::vector<Formula>& fields, const QColor& ink, double leading) {
        constexpr double column = (textWidth - indent) / 20;
        double left = indent;
        double baseline = height + leading + textSize;
        for (const Formula& field : fields) {
            const FormulaBox box(field, textSize, textWidth - indent);
            if (left > indent && left + box.width() > textWidth) {
                left = indent;
                baseline = height + leading + textSize;
            }
            lines.push_back({box, {left, baseline - box.ascent()}, ink});
            height = std::max(height, lines.back().at.y() + box.height() + gap);
            left += column * std::max(4.0, std::ceil((box.width() + 2 * gap) / column));
        }
    }
};

/// Sets sections down the pages: the figure on the left, and the cards beside it and then under it.
class Compositor {
public:
    explicit Compositor(const Theme& theme) : theme_(theme) { newPage(); }

    void addHead(const Handout& handout) {
        const double markWidth =
            QFontMetricsF(theme_.font(19, QFont::DemiBold)).horizontalAdvance(handout.mark);
        addLabel(handout.mark, 19, {margin + textWidth - markWidth, y_ + 7, markWidth + 1, 40});
        addHeading(handout.title, 26, textWidth - markWidth - 2 * gap);
        Passage passage;
        if (handout.asksName) {
            passage.height = 2 * gap;
            passage.add(words(Handout::tr("Name") + ' ' + QString(40, '_')), 0, theme_.ink);
        }
        if (!handout.subtitle.isEmpty()) {
            passage.add(words(handout.subtitle), 0, theme_.softInk, 14);
        }
        add(passage);
    }

    void add(const Handout::Section& section) {
        Passage text;
        for (const Block& block : section.text) {
            text.add(formulaOf(block), std::holds_alternative<Paragraph>(block) ? 0 : indent, theme_.ink);
        }
        const QSizeF figure = section.figure ? section.figure->size : QSizeF(0, 0);
        double opening = figure.height();
        if (!section.cards.empty()) {
            opening = std::max(opening, boxOf(section.cards.front(), figure.width()).size().height());
        } else if (!section.items.empty()) {
            opening += passageOf(section.items.front()).height;
        }
        y_ += 2 * gap;
        double whole = 36 + text.height + opening;
        makeRoomFor(whole);
        for (const Handout::Item& item : section.items) {
            whole += passageOf(item).height + workingRoom;
        }
        // A student should not have to turn the page to see what is given.
        if (!section.items.empty() && section.items.front().leavesRoom && whole < textBottom - margin) {
            makeRoomFor(whole - workingRoom);
        }
        addHeading(section.heading, 19, textWidth);
        add(text);
        std::span<const Card> cards = section.cards;
        if (section.figure) {
            pages_.back().push_back(placed(section.figure->painting(theme_), {margin, y_}));
            cards = addBeside(figure, cards);
        }
        addRows(cards);
        for (const Handout::Item& item : section.items) {
            add(passageOf(item));
            y_ += item.leavesRoom ? workingRoom : 0;
        }
    }

    std::vector<Painting> finish(const QString& mark) {
        std::vector<Painting> numbered;
        for (std::vector<Painting>& page : pages_) {
            const QString place = QString("%1 / %2").arg(numbered.size() + 1).arg(pages_.size());
            const FormulaBox foot(words(mark.isEmpty() ? place : mark + "  ·  " + place), 12);
            page.emplace_back([foot, ink = theme_.softInk](QPainter& painter) {
                foot.paint(painter, {(a4.width() - foot.width()) / 2, textBottom + 28}, ink);
            });
            numbered.push_back(layered(std::move(page)));
        }
        return numbered;
    }

private:
    void newPage() {
        pages_.emplace_back();
        y_ = margin;
    }

    /// True if that took a new page. A page that has only a heading so far is as good as new.
    bool makeRoomFor(double height) {
        const bool full = y_ + height > textBottom && y_ > margin + 160;
        if (full) {
            newPage();
        }
        return full;
    }

    CardBox boxOf(const Card& card, double figureWidth) const {
        const bool wide = std::ranges::any_of(card.blocks, [](const Block& block) {
            const auto* table = std::get_if<CardTable>(&block);
            return table && table->columnCount() > 4;
        });
        const double alone = wide ? textWidth : (textWidth - gap) / 2;
        return {card, figureWidth > 0 ? textWidth - figureWidth - gap : alone, theme_};
    }

    Passage passageOf(const Handout::Item& item) const {
        Passage passage{.height = gap};
        passage.add(item.prompt, indent, theme_.ink);
        const FormulaBox prompt = passage.lines.back().box;
        const auto addToLine = [&](const FormulaBox& box, double left, const QColor& ink) {
            passage.lines.push_back({box, {left, gap + prompt.ascent() - box.ascent()}, ink});
        };
        addToLine({words(item.label), textSize}, 0, theme_.ink);
        const QColor ink = item.leavesRoom ? theme_.ink : theme_.accent;
        const FormulaBox lone(item.fields.size() == 1 ? item.fields.front() : Formula(), textSize);
        if (lone.width() > 0 && lone.width() <= textWidth - loneFieldLeft &&
            indent + prompt.width() + gap < loneFieldLeft) {
            addToLine(lone, loneFieldLeft, ink);
        } else {
            passage.addFields(item.fields, ink, item.leavesRoom ? 14 : 3);
        }
        for (const Block& block : item.working) {
            passage.add(formulaOf(block), indent, theme_.softInk, 14);
        }
        return passage;
    }

    void addLabel(const QString& text, double pixels, const QRectF& rect) {
        pages_.back().emplace_back([=, theme = theme_](QPainter& painter) {
            painter.setFont(theme.font(pixels, QFont::DemiBold));
            painter.setPen(theme.ink);
            painter.drawText(rect, Qt::TextWordWrap | Qt::TextDontClip, text);
        });
    }

    void addHeading(const QString& text, double pixels, double width) {
        const QFontMetricsF metrics(theme_.font(pixels, QFont::DemiBold));
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, 2.5 * width);
        const QRectF room(margin, y_, width, 0);
        addLabel(fitted, pixels, room);
        y_ += metrics.boundingRect(room, Qt::TextWordWrap, fitted).height() + gap;
    }

    /// Returns its bottom. What is higher than the rest of its page shrinks.
    double addFitted(const Painting& painting, double left, double height) {
        const double zoom = height > 0 ? std::min(1.0, (textBottom - y_) / height) : 1;
        pages_.back().push_back(placed(
            [painting, zoom](QPainter& painter) {
                painter.scale(zoom, zoom);
                painting(painter);
            },
            {left, y_}));
        return y_ + zoom * height;
    }

    void add(const Passage& passage) {
        makeRoomFor(passage.height);
        const auto paint = [passage](QPainter& painter) {
            for (const auto& [box, at, ink] : passage.lines) {
                box.paint(painter, at, ink);
            }
        };
        y_ = addFitted(paint, margin, passage.height);
    }

    double addCard(const CardBox& box, double left) {
        return addFitted([box](QPainter& painter) { box.paint(painter, CardBox::Standing::Plain, {}); }, left,
                         box.size().height());
    }

    /// Returns the cards that found no room there.
    std::span<const Card> addBeside(QSizeF figure, std::span<const Card> cards) {
        const double figureBottom = y_ + figure.height();
        for (; !cards.empty() && y_ < figureBottom; cards = cards.subspan(1)) {
            const CardBox box = boxOf(cards.front(), figure.width());
            if (y_ + box.size().height() > textBottom) {
                break;
            }
            y_ = addCard(box, margin + textWidth - box.size().width()) + gap;
        }
        y_ = std::max(y_, figureBottom + gap);
        return cards;
    }

    void addRows(std::span<const Card> cards) {
        double left = margin;
        double bottom = y_;
        for (const Card& card : cards) {
            const CardBox box = boxOf(card, 0);
            if (left + box.size().width() > margin + textWidth + 1) {
                left = margin;
                y_ = bottom;
            }
            if (makeRoomFor(box.size().height())) {
                left = margin;
                bottom = y_;
            }
            bottom = std::max(bottom, addCard(box, left) + gap);
            left += box.size().width() + gap;
        }
        y_ = bottom;
    }

    Theme theme_;
    std::vector<std::vector<Painting>> pages_;
    double y_ = margin;
};

} // namespace

Canvas handoutCanvas(Theme theme) {
    theme.scale = 1;
    theme.seeThrough = false;
    theme.bandedRegions = true;
    return {a4, a4Dpi, theme};
}

std::vector<Painting> pagesOf(const Handout& handout, const Canvas& canvas, const ExportProgress& progress) {
    Compositor compositor(canvas.theme);
    compositor.addHead(handout);
    const auto count = static_cast<int>(handout.sections.size());
    for (int index = 0; index < count; ++index) {
        progress.reach(Handout::tr("Setting the pages"), index, count);
        compositor.add(handout.sections[index]);
    }
    return compositor.finish(handout.mark);
}

} // namespace halfplane
