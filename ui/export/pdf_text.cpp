#include "ui/export/pdf_text.h"

#include "ui/explain/typesetting/type_box.h"

#include <QGlyphRun>
#include <QHash>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <set>

namespace halfplane {
namespace {

using Characters = std::set<char16_t>;

/// Paints nothing, and notes the characters of all text.
class TextListener : public QPaintEngine {
public:
    TextListener() : QPaintEngine(AllFeatures) {}

    const Characters& heard() const { return heard_; }

    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        for (const QChar character : item.text()) {
            if (!character.isSurrogate()) { // Qt's tables end at U+FFFF
                heard_.insert(character.unicode());
            }
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*rect*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawImage(const QRectF& /*rect*/, const QImage& /*image*/, const QRectF& /*source*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

private:
    Characters heard_;
};

/// It has an image's measures, and paints on the listener.
class ListeningDevice : public QImage {
public:
    explicit ListeningDevice(TextListener& listener) : QImage(1, 1, Format_RGB32), listener_(listener) {}

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return &listener_; }

private:
    TextListener& listener_;
};

Characters charactersOf(const std::vector<Painting>& pages) {
    TextListener listener;
    ListeningDevice device(listener);
    for (const Painting& page : pages) {
        QPainter painter(&device);
        page(painter);
    }
    return listener.heard();
}

/// The interface's font, and those that stand in where it lacks a character.
QList<QRawFont> fontsOf(const Characters& characters) {
    QTextLayout layout(QString::fromStdU16String({characters.begin(), characters.end()}), interfaceFont(12));
    layout.beginLayout();
    while (layout.createLine().isValid()) {
    }
    layout.endLayout();
    QList<QRawFont> fonts;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        if (!fonts.contains(run.rawFont())) {
            fonts << run.rawFont();
        }
    }
    return fonts;
}

/// From a character that Qt would name, although it was not written, to the written one with its glyph.
QHash<char16_t, char16_t> correctionsFor(const Characters& written) {
    QString alphabet;
    for (int code = 1; !written.empty() && code <= *written.rbegin(); ++code) {
        if (!QChar::isSurrogate(code)) {
            alphabet += QChar(code);
        }
    }
    QHash<char16_t, char16_t> corrections;
    for (const QRawFont& font : fontsOf(written)) {
        const QList<quint32> glyphs = font.glyphIndexesForString(alphabet);
        QHash<quint32, char16_t> lowest;
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            const char16_t character = alphabet[index].unicode();
            const char16_t named = lowest[glyphs[index]] = lowest.value(glyphs[index], character);
            if (glyphs[index] != 0 && written.contains(character) && !written.contains(named) &&
                !corrections.contains(named)) {
                corrections.insert(named, character);
            }
        }
    }
    return corrections;
}

} // namespace

QByteArray withWrittenCharacters(QByteArray pdf, const std::vector<Painting>& pages) {
    const QHash<char16_t, char16_t> corrections = correctionsFor(charactersOf(pages));
    // The tables are not compressed. Their lines are "<glyph> <same glyph> <character>" or
    // "<first glyph> <last glyph> [<character> <character> ]". Four digits replace four, so no offset moves.
    const QRegularExpression entry(R"((?:^<(\w{4})> <\1> |\[|\G(?!^)> )<(\w{4}))",
                                   QRegularExpression::MultilineOption);
    for (qsizetype start = 0; (start = pdf.indexOf("\nbegincmap\n", start + 1)) > 0;) {
        const QString table = QString::fromLatin1(pdf.mid(start, pdf.indexOf("endcmap", start) - start));
        for (const QRegularExpressionMatch& match : entry.globalMatch(table)) {
            const char16_t named = match.captured(2).toUShort(nullptr, 16);
            const QByteArray digits = QByteArray::number(corrections.value(named, named), 16).toUpper();
            pdf.replace(start + match.capturedStart(2), 4, digits.rightJustified(4, '0'));
        }
    }
    return pdf;
}

} // namespace halfplane
