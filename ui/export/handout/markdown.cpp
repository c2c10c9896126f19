#include "ui/export/handout/markdown.h"

#include "ui/explain/latex.h"
#include "ui/export/companions.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace halfplane {
namespace {

/// Text that no reader takes for markup, HTML or mathematics.
QString escaped(QString text) {
    return text.replace(QRegularExpression(R"(([\\`*_\[\]<>&|$#~]))"), R"(\\1)").replace('\n', ' ');
}

QString prose(const Formula& formula) {
    return proseOf(formula, escaped);
}

QString tableRow(const std::vector<Formula>& cells, int columns) {
    QString line = "|";
    for (int column = 0; column < columns; ++column) {
        // A bar would end the cell, even in mathematics.
        QString cell = column < std::ssize(cells) ? prose(cells[column]) : QString();
        line += ' ' + cell.replace(QRegularExpression(R"((?<!\\)\|)"), "\\vert{}") + " |";
    }
    return line + '\n';
}

QString markdownOf(const CardTable& table) {
    const int columns = std::max(1, table.columnCount());
    QString text = tableRow(table.header, columns) + '|' + QString("--:|").repeated(columns) + '\n';
    for (const std::vector<Formula>& cells : table.rows) {
        text += tableRow(cells, columns);
    }
    return text;
}

QString markdownOf(const std::vector<Block>& blocks) {
    QString text;
    for (const Block& block : blocks) {
        if (const auto* table = std::get_if<CardTable>(&block)) {
            text += '\n' + markdownOf(*table);
        } else if (std::holds_alternative<Paragraph>(block)) {
            text += '\n' + prose(formulaOf(block)) + '\n';
        } else if (!std::holds_alternative<Diagram>(block)) {
            text += "\n$$\n" + displayLatex(formulaOf(block)) + "\n$$\n";
        }
    }
    return text;
}

QString markdownOf(const Card& card) {
    const QString source = card.citation().isEmpty() ? "" : ", " + card.citation();
    return "\n### " + escaped(card.title + source) + '\n' + markdownOf(card.blocks);
}

QString markdownOf(const Handout::Item& item) {
    QString text = "\n**" + escaped(item.label) + "** " + prose(item.prompt) + "\n\n";
    for (const Formula& field : item.fields) {
        text += "- " + prose(field) + '\n';
    }
    return text + markdownOf(item.working);
}

QString headOf(const Handout& handout) {
    QString text = "# " + escaped(handout.title) + '\n';
    if (!handout.mark.isEmpty()) {
        text += "\n**" + escaped(handout.mark) + "**\n";
    }
    if (handout.asksName) {
        text += '\n' + escaped(Handout::tr("Name") + ' ' + QString(24, '_')) + '\n';
    }
    return handout.subtitle.isEmpty() ? text : text + '\n' + escaped(handout.subtitle) + '\n';
}

QImage imageOf(const Handout::Drawing& drawing, const Theme& theme) {
    Canvas canvas = handoutCanvas(theme);
    canvas.size = drawing.size.toSize();
    canvas.theme.bandedRegions = false;
    return canvas.image(drawing.painting(canvas.theme), 2);
}

} // namespace

QStringList addMarkdown(FileSet& files, std::span<const Handout> handouts, const Theme& theme,
                        const QString& path, const ExportProgress& progress) {
    NumberedPictures figures = NumberedPictures::figuresOf(path);
    QString text;
    for (const Handout& handout : handouts) {
        text += (text.isEmpty() ? "" : "\n---\n\n") + headOf(handout);
        int done = 0;
        for (const Handout::Section& section : handout.sections) {
            progress.reach(Handout::tr("Drawing the figures"), done++,
                           static_cast<int>(handout.sections.size()));
            text += "\n## " + escaped(section.heading) + '\n' + markdownOf(section.text);
            if (section.figure) {
                const QString picture = figures.add(files, imageOf(*section.figure, theme));
                text += "\n![" + escaped(section.heading) + "](" +
                        QUrl::toPercentEncoding(QFileInfo(picture).fileName()) + ")\n";
            }
            for (const Card& card : section.cards) {
                text += markdownOf(card);
            }
            for (const Handout::Item& item : section.items) {
                text += markdownOf(item);
            }
        }
    }
    files.add(path, text.toUtf8());
    return figures.removeRest(files);
}

} // namespace halfplane
