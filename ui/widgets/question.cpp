#include "ui/widgets/question.h"

#include <QPushButton>

namespace halfplane {

void ask(QWidget& window, const QString& question, const QList<Reply>& replies) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Halfplane", {}, QMessageBox::NoButton, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.text, reply.role);
        if (!box->defaultButton()) {
            box->setDefaultButton(button);
        }
        // Queued, so that the box is gone before the next one opens or the window closes.
        QObject::connect(button, &QPushButton::clicked, &window, reply.then, Qt::QueuedConnection);
    }
    box->open();
}

} // namespace halfplane
