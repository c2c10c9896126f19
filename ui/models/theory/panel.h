#pragma once

#include "ui/models/presenter.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QPushButton;

namespace halfplane {

class FigureWidget;

/// A view's tab: a card of figures and rows of controls, which follow the session.
class TheoryPanel : public QFrame {
public:
    explicit TheoryPanel(Session& session);
    ~TheoryPanel() override;

    Session& session() const { return session_; }

    /// A figure that scrolls comes with the widget that holds it.
    void addFigure(FigureWidget* figure, const QString& name, QWidget* holder = nullptr);
    /// Controls go into the latest row.
    QBoxLayout& addRow();
    /// A list whose choice is `read` from the session, and written to a setting as its index.
    QComboBox& addChoice(const std::string& key, const QString& name, const QStringList& labels,
                         const std::function<int(const Showing&)>& read);
    QPushButton& addButton(const QString& label, const std::function<void()>& action);
    /// A button that sets options of the model, as one step of undo.
    QPushButton& addSetUp(const QString& label, const OptionValues& options);

    /// Calls `update` now, and whenever the frame or the view changes.
    void follow(const std::function<void(const Showing&)>& update);

    /// Keeps this setting at 1 while the tab is open and takes it away afterwards, for the plot to see.
    void announceAs(std::string key);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Session& session_;
    QBoxLayout* column_;
    QBoxLayout* row_ = nullptr;
    std::string openKey_;
};

} // namespace halfplane
