#pragma once

#include <QFrame>

#include <vector>

class QLineEdit;
class QScrollBar;

namespace halfplane {

class HeldInputRow;
class Session;

/// A popup with a slider, or a list of categories, for each input that the slice holds. However many they
/// are, a few rows scroll through them.
class HeldInputs : public QFrame {
    Q_OBJECT

public:
    /// It stands beside its parent, so as to leave the plot in view, and deletes itself on closing.
    HeldInputs(Session& session, QWidget& parent);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void filter();
    void fillRows();

    Session& session_;
    QLineEdit* search_;
    QScrollBar* scroll_;
    std::vector<HeldInputRow*> rows_;
    std::vector<int> columns_; ///< Those that the search finds.
    int turned_ = 0;           ///< Of the wheel, too little as yet to scroll a row.
};

} // namespace halfplane
