#include "ui/models/diagram_panel.h"
#include "ui/models/rbf/diagram.h"
#include "ui/models/rbf/overlay.h"
#include "ui/models/rbf/presenter.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

class RbfPictures : public Pictures {
    Q_DECLARE_TR_FUNCTIONS(RbfPresenter)

public:
    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double /*glide*/) const override {
        addRbfOverlay(overlay, showing, viewport, theme);
    }

    void moveHandle(Scene& scene, const Showing& showing, const std::vector<Vec2>& handles,
                    int moved) const override {
        placeCentre(scene, showing, moved, handles.at(moved));
    }

    QString handleEdit(const Showing& /*showing*/, int /*moved*/) const override {
        return tr("Move a centre");
    }

    std::vector<ViewControl> viewControls(const Frame& /*frame*/) const override {
        return {{rbfUnitsKey, tr("Centres and widths"), {}, 1}};
    }

    ChartSpec chart(const Frame& frame) const override {
        return {.title = tr("Error"),
                .stepTitle = frame.stepsPerEpoch > 0 ? tr("epoch") : tr("step"),
                .stepsPerUnit = static_cast<double>(std::max<Step>(1, frame.stepsPerEpoch)),
                .series = {{.measure = 0, .name = tr("training error E")}},
                .logarithmic = true};
    }

    std::vector<ModelView> views() const override {
        return {{.id = "network",
                 .title = tr("Network"),
                 .figure = [] { return rbfDiagram; },
                 .widget = [](Session& session) { return new DiagramPanel(session, rbfDiagram); },
                 .applies = [](const Frame&) { return true; }}};
    }
};

} // namespace

const Pictures& rbfPictures() {
    static const RbfPictures part;
    return part;
}

} // namespace halfplane
