#pragma once

#include <QObject>

#include <array>

class QPushButton;

namespace halfplane {

enum class Fold { Points, Options, Details };

/// Which of the window's deeper parts the user has opened. It outlives a workspace.
class Folds : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    bool isOpen(Fold fold) const { return open_.at(static_cast<std::size_t>(fold)); }
    void setOpen(Fold fold, bool open);

    /// Takes them as the user left them, and remembers each change from now on.
    void recall();

    /// Puts the welcome in the details' place, unless the user has opened those before.
    void welcome();
    bool welcoming() const { return welcoming_; }

    /// A line with an arrow that opens and closes the fold.
    QPushButton* makeToggle(Fold fold, const QString& caption);

signals:
    void changed();

private:
    std::array<bool, 3> open_{false, false, true};
    bool remembers_ = false;
    bool welcoming_ = false;
};

} // namespace halfplane
