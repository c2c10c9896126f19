#include "ui/models/network/focus.h"
#include "ui/models/network/hidden_space.h"
#include "ui/models/network/network_view.h"
#include "ui/models/network/overlay.h"
#include "ui/models/network/presenter.h"
#include "ui/models/network/weights_panel.h"

namespace halfplane {
namespace {

class NetworkPictures : public Pictures {
    Q_DECLARE_TR_FUNCTIONS(NetworkPresenter)

public:
    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& /*viewport*/,
                    const Theme& theme, double /*glide*/) const override {
        addNetworkOverlay(overlay, showing, theme);
    }

    std::vector<ViewControl> viewControls(const Frame& frame) const override {
        if (shownNetwork(frame).task->options.features.any()) {
            return {};
        }
        return {{hiddenLinesKey, tr("Hidden units' lines"), {}, 1}};
    }

    ChartSpec chart(const Frame& frame) const override {
        ChartSpec spec{.title = tr("Error"),
                       .stepTitle = tr("epoch"),
                       .stepsPerUnit = static_cast<double>(frame.stepsPerEpoch),
                       .series = {{.measure = 0, .name = tr("training error E")}},
                       .logarithmic = true};
        if (shownNetwork(frame).task->options.earlyStopping) {
            spec.series.push_back({.measure = 1, .name = tr("validation error"), .dashed = true});
        }
        return spec;
    }

    std::vector<ModelView> views() const override {
        return {{"network", tr("Weights"), [] { return networkFigure; }, makeWeightsPanel, true},
                {"lift", tr("Hidden space"), [] { return hiddenSpaceFigure; }, makeHiddenSpacePanel}};
    }
};

} // namespace

const Pictures& networkPictures() {
    static const NetworkPictures part;
    return part;
}

} // namespace halfplane
