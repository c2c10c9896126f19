#include "ui/explain/latex.h"
#include "ui/export/companions.h"
#include "ui/export/solution/solution.h"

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

QString markdownOf(const Card& card) {
    const QString number = card.equationNumber.isEmpty() ? "" : " (" + card.equationNumber + ')';
    QString text = "\n### " + escaped(card.title + number) + '\n';
    for (const Block& block : card.blocks) {
        if (const auto* table = std::get_if<CardTable>(&block)) {
            text += '\n' + markdownOf(*table);
        } else if (std::holds_alternative<Paragraph>(block)) {
            text += '\n' + prose(formulaOf(block)) + '\n';
        } else if (!std::holds_alternative<Diagram>(block)) {
            text += "\n$$\n" + formulaOf(block).toLatex() + "\n$$\n";
        }
    }
    return text;
}

} // namespace

QStringList saveMarkdown(const Solution& solution, const Theme& theme, const QString& path,
                         const ExportProgress& progress) {
    const Page page = pageFor({720, 600}, theme);
    FileSet files;
    NumberedPictures figures = NumberedPictures::figuresOf(path);
    QString text = "# " + escaped(solution.title) + "\n\n" + escaped(solution.parameters) + '\n';
    const auto count = static_cast<int>(solution.sections.size());
    for (int index = 0; index < count; ++index) {
        progress.reach(Solution::tr("Drawing the figures"), index, count);
        const Solution::Section& section = solution.sections[index];
        text += QString(section.startsPage ? "\n---\n" : "") + "\n## " + escaped(section.heading) + '\n';
        if (!section.sentence.isEmpty()) {
            text += '\n' + escaped(section.sentence) + '\n';
        }
        if (section.figure) {
            const QString picture = figures.add(files, renderPicture(*section.figure, "plot", page));
            text += "\n![" + escaped(section.heading) + "](" +
                    QUrl::toPercentEncoding(QFileInfo(picture).fileName()) + ")\n";
        }
        for (const Card& card : section.cards) {
            text += markdownOf(card);
        }
    }
    files.add(path, text.toUtf8());
    QStringList notes = figures.removeRest(files);
    files.commit();
    return notes;
}

} // namespace halfplane
