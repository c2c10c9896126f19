#include "ui/explain/typesetting/type_box.h"

#include "ui/raster/stamp.h"

#include <QCache>
#include <QFontMetricsF>
#include <QHash>
#include <QPainter>
#include <QPainterPath>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Mark = TypeBox::Mark;

/// At an em of 1.
struct Glyph {
    QPainterPath outline;
    QRectF ink;
    double advance = 0;
};

Glyph loadGlyph(char32_t character, Face face) {
    constexpr int em = 1000;
    QFont font(QStringList{"STIX", "STIXGeneral", "STIX Two Text", "Times New Roman", "Noto Sans CJK SC"});
    font.setPixelSize(em);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setItalic(face == Face::Italic);
    font.setBold(face == Face::Bold);
    const QString text = QString::fromUcs4(&character, 1);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    outline = QTransform::fromScale(1.0 / em, 1.0 / em).map(outline);
    outline.setFillRule(Qt::WindingFill);
    return {outline, outline.boundingRect(), QFontMetricsF(font).horizontalAdvance(text) / em};
}

/// Each thread has its own outlines, since a QPainterPath fills in caches when it is read.
Glyph glyphOf(char32_t character, Face face) {
    thread_local QHash<std::pair<uint, int>, Glyph> glyphs;
    const std::pair<uint, int> key{character, static_cast<int>(face)};
    auto found = glyphs.constFind(key);
    if (found == glyphs.constEnd()) {
        found = glyphs.insert(key, loadGlyph(character, face));
    }
    return *found;
}

double widthOfWords(const QString& text, int pixelSize) {
    thread_local QHash<std::pair<QString, int>, double> widths;
    if (widths.size() > 10'000) {
        widths.clear();
    }
    double& width = widths[{text, pixelSize}];
    if (width == 0) {
        width = QFontMetricsF(interfaceFont(pixelSize)).horizontalAdvance(text);
    }
    return width;
}

Stamp makeStamp(const Mark& mark, const QColor& colour) {
    if (mark.kind == Mark::Kind::Glyph) {
        const QPainterPath outline = QTransform::fromScale(mark.em.width(), mark.em.height())
                                         .map(glyphOf(mark.glyph, mark.face).outline);
        return {outline.controlPointRect(),
                [outline, colour](QPainter& painter) { painter.fillPath(outline, colour); }};
    }
    const double em = mark.em.height();
    return {QRectF(-0.3 * em, -1.3 * em, widthOfWords(mark.words, qRound(em)) + 0.6 * em, 1.8 * em),
            [words = mark.words, em, colour](QPainter& painter) {
                painter.setFont(interfaceFont(em));
                painter.setPen(colour);
                painter.drawText(QPointF(), words);
            }};
}

/// All that a glyph's or a word's picture depends on.
struct Look {
    QString words;
    char32_t glyph = 0;
    Face face = Face::Upright;
    QSizeF em;
    QRgb colour = 0;

    friend bool operator==(const Look&, const Look&) = default;
    friend std::size_t qHash(const Look& look, std::size_t seed) {
        return qHashMulti(seed, look.words, look.glyph, look.colour);
    }
};

/// Numbers change at every step, but their digits and the words around them come again.
Stamp& stampOf(const Mark& mark, const QColor& colour) {
    thread_local QCache<Look, Stamp> stamps(1000);
    const Look look{mark.words, mark.glyph, mark.face, mark.em, colour.rgba()};
    Stamp* stamp = stamps[look];
    if (!stamp) {
        stamp = new Stamp(makeStamp(mark, colour));
        stamps.insert(look, stamp);
    }
    return *stamp;
}

} // namespace

QFont interfaceFont(double pixelSize) {
    QFont font(QStringList{"Inter", "Noto Sans CJK SC"});
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setHintingPreference(QFont::PreferVerticalHinting); // text then has one width on every device
    return font;
}

TypeBox TypeBox::ofGlyphs(const QString& text, Face face, double em) {
    TypeBox box;
    for (const char32_t character : text.toUcs4()) {
        const Glyph glyph = glyphOf(character, face);
        const double left = box.width + 0.7 * em * std::max(0.0, -glyph.ink.left()); // the tails of f and j
        box.marks.push_back({.at = {left, 0}, .em = {em, em}, .glyph = character, .face = face});
        box.slant = face == Face::Italic ? em * (0.02 + std::max(0.0, glyph.ink.right() - glyph.advance)) : 0;
        box.width = left + em * glyph.advance + box.slant;
        box.ascent = std::max(box.ascent, -em * glyph.ink.top());
        box.descent = std::max(box.descent, em * glyph.ink.bottom());
    }
    return box;
}

TypeBox TypeBox::ofStretched(QChar character, double em, double height, double centre) {
    const Glyph glyph = glyphOf(character.unicode(), Face::Upright);
    const double tall = height / std::max(glyph.ink.height(), 0.01);
    const double wide = em * std::clamp(std::sqrt(tall / em), 1.0, 1.35);
    const Mark mark{
        .at = {0, -centre - tall * glyph.ink.center().y()}, .em = {wide, tall}, .glyph = character.unicode()};
    return {.width = wide * glyph.advance,
            .ascent = centre + height / 2,
            .descent = height / 2 - centre,
            .marks = {mark}};
}

TypeBox TypeBox::ofWords(const QString& text, double pixelSize) {
    return {.width = widthOfWords(text, qRound(pixelSize)),
            .ascent = 0.8 * pixelSize,
            .descent = 0.22 * pixelSize,
            .marks = {{.kind = Mark::Kind::Words, .em = {pixelSize, pixelSize}, .words = text}}};
}

TypeBox TypeBox::ofShape(const QPolygonF& shape) {
    const QRectF bounds = shape.boundingRect();
    return {.width = bounds.right(),
            .ascent = -bounds.top(),
            .descent = bounds.bottom(),
            .marks = {{.kind = Mark::Kind::Shape, .shape = shape}}};
}

void TypeBox::place(const TypeBox& other, QPointF origin) {
    for (const Mark& mark : other.marks) {
        marks.push_back(mark);
        marks.back().at += origin;
    }
    for (const Region& region : other.regions) {
        regions.push_back({region.rect.translated(origin), region.subject});
    }
    for (const Spot& spot : other.spots) {
        spots.push_back(spot);
        spots.back().rect.translate(origin);
    }
    if (origin.x() + other.width >= width) {
        width = origin.x() + other.width;
        slant = other.slant;
    }
    ascent = std::max(ascent, other.ascent - origin.y());
    descent = std::max(descent, other.descent + origin.y());
}

void TypeBox::paint(QPainter& painter, QPointF origin, const QColor& ink, const QColor& accent) const {
    for (const Mark& mark : marks) {
        const QColor& colour = mark.accent && accent.isValid() ? accent : ink;
        if (mark.kind == Mark::Kind::Shape) {
            QPainterPath path;
            path.addPolygon(mark.shape.translated(origin + mark.at));
            painter.fillPath(path, colour);
        } else {
            stampOf(mark, colour).at(painter, origin + mark.at);
        }
    }
}

} // namespace halfplane
