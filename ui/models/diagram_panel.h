#pragma once

#include "ui/figures/figure.h"

#include <QCoreApplication>
#include <QFrame>

class QBoxLayout;

namespace halfplane {

class FigureWidget;
class Session;

/// A card with a network diagram. On the stage, it has a row of controls.
class DiagramPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(DiagramPanel)

public:
    /// At 0 this setting takes the controls away, for a lesson that is not about them.
    static constexpr auto controlsKey = "network.controls";

    DiagramPanel(Session& session, FigureMaker maker);

    static bool isStaged(const View& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

    Session& session() const { return session_; }
    FigureWidget& diagram() const { return *diagram_; }
    QBoxLayout& controls() const { return *controls_; }
    bool hasControls() const;
    /// At the right end of the controls.
    void addSwitch(const char* key, const QString& label, const QString& help);

private:
    void showControls();

    Session& session_;
    FigureWidget* diagram_;
    QBoxLayout* controls_;
};

} // namespace halfplane
