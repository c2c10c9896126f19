#include "ui/window/manual/manual_style.h"

#include "ui/figures/theme.h"
#include "ui/window/manual/manual.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace halfplane {
namespace {

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleWords(const QTextBlock& block, const Theme& theme) {
    const int level = block.blockFormat().headingLevel();
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        QTextCharFormat format = run.format;
        if (level > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFont(theme.font(level == 1 ? 26 : 25 - 3 * level, QFont::DemiBold));
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        } else if (format.isAnchor()) {
            format.setForeground(theme.positive());
        } else if (format.hasProperty(QTextFormat::FontFamilies)) { // only code has a font of its own
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, theme.font(13).pixelSize());
            format.setFontFamilies({"monospace"});
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleBlock(const QTextBlock& block, const Theme& theme) {
    QTextCursor cursor(block);
    if (cursor.currentTable()) {
        return;
    }
    QTextBlockFormat format = block.blockFormat();
    const double gap = 10 * theme.scale;
    format.setTopMargin(format.headingLevel() > 1 || (isCode(block.previous()) && !isCode(block)) ? 2 * gap
                                                                                                  : 0);
    format.setBottomMargin(gap);
    if (isCode(block)) {
        format.setBackground(theme.panel);
        format.setNonBreakableLines(false);
        format.setBottomMargin(isCode(block.next()) ? 0 : gap);
    } else {
        format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(theme.border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6 * theme.scale);
    format.setTopMargin(8 * theme.scale);
    format.setBottomMargin(8 * theme.scale);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextCharFormat heading = table.cellAt(0, column).format();
        heading.setBackground(theme.panel);
        table.cellAt(0, column).setFormat(heading);
    }
}

} // namespace

void styleManualPage(QTextDocument& page, const Theme& theme) {
    QTextCursor all(&page);
    all.beginEditBlock(); // one layout, not one for each change
    page.setDocumentMargin(26 * theme.scale);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, theme);
        styleWords(block, theme);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, theme);
        }
    }
    all.endEditBlock();
}

} // namespace halfplane
