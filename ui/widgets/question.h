#pragma once

#include <QMessageBox>

#include <functional>

namespace halfplane {

struct Reply {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> then;
};

/// Returns at once. The first reply is the default.
void ask(QWidget& window, const QString& question, const QList<Reply>& replies);

} // namespace halfplane
