#pragma once

#include "core/network/architecture.h"
#include "ui/models/diagram_panel.h"

#include <array>

class QLabel;
class QPushButton;

namespace halfplane {

/// The BP network's diagram, with buttons that add and remove layers and units.
class NetworkPanel : public DiagramPanel {
    Q_DECLARE_TR_FUNCTIONS(NetworkPanel)

public:
    explicit NetworkPanel(Session& session);

    /// The table of weights is always in the tab, and on the stage only if it is asked for.
    static bool wantsTable(const View& view);

private:
    struct Buttons {
        QPushButton* fewer = nullptr;
        QPushButton* more = nullptr;
    };

    /// The units of each hidden layer, with the edits that no frame shows yet.
    std::vector<int> layers() const;
    void setLayers(const QString& description, const std::vector<int>& layers);
    void changeLayers(int by);
    void changeUnits(int layer, int by);
    void refresh();

    QLabel* count_;
    Buttons layerButtons_;
    std::array<Buttons, maxHiddenLayers> unitButtons_;
};

} // namespace halfplane
