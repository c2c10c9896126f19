#include "ui/window/lessons/lesson_editor.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/page_view.h"
#include "ui/models/snapshot.h"
#include "ui/scene/session.h"
#include "ui/widgets/question.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/page_form.h"
#include "ui/window/lessons/prose.h"

#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {

LessonEditor::LessonEditor(LessonDraft& draft, Session& session, std::function<QString()> openView,
                           QWidget& window)
    : QDialog(&window), draft_(draft), session_(session), openView_(std::move(openView)),
      languages_(new Segmented({"English", "简体中文"})), pages_(new QListWidget),
      form_(new PageForm(session)), needPage_{form_} {
    languages_->setCurrent(LessonText::showsChinese() ? 1 : 0);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeTitleRow());
    column->addLayout(middle, 1);
    middle->addLayout(makePageColumn(), 1);
    middle->addWidget(form_, 3);
    column->addLayout(makeFileRow());

    connect(pages_, &QListWidget::currentRowChanged, this, &LessonEditor::showPage);
    connect(languages_, &Segmented::chosen, this, &LessonEditor::showPage);
    connect(form_, &PageForm::changed, this, [this](const LessonPage& page) {
        draft_.lesson.pages[pages_->currentRow()] = page;
        showState();
    });
    listPages(0);
    resize(QSize(880, 600) * currentTheme().scale);
}

QLayout* LessonEditor::makeTitleRow() {
    auto* title = new QLineEdit(draft_.lesson.title.*language());
    title->setAccessibleName(tr("The lesson's title"));
    title->setPlaceholderText(title->accessibleName());
    title->setMaxLength(200);
    connect(title, &QLineEdit::textEdited, this, [this](const QString& text) {
        draft_.lesson.title.*language() = text;
        showState();
    });
    connect(languages_, &Segmented::chosen, title,
            [this, title] { title->setText(draft_.lesson.title.*language()); });
    languages_->setAccessibleName(tr("Language of the texts"));
    languages_->setToolTip(tr("One language is enough: students see the other where theirs is missing."));
    languages_->setPadding(10);
    auto* row = new QHBoxLayout;
    row->addWidget(title, 1);
    addButton(*row, tr("Recap…"), [this] { editRecap(); });
    row->addWidget(languages_);
    return row;
}

QLayout* LessonEditor::makePageColumn() {
    pages_->setAccessibleName(tr("Pages"));
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout;
    addButton(*column, tr("Add the window's scene"), [this] { addPage(); })->setObjectName("primary");
    column->addWidget(pages_, 1);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    needPage_ << addButton(*row, tr("Up"), [this] { movePage(-1); })
              << addButton(*row, tr("Down"), [this] { movePage(1); })
              << addButton(*row, tr("Remove"), [this] { removePage(); })
              << addButton(*column, tr("Replace its scene"), [this] {
                     takeScene(draft_.lesson.pages[pages_->currentRow()]);
                     showPage();
                 });
    needPage_.last()->setToolTip(
        tr("Give this page the scene, the step and the tab that the window shows now."));
    return column;
}

QLayout* LessonEditor::makeFileRow() {
    auto* row = new QHBoxLayout;
    needPage_ << addButton(*row, tr("Show in the window"), [this] {
        Course::of(session_).preview(draft_.lesson, pages_->currentRow(), draft_.path);
    });
    row->addStretch();
    needPage_ << addButton(*row, tr("New lesson"), [this] { emit newAsked(); })
              << addButton(*row, tr("Save as…"), [this] { emit saveAsAsked(); });
    QPushButton* save = addButton(*row, tr("Save"), [this] { emit saveAsked(); });
    save->setShortcut(QKeySequence::Save);
    needPage_ << save;
    addButton(*row, tr("Close"), [this] { close(); });
    return row;
}

