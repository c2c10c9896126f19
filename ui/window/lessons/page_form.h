#pragma once

#include "ui/window/lessons/prediction_form.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace halfplane {

class Prose;
class Segmented;
class Session;

/// The fields of one page, in one language: its text, its prediction, its task, and what it shows.
class PageForm : public QWidget {
    Q_OBJECT

public:
    explicit PageForm(Session& session, QWidget* parent = nullptr);

    void setPage(const LessonPage& page, QString LessonText::* language);

signals:
    void changed(const halfplane::LessonPage& page);

private:
    void addTextFields(QBoxLayout& column);
    void addPredictionFields(QBoxLayout& column);
    /// Those that suit the model on show.
    QList<std::pair<QString, Condition>> usualGoals() const;
    void addTaskFields(QBoxLayout& column);
    void addShownFields(QBoxLayout& column);
    void showSection();
    void commit();
    void showPreview();

    Session& session_;
    Segmented* sections_;
    QWidget* fields_ = nullptr;
    Prose* preview_;
    QScrollArea* previewPane_;
    TextFields make_;
    // The page has a prediction or a task only while something is typed into these two.
    LessonPage page_;
    PredictionDraft prediction_;
    LessonTask task_;
};

} // namespace halfplane
