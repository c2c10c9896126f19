#include "ui/lessons/slide_text.h"

#include "ui/explain/formula_node.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/lessons/lesson.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

using Style = SlideParagraph::Style;

// On a slide 1280 wide, where 24 pixels are 18 pt.
constexpr int largestType = 24;
constexpr int largestTypeAlone = 32; // with no figure beside it
constexpr int smallestType = 19;

struct PlacedText {
    FormulaBox box;
    QPointF at;
    Style style = Style::Body;
};

struct TextColumn {
    std::vector<PlacedText> texts;
    double height = 0;

    TextColumn(std::span<const SlideParagraph> text, double width, double pixels) {
        for (const auto& [content, style, mark] : text) {
            const double size = style == Style::Label || style == Style::Soft ? 0.85 * pixels : pixels;
            const bool afterLabel = !texts.empty() && texts.back().style == Style::Label;
            const double gap = style == Style::Label ? 1 : 0.55;
            height += texts.empty() ? 0 : std::round((afterLabel ? 0.25 : gap) * pixels);
            const double indent = mark.isEmpty() ? 0 : 1.4 * pixels;
            const FormulaBox box(content, size, width - indent);
            if (!mark.isEmpty()) {
                const FormulaBox sign(words(mark), size);
                texts.push_back({sign, {0, height + box.ascent() - sign.ascent()}, Style::Label});
            }
            texts.push_back(
                {box, {style == Style::Display ? (width - box.width()) / 2 : indent, height}, style});
            height += box.height();
        }
    }
};

bool fits(std::span<const SlideParagraph> text, QSizeF room, double pixels = smallestType) {
    return TextColumn(text, room.width(), pixels).height <= room.height();
}

/// The words one by one, or in Chinese the characters, and the mathematics between them.
std::vector<Formula> atomsOf(const Formula& content) {
    constexpr int longestWord = 24;
    std::vector<Formula> atoms;
    for (const Formula& item : itemsOf(content)) {
        if (item.node().kind != FormulaNode::Kind::Words) {
            atoms.push_back(item);
            continue;
        }
        QString word;
        for (const QChar character : item.node().text) {
            word += character;
            const bool ends = character.isSpace() || QStringView(u"，。；：、？！").contains(character);
            if (ends || (word.size() >= longestWord && !character.isHighSurrogate())) {
                atoms.push_back(words(std::exchange(word, {})));
            }
        }
        atoms.push_back(words(word));
    }
    return atoms;
}

/// Halves it until the pieces fit.
void addInPieces(std::vector<SlideParagraph>& pieces, const SlideParagraph& paragraph, QSizeF room) {
    const std::vector<Formula> atoms =
        fits({&paragraph, 1}, room) ? std::vector<Formula>() : atomsOf(paragraph.content);
    if (atoms.size() <= 2) {
        pieces.push_back(paragraph);
        return;
    }
    const auto half = std::span(atoms).first(atoms.size() / 2);
    addInPieces(pieces, {row(half), paragraph.style, paragraph.mark}, room);
    addInPieces(pieces, {row(std::span(atoms).subspan(half.size())), paragraph.style}, room);
}

} // namespace

std::vector<SlideParagraph> slideParagraphs(const QString& text, Style style, const QString& mark) {
    std::vector<SlideParagraph> paragraphs;
    for (const auto& [content, kind] : paragraphsOf(text)) {
        const bool display = kind == TextParagraph::Kind::Display && style == Style::Body && mark.isEmpty();
        paragraphs.push_back(
            {content, display ? Style::Display : style, paragraphs.empty() ? mark : QString()});
    }
    return paragraphs;
}

std::vector<std::vector<SlideParagraph>> inSlidefuls(std::span<const SlideParagraph> text, QSizeF room) {
    std::vector<SlideParagraph> pieces;
    for (const SlideParagraph& paragraph : text) {
        addInPieces(pieces, paragraph, room - QSizeF(0, 2 * smallestType)); // a label may go before it
    }
    std::vector<std::vector<SlideParagraph>> runs;
    std::span<const SlideParagraph> rest = pieces;
    do {
        std::size_t count = std::min<std::size_t>(1, rest.size());
        while (count < rest.size() && fits(rest.first(count + 1), room)) {
            ++count;
        }
        // A question goes to the next slide whole, with its label and its choices.
        for (std::size_t label = 1; label < count && count < rest.size(); ++label) {
            count = rest[label].style == Style::Label ? label : count;
        }
        runs.emplace_back(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count));
        rest = rest.subspan(count);
    } while (!rest.empty());
    return runs;
}

Painting slideText(std::span<const SlideParagraph> text, QSizeF room, const Theme& theme) {
    int pixels = room.width() > 2 * room.height() ? largestTypeAlone : largestType;
    while (pixels > smallestType && !fits(text, room, pixels)) {
        --pixels;
    }
    return [column = TextColumn(text, room.width(), pixels), room, theme](QPainter& painter) {
        const double zoom = std::min(1.0, room.height() / std::max(1.0, column.height)); // one tall formula
        painter.scale(zoom, zoom);
        for (const auto& [box, at, style] : column.texts) {
            if (style == Style::Strong) {
                painter.fillRect(QRectF(-16, at.y(), 4, box.height()), theme.accent);
            }
            box.paint(painter, at, style == Style::Soft || style == Style::Label ? theme.softInk : theme.ink);
        }
    };
}

} // namespace halfplane
