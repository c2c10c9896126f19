#pragma once

#include <QStringList>

#include <vector>

namespace halfplane {

/// The pages of docs/, as they are built into the program.
struct ManualPage {
    /// A heading, and the text up to the next one.
    struct Section {
        QString title;
        QString anchor; ///< As GitHub makes it, so that the same links work there and here.
        QString text;
    };

    QString file; ///< "window.md"
    QString markdown;
    std::vector<Section> sections; ///< The first has the page's title.

    const QString& title() const { return sections.front().title; }
};

/// In reading order: the window first, and the developers' pages last.
const std::vector<ManualPage>& manualPages();

QString anchorOf(const QString& heading);

struct ManualHit {
    const ManualPage* page = nullptr;
    const ManualPage::Section* section = nullptr;
};

/// The sections that hold every word of the query, those about it first.
std::vector<ManualHit> searchManual(const QString& query);

} // namespace halfplane