QPushButton* LessonEditor::addButton(QBoxLayout& layout, const QString& text,
                                     const std::function<void()>& action) {
    QPushButton* button = plainButton(text);
    button->setAutoDefault(false); // Enter in a title must not add a page
    connect(button, &QPushButton::clicked, this, action);
    layout.addWidget(button);
    return button;
}

void LessonEditor::editRecap() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Recap"));
    Lesson& lesson = draft_.lesson;
    auto* preview = new Prose(lesson.recap.*language());
    const TextFields fields{language(), [this, preview] {
                                preview->setText(draft_.lesson.recap.*language());
                                showState();
                            }};
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(fields.prose(tr("What the lesson taught, shown after its last page"), lesson.recap), 1);
    column->addWidget(preview);
    column->addWidget(fields.line(tr("The chapter that the lesson belongs to"), lesson.chapter));
    column->setAlignment(addButton(*column, tr("Done"), [dialog] { dialog->accept(); }), Qt::AlignRight);
    dialog->resize(QSize(460, 340) * currentTheme().scale);
    dialog->open();
}

void LessonEditor::addPage() {
    if (draft_.lesson.pageCount() >= maxLessonPages) {
        showError(*this, tr("A lesson holds at most %1 pages.").arg(maxLessonPages));
        return;
    }
    LessonPage page;
    if (pages_->currentRow() >= 0) {
        page.controls = draft_.lesson.pages.at(pages_->currentRow()).controls;
        page.show = draft_.lesson.pages.at(pages_->currentRow()).show;
    }
    takeScene(page);
    const int row = pages_->currentRow() + 1;
    draft_.lesson.pages.insert(row, page);
    listPages(row);
    form_->setFocus();
}

void LessonEditor::takeScene(LessonPage& page) const {
    page.start = snapshotOf(session_);
    page.view = openView_();
    takeLayoutFromScene(page);
    if (page.place == LessonPage::Place::Panel && page.view != LessonPage().view &&
        !page.shows(part::panel)) {
        page.show << part::panel;
    }
    page.byPhase = session_.player().stride() == Player::Stride::Phase;
    page.claims = {}; // they were about the old scene
}

void LessonEditor::removePage() {
    const int row = pages_->currentRow();
    const auto remove = [this, row] {
        draft_.lesson.pages.removeAt(row);
        listPages(row);
    };
    ask(*this, tr("Remove page %1 and its text?").arg(row + 1),
        {{tr("Remove"), QMessageBox::DestructiveRole, remove},
         {tr("Cancel"), QMessageBox::RejectRole, [] {}}});
}

void LessonEditor::movePage(int by) {
    const int to = pages_->currentRow() + by;
    if (to >= 0 && to < draft_.lesson.pageCount()) {
        draft_.lesson.pages.move(pages_->currentRow(), to);
        listPages(to);
    }
}

void LessonEditor::listPages(int current) {
    {
        const QSignalBlocker blocker(pages_);
        pages_->clear();
        pages_->addItems(QStringList(draft_.lesson.pageCount(), QString()));
        pages_->setCurrentRow(std::min(current, pages_->count() - 1));
    }
    showPage();
}

void LessonEditor::showPage() {
    const int row = pages_->currentRow();
    form_->setPage(draft_.lesson.pages.value(row), language());
    for (QWidget* widget : std::as_const(needPage_)) {
        widget->setEnabled(row >= 0);
    }
    showState();
}

void LessonEditor::showState() {
    for (int row = 0; row < pages_->count(); ++row) {
        const LessonPage& page = draft_.lesson.pages.at(row);
        pages_->item(row)->setText(QString("%1. %2").arg(row + 1).arg(
            page.title.empty() ? page.start.scene.name : page.title.shown()));
    }
    setWindowTitle((draft_.path.isEmpty() ? tr("Write a Lesson") : QFileInfo(draft_.path).fileName()) +
                   "[*]");
    setWindowModified(draft_.modified());
    emit changed();
}

QString LessonText::* LessonEditor::language() const {
    return languages_->current() == 1 ? &LessonText::zh : &LessonText::en;
}

} // namespace halfplane
