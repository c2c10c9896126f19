#include "core/network/network.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/hidden_space.h"
#include "ui/models/network/network_view.h"
#include "ui/models/network/overlay.h"
#include "ui/models/network/presenter.h"
#include "ui/models/network/weights_panel.h"
#include "ui/models/surface/surface_view.h"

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
        const LayeredNetwork& network = shownNetwork(frame).network;
        if (network.features.any() || !network.architecture.hasHiddenLayer()) {
            return {};
        }
        return {{hiddenLinesKey,
                 frame.scene.data.plotsTarget() ? tr("Hidden units' curves") : tr("Hidden units' lines"),
                 {},
                 1}};
    }

    std::vector<double> normal(const Showing& showing) const override {
        const LayeredNetwork& network = shownNetwork(*showing.frame).network;
        if (network.architecture.hasHiddenLayer() || network.features.any() || network.outputCount() > 1 ||
            showing.frame->fits()) {
            return {};
        }
        return {network.weights.begin(), network.weights.end() - 1};
    }

    ChartSpec chart(const Frame& frame) const override {
        ChartSpec spec{.title = tr("Error"),
                       .stepTitle = tr("epoch"),
                       .stepsPerUnit = static_cast<double>(frame.stepsPerEpoch),
                       .series = {{.measure = 0, .name = tr("training error E")}},
                       .logarithmic = true};
        const NetworkOptions& options = shownNetwork(frame).task->options;
        if (options.earlyStopping) {
            spec.series.push_back({.measure = 1, .name = tr("validation error"), .dashed = true});
        } else if (options.optimiser == Optimiser::Adaptive) {
            spec.title = tr("Error and η");
            spec.series.push_back(
                {.measure = 1, .name = tr("learning rate η"), .dashed = true, .setsRange = false});
        }
        return spec;
    }

    std::vector<ModelView> views() const override {
        return {{"network", tr("Network"), [] { return networkFigure; }, makeWeightsPanel, true,
                 [](const Frame& /*frame*/) { return true; }},
                {"lift", tr("Hidden space"), hiddenSpaceMaker, makeHiddenSpacePanel, false,
                 [](const Frame& frame) { return hasHiddenLayer(frame.options); }},
                surfaceView(networkKind())};
    }
};

} // namespace

const Pictures& networkPictures() {
    static const NetworkPictures part;
    return part;
}

} // namespace halfplane
