#pragma once

#include "ui/window/lessons/lesson_editor.h"

#include <QPointer>
#include <QTimer>

class QMainWindow;
class QMenu;

namespace halfplane {

class Course;
class RecoveryFile;

/// The Lessons menu, and the lesson that a teacher is writing, which it never drops without asking.
class LessonActions : public QObject {
    Q_OBJECT

public:
    /// `openView` names the tab that is open.
    LessonActions(Session& session, QMainWindow& window, std::function<QString()> openView);

    void addActionsTo(QMenu& menu);

    /// From now on, unsaved pages are kept against a crash. Offers those that a crash left behind.
    void offerRecovery();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Then = std::function<void()>;

    void addPageActionsTo(QMenu& menu);
    void addWritingActionsTo(QMenu& menu);
    void offerToForget();
    void write(const Lesson& lesson, const QString& path);
    void openEditor();
    void save(const Then& then);
    void saveAs(const Then& then);
    void saveTo(const QString& path, const Then& then);
    void confirmDiscarding(const Then& then);
    void keepForRecovery();
    QWidget& front() const;

    Session& session_;
    Course& course_;
    QMainWindow& window_;
    std::function<QString()> openView_;
    LessonDraft draft_;
    QPointer<LessonEditor> editor_;
    std::shared_ptr<RecoveryFile> recovery_;
    QTimer recoveryDue_;
};

} // namespace halfplane
