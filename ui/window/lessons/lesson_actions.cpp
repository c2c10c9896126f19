#include "ui/window/lessons/lesson_actions.h"

#include "ui/files/output_check.h"
#include "ui/files/read_file.h"
#include "ui/files/recovery.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/progress.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/question.h"
#include "ui/widgets/style.h"
#include "ui/window/files/changed_file.h"
#include "ui/window/lessons/course_menu.h"

#include <QEvent>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>

namespace halfplane {
namespace {

/// Empty if the file has changed since the lesson was read from it.
QByteArray fingerprintIfHolding(const QString& path, const Lesson& lesson) {
    try {
        return !path.isEmpty() && lessonFromBytes(readFile(path)) == lesson ? fingerprintOf(path)
                                                                            : QByteArray();
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

LessonActions::LessonActions(Session& session, QMainWindow& window, std::function<QString()> openView)
    : QObject(&window), session_(session), course_(Course::of(session)), window_(window),
      openView_(std::move(openView)) {
    recoveryDue_.setSingleShot(true);
    recoveryDue_.setInterval(1000);
    connect(&recoveryDue_, &QTimer::timeout, this, &LessonActions::keepForRecovery);
    window.installEventFilter(this);
}

void LessonActions::offerRecovery() {
    recovery_ = std::make_shared<RecoveryFile>(lessonFormat);
    Lesson lesson;
    const std::shared_ptr<RecoveryFile> left = RecoveryFile::claimAbandoned(
        lessonFormat, [&](const QByteArray& bytes) { lesson = lessonFromBytes(bytes); });
    if (!left) {
        return;
    }
    const Then restore = [this, left, lesson] {
        recovery_ = left;
        draft_ = {lesson};
        openEditor();
    };
    ask(window_, tr("Halfplane ended before the lesson that you were writing was saved. Restore it?"),
        {{tr("Restore"), QMessageBox::AcceptRole, restore},
         {tr("Discard"), QMessageBox::DestructiveRole, [left] { left->clear(); }},
         {tr("Later"), QMessageBox::RejectRole, [] {}}});
}

void LessonActions::keepForRecovery() {
    if (recovery_ && draft_.modified()) {
        recovery_->keep([lesson = draft_.lesson] { return lessonToBytes(lesson); });
    } else if (recovery_) {
        recovery_->clear();
    }
}

void LessonActions::addActionsTo(QMenu& menu) {
    CourseMenu::addTo(menu, course_);
    menu.addSeparator();
    addPageActionsTo(menu);
    menu.addSeparator();
    addWritingActionsTo(menu);
    menu.addSeparator();
    menu.addAction(tr("&Forget My Progress…"), this, &LessonActions::offerToForget);
}

void LessonActions::offerToForget() {
    const Then forget = [this] {
        forgetAllProgress();
        course_.restartLesson();
    };
    ask(window_, tr("Forget the ticks and the answers of all lessons?"),
        {{tr("Forget"), QMessageBox::DestructiveRole, forget},
         {tr("Cancel"), QMessageBox::RejectRole, [] {}}});
}

void LessonActions::addPageActionsTo(QMenu& menu) {
    const QList<QAction*> actions{
        menu.addAction(tr("&Next Page"), Qt::CTRL | Qt::Key_PageDown, &course_, &Course::goOn),
        menu.addAction(tr("&Previous Page"), Qt::CTRL | Qt::Key_PageUp, &course_, &Course::previousPage),
        menu.addAction(tr("&Start the Lesson Again"), &course_, &Course::restartLesson),
        menu.addAction(tr("&Leave the Lesson"), &course_, &Course::leave),
        menu.addAction(tr("Leave and &Keep This Scene"), &course_, &Course::leaveWithScene),
        menu.addAction(tr("&Edit This Lesson…"), this, [this] {
            const bool isDraft = !draft_.lesson.pages.isEmpty() && course_.lesson() == draft_.lesson;
            isDraft ? openEditor() : write(course_.lesson(), course_.path());
        })};
    const auto refresh = [this, actions] {
        for (QAction* action : actions) {
            action->setVisible(course_.active());
        }
    };
    connect(&course_, &Course::pageChanged, &menu, refresh);
    refresh();
}

void LessonActions::addWritingActionsTo(QMenu& menu) {
    menu.addAction(tr("&Open a Lesson…"), this, [this] {
        const QString filter = tr("Halfplane lessons (*.%1);;All files (*)").arg(lessonFormat);
        chooseFileToOpen(window_, filter, [this](const QString& path) {
            try {
                course_.start(lessonFromBytes(readFile(path)), {}, path);
                addRecentFile(path);
            } catch (const FileError& error) {
                showError(window_, inFile(path, error));
            }
        });
    });
    menu.addAction(tr("&Write a Lesson…"), this, &LessonActions::openEditor);
    menu.addAction(tr("&Add This Scene as a Page…"), Qt::CTRL | Qt::Key_L, this, [this] {
        openEditor();
        editor_->addPage();
    });
}

bool LessonActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LanguageChange && course_.active()) {
        QMetaObject::invokeMethod(&course_, &Course::followLanguage, Qt::QueuedConnection);
    }
    if (event->type() == QEvent::LanguageChange && editor_) {
        delete editor_;
        QMetaObject::invokeMethod(this, &LessonActions::openEditor, Qt::QueuedConnection);
    }
    if (event->type() != QEvent::Close || !draft_.modified()) {
        return QObject::eventFilter(watched, event);
    }
    event->ignore();
    confirmDiscarding([this] {
        delete editor_;
        draft_.lesson = draft_.saved;
        keepForRecovery();
        window_.close();
    });
    return true;
}

void LessonActions::write(const Lesson& lesson, const QString& path) {
    confirmDiscarding([=, this] {
        delete editor_;
        draft_ = {lesson, lesson, path, fingerprintIfHolding(path, lesson)};
        draft_.lesson.id.clear();
        draft_.saved.id.clear();
        keepForRecovery();
        openEditor();
    });
}

void LessonActions::openEditor() {
    if (!editor_) {
        editor_ = new LessonEditor(draft_, session_, openView_, window_);
        editor_->setAttribute(Qt::WA_DeleteOnClose);
        connect(editor_, &LessonEditor::changed, this, [this] {
            if (!recoveryDue_.isActive()) {
                recoveryDue_.start();
            }
        });
        connect(editor_, &LessonEditor::saveAsked, this, [this] { save({}); });
        connect(editor_, &LessonEditor::saveAsAsked, this, [this] { saveAs({}); });
        // Queued, since it deletes the editor.
        connect(editor_, &LessonEditor::newAsked, this, [this] { write({}, {}); }, Qt::QueuedConnection);
    }
    editor_->show();
    editor_->raise();
    editor_->activateWindow();
}

void LessonActions::save(const Then& then) {
    if (draft_.path.isEmpty()) {
        saveAs(then);
        return;
    }
    saveUnlessChanged(
        front(), draft_.path, draft_.fingerprint, [=, this] { saveTo(draft_.path, then); },
        [=, this] { saveAs(then); });
}

void LessonActions::saveAs(const Then& then) {
    const QString title = draft_.lesson.title.empty() ? tr("Lesson") : draft_.lesson.title.shown();
    const auto saveToChosen = [this, then](const QString& path, int /*type*/) {
        try {
            OutputCheck().addDocument(path, lessonFormat);
        } catch (const FileError& error) {
            showError(front(), error.message());
            return;
        }
        saveTo(path, then);
    };
    chooseFileToSave(front(), tr("Save the Lesson"),
                     draft_.path.isEmpty() ? title : QFileInfo(draft_.path).completeBaseName(),
                     {{tr("Halfplane lessons"), lessonFormat}}, saveToChosen);
}

void LessonActions::saveTo(const QString& path, const Then& then) {
    try {
        saveLesson(path, draft_.lesson);
    } catch (const FileError& error) {
        showError(front(), error.message());
        return;
    }
    draft_.saved = draft_.lesson;
    draft_.path = path;
    draft_.fingerprint = fingerprintOf(path);
    keepForRecovery();
    addRecentFile(path);
    if (editor_) {
        editor_->showState();
    }
    if (then) {
        QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
    }
}

void LessonActions::confirmDiscarding(const Then& then) {
    if (!draft_.modified()) {
        then();
        return;
    }
    ask(window_, tr("Save the lesson that you are writing?"),
        {{tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
         {tr("Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole, [] {}}});
}

QWidget& LessonActions::front() const {
    return editor_ ? *static_cast<QWidget*>(editor_) : window_;
}

} // namespace halfplane
