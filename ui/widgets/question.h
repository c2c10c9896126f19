#pragma once

#include <QMessageBox>

#include <functional>

namespace halfplane {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> then;
};

/// Returns at once. The first answer is the default.
void ask(QWidget& window, const QString& question, const QList<Answer>& answers);

} // namespace halfplane
