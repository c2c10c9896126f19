#include "ui/widgets/question.h"

#include <QPushButton>

namespace halfplane {

void ask(QWidget& window, const QString& question, const QList<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Halfplane", {}, QMessageBox::NoButton, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (!box->defaultButton()) {
            box->setDefaultButton(button);
        }
        // Queued, so that the box is gone before the next one opens or the window closes.
        QObject::connect(button, &QPushButton::clicked, &window, answer.then, Qt::QueuedConnection);
    }
    box->open();
}

} // namespace halfplane
