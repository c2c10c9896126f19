#include "ui/window/manual/manual_window.h"

#include "ui/widgets/style.h"
#include "ui/window/manual/manual.h"
#include "ui/window/manual/manual_style.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBrowser>
#include <QTreeWidget>

#include <algorithm>

namespace halfplane {
namespace {

QString placeOf(const QTreeWidgetItem& item) {
    return item.data(0, Qt::UserRole).toString();
}

QTreeWidgetItem* makeEntry(const QString& text, const ManualPage& page, const ManualPage::Section& section) {
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, Qt::UserRole,
                  &section == &page.sections.front() ? page.file : page.file + '#' + section.anchor);
    item->setToolTip(0, plainToolTip(text));
    return item;
}

const ManualPage* pageAt(const QString& place) {
    const auto found = std::ranges::find(manualPages(), place.section('#', 0, 0), &ManualPage::file);
    return found == manualPages().end() ? nullptr : &*found;
}

} // namespace

void ManualWindow::openBeside(QWidget& window) {
    auto* manual = window.findChild<ManualWindow*>();
    if (!manual) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& window)
    : QDialog(&window), search_(new QLineEdit), list_(new QTreeWidget), page_(new QTextBrowser),
      back_(plainButton("‹", {}, tr("Back to the last page"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    resize((QSize(1040, 760) * currentTheme().scale).boundedTo(window.size()));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->setAccessibleName(tr("Page"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidebar());
    row->addWidget(page_, 1);

    connect(page_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(back_, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(search_, &QLineEdit::returnPressed, this,
            [this] { list_->setCurrentItem(list_->topLevelItem(0)); });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !placeOf(*item).isEmpty()) {
            follow(placeOf(*item));
        }
    });
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Back, this, [this] { goBack(); });
    fillList();
    showPlace();
    search_->setFocus();
}

void ManualWindow::changeEvent(QEvent* event) {
    if (isThemeChange(*event) && isVisible()) {
        showPlace();
    }
    QDialog::changeEvent(event);
}

QWidget* ManualWindow::makeSidebar() {
    back_->setAccessibleName(back_->toolTip());
    back_->setAutoDefault(false);
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    list_->setObjectName("contents");
    list_->setAccessibleName(tr("Contents"));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setIndentation(14);

    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(qRound(270 * currentTheme().scale));
    auto* top = new QHBoxLayout;
    top->addWidget(back_);
    top->addWidget(search_, 1);
    auto* column = new QVBoxLayout(sidebar);
    column->addLayout(top);
    column->addWidget(list_, 1);
    return sidebar;
}

void ManualWindow::follow(const QUrl& link) {
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
        return;
    }
    const QString file = link.path().isEmpty() ? trail_.last().place.section('#', 0, 0) : link.path();
    if (pageAt(file)) {
        trail_.last().scroll = page_->verticalScrollBar()->value();
        trail_.append({link.hasFragment() ? file + '#' + link.fragment(QUrl::FullyDecoded) : file});
        showPlace();
    }
}

void ManualWindow::goBack() {
    if (trail_.size() > 1) {
        trail_.removeLast();
        showPlace();
    }
}

void ManualWindow::showPlace() {
    const auto [place, scroll] = trail_.last();
    page_->document()->setDefaultFont(currentTheme().font(15));
    page_->setMarkdown(pageAt(place)->markdown);
    styleManualPage(*page_->document(), currentTheme());
    page_->document()->size(); // lays all of it out, so that the scroll bar has its range
    page_->verticalScrollBar()->setValue(std::max(0, scroll));
    if (scroll < 0 && place.contains('#')) {
        page_->scrollToAnchor(place.section('#', 1));
    }
    back_->setEnabled(trail_.size() > 1);
    markPlace();
    markWords();
}

void ManualWindow::fillList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    if (search_->text().trimmed().isEmpty()) {
        for (const ManualPage& page : manualPages()) {
            QTreeWidgetItem* entry = makeEntry(page.title(), page, page.sections.front());
            for (std::size_t index = 1; index < page.sections.size(); ++index) {
                entry->addChild(makeEntry(page.sections[index].title, page, page.sections[index]));
            }
            list_->addTopLevelItem(entry);
        }
        markPlace();
    } else {
        for (const auto& [page, section] : searchManual(search_->text())) {
            const bool whole = section == &page->sections.front();
            list_->addTopLevelItem(
                makeEntry(whole ? page->title() : page->title() + " › " + section->title, *page, *section));
        }
        if (list_->topLevelItemCount() == 0) {
            (new QTreeWidgetItem(list_, {tr("Nothing found.")}))->setDisabled(true);
        }
    }
    markWords();
}

/// The contents list the sections of the open page only.
void ManualWindow::markPlace() {
    const QSignalBlocker quiet(list_);
    const QString& place = trail_.last().place;
    list_->setCurrentItem(nullptr);
    for (QTreeWidgetItemIterator item(list_); *item; ++item) {
        (*item)->setExpanded(placeOf(**item) == pageAt(place)->file);
        if (placeOf(**item) == place) {
            list_->setCurrentItem(*item);
        }
    }
}

void ManualWindow::markWords() {
    QTextCharFormat lit;
    lit.setBackground(currentTheme().lit);
    QList<QTextEdit::ExtraSelection> marks;
    const QTextDocument& text = *page_->document();
    for (const QString& word : search_->text().simplified().split(' ', Qt::SkipEmptyParts)) {
        const bool everywhere = word.size() == 1 && word.front().unicode() < 128;
        for (QTextCursor found = text.find(word); !everywhere && !found.isNull();
             found = text.find(word, found)) {
            marks.append({found, lit});
        }
    }
    page_->setExtraSelections(marks);
}

} // namespace halfplane
