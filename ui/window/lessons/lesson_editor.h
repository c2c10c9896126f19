#pragma once

#include "ui/lessons/lesson.h"

#include <QDialog>

class QBoxLayout;
class QListWidget;

namespace halfplane {

class PageForm;
class Segmented;
class Session;

/// A lesson that is being written.
struct LessonDraft {
    Lesson lesson;
    Lesson saved;
    QString path;           ///< Empty until it has been saved.
    QByteArray fingerprint; ///< Of that file, when it held `saved`.

    bool modified() const { return !lesson.pages.isEmpty() && lesson != saved; }
};

/// A window beside the main one, where a teacher puts scenes in order as pages. Every change goes straight
/// into the draft, so closing it loses nothing.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(LessonDraft& draft, Session& session, std::function<QString()> openView, QWidget& window);

    /// The window's scene, position and open tab, after the current page.
    void addPage();
    void showState();

signals:
    void changed();
    void saveAsked();
    void saveAsAsked();
    void newAsked();

private:
    QLayout* makeTitleRow();
    QLayout* makePageColumn();
    QLayout* makeFileRow();
    QPushButton* addButton(QBoxLayout& layout, const QString& text, const std::function<void()>& action);
    void editRecap();
    void takeScene(LessonPage& page) const;
    void removePage();
    void movePage(int by);
    void listPages(int current);
    void showPage();
    QString LessonText::* language() const;

    LessonDraft& draft_;
    Session& session_;
    std::function<QString()> openView_;
    Segmented* languages_;
    QListWidget* pages_;
    PageForm* form_;
    QList<QWidget*> needPage_;
};

} // namespace halfplane
