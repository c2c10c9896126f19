#pragma once

#include <QFrame>

class QAbstractButton;
class QButtonGroup;

namespace halfplane {

/// A row of choices of which one is on.
class Segmented : public QFrame {
    Q_OBJECT

public:
    explicit Segmented(const QStringList& labels = {}, QWidget* parent = nullptr);

    /// Keeps the choice if it still exists.
    void setLabels(const QStringList& labels);
    /// The least room on each side of a label.
    void setPadding(int pixels);

    int current() const;
    /// Emits nothing. With −1, none is on.
    void setCurrent(int index);
    QAbstractButton* button(int index) const;

signals:
    /// By the user.
    void chosen(int index);

private:
    void fitButtons();

    QButtonGroup* group_;
    QStringList labels_;
    int padding_ = 3;
};

} // namespace halfplane
