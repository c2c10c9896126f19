#include "core/perceptron/perceptron.h"
#include "ui/models/perceptron/cover_view.h"
#include "ui/models/perceptron/gram_view.h"
#include "ui/models/perceptron/overlay.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/surface/surface_view.h"

namespace halfplane {
namespace {

class PerceptronPictures : public Pictures {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double glide) const override {
        addPerceptronOverlay(overlay, PerceptronFocus(*showing.frame, showing.view), viewport, theme, glide);
        addCoverMarks(overlay, showing);
    }

    bool glides() const override { return true; }

    void moveHandle(Scene& scene, const Showing& showing, const std::vector<Vec2>& handles,
                    int /*moved*/) const override {
        setStartingLine(scene, PerceptronFocus(*showing.frame, showing.view), handles.at(0), handles.at(1));
    }

    std::vector<double> normal(const Showing& showing) const override {
        const PerceptronFocus focus(*showing.frame, showing.view);
        const Augmented& weights = focus.machine().answer();
        return focus.straight() ? std::vector(weights.begin(), weights.end() - 1) : std::vector<double>();
    }

    std::vector<ViewControl> viewControls(const Frame& frame) const override {
        const PerceptronFocus focus(frame);
        std::vector<ViewControl> controls;
        // The row has room for two lists. The notation is remembered, so it is the one to give way.
        if (!focus.dual() && !(focus.inPlane() && focus.manyMachines())) {
            controls.push_back({.key = notationKey,
                                .label = tr("Notation"),
                                .choices = {tr("Zhou Zhihua"), tr("Li Hang")},
                                .remembered = true});
        }
        if (focus.inPlane()) {
            controls.push_back({PerceptronFocus::hullsKey,
                                tr("Convex hulls"),
                                {tr("When they meet"), tr("Always"), tr("Never")}});
        }
        if (focus.manyMachines()) {
            QStringList machines{tr("This step's")};
            for (int machine = 0; machine < focus.set.machineCount(); ++machine) {
                machines << focus.positiveTitle(machine);
            }
            controls.push_back({PerceptronFocus::machineKey, tr("Machine"), machines});
        }
        return controls;
    }

    ChartSpec chart(const Frame& frame) const override {
        // The pocket does not measure L, so beside one the panes have only their mistakes in common.
        const auto hasPocket = [](const ModelSetup& pane) { return hasForm(pane.options(), "pocket"); };
        if (std::ranges::any_of(frame.scene.panes(), hasPocket)) {
            ChartSpec spec{.title = tr("Mistakes"),
                           .stepTitle = tr("step"),
                           .series = {{.measure = 1, .name = tr("mistakes")}}};
            if (frame.scene.comparison.rivals.empty()) {
                spec.series = {{.measure = 1, .name = tr("pocket")},
                               {.measure = 0, .name = tr("current weights"), .dashed = true}};
            }
            return spec;
        }
        return {.title = tr("Loss and mistakes"),
                .stepTitle = tr("step"),
                .series = {{.measure = 0, .name = tr("loss L")},
                           {.measure = 1, .name = tr("mistakes"), .dashed = true, .rightAxis = true}}};
    }

    std::vector<ModelView> views() const override {
        return {gramView(), surfaceView(perceptronKind()), coverView()};
    }
};

} // namespace

const Pictures& perceptronPictures() {
    static const PerceptronPictures part;
    return part;
}

} // namespace halfplane
