#include "ui/window/manual/manual.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>
#include <map>

namespace halfplane {
namespace {

ManualPage readPage(const QString& name) {
    QFile file(":/manual/" + name);
    ManualPage page{name, file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString()};
    QTextDocument document;
    document.setMarkdown(page.markdown);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 || page.sections.empty()) {
            page.sections.push_back({block.text(), anchorOf(block.text())});
        } else {
            page.sections.back().text += block.text() + '\n';
        }
    }
    return page;
}

std::vector<ManualPage> readPages() {
    const QStringList first{"window",      "running",    "explanations", "views",   "lessons", "practice",
                            "teaching",    "perceptron", "network",      "rbf",     "svm",     "defaults",
                            "many-inputs", "regression", "theory",       "testing", "files",   "export"};
    const QStringList last{"install", "library", "performance", "architecture"};
    QStringList names = QDir(":/manual").entryList({"*.md"}, QDir::Files, QDir::Name);
    std::ranges::sort(names, {}, [&](const QString& name) {
        const QString stem = name.chopped(3);
        return std::pair(first.contains(stem) ? first.indexOf(stem) : first.size() + 1 + last.indexOf(stem),
                         name);
    });
    std::vector<ManualPage> pages;
    std::ranges::transform(names, std::back_inserter(pages), readPage);
    return pages;
}

} // namespace

const std::vector<ManualPage>& manualPages() {
    static const std::vector<ManualPage> pages = readPages();
    return pages;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression marks(R"([^\p{L}\p{Nd}_ -])");
    return heading.toLower().remove(marks).replace(' ', '-');
}

std::vector<ManualHit> searchManual(const QString& query) {
    constexpr qsizetype headingWeight = 20;
    const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
    std::multimap<qsizetype, ManualHit, std::greater<>> ranked;
    for (const ManualPage& page : manualPages()) {
        for (const ManualPage::Section& section : page.sections) {
            qsizetype score = 0;
            const auto occurs = [&](const QString& word) {
                const qsizetype count = headingWeight * section.title.count(word, Qt::CaseInsensitive) +
                                        section.text.count(word, Qt::CaseInsensitive);
                score += count;
                return count > 0;
            };
            if (!words.isEmpty() && std::ranges::all_of(words, occurs)) {
                ranked.emplace(score, ManualHit{&page, &section});
            }
        }
    }
    std::vector<ManualHit> hits;
    hits.reserve(ranked.size());
    for (const auto& [score, hit] : ranked) {
        hits.push_back(hit);
    }
    return hits;
}

} // namespace halfplane
