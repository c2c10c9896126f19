#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace halfplane {

class PromptLabel;
class Practice;
struct Marking;

/// The open question with its field and its verdict; after the last one, the way on.
class QuestionBox : public QFrame {
    Q_OBJECT

public:
    explicit QuestionBox(Practice& practice);

    /// As if the text had been typed and checked.
    void submit(const QString& text);
    void takeFocus();

private:
    void showQuestion();
    void showRefusal(const Marking& marking);
    void showTyped();
    void setRemark(const QString& text, const QString& style);

    Practice& practice_;
    QLabel* heading_;
    PromptLabel* prompt_;
    QWidget* answering_;
    PromptLabel* symbol_;
    QLineEdit* field_;
    QLabel* remark_;
    QPushButton* next_;
};

} // namespace halfplane
