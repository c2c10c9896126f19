#include "ui/models/svm/overlay.h"
#include "ui/models/svm/presenter.h"
#include "ui/models/svm/theory/kernel_section.h"
#include "ui/models/svm/theory/views.h"

namespace halfplane {
namespace {

class SvmPictures : public Pictures {
    Q_DECLARE_TR_FUNCTIONS(SvmPictures)

public:
    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double /*glide*/) const override {
        addSvmOverlay(overlay, showing, viewport, theme);
        addKernelSection(overlay, showing, viewport, theme);
    }

    /// ε becomes the height of the handle over the curve, to two digits.
    void moveHandle(Scene& scene, const Showing& showing, const std::vector<Vec2>& handles,
                    int moved) const override {
        const Frame& frame = *showing.frame;
        const Vec2 place = handles.at(moved);
        const double height = std::abs(place.y - frame.shown()->evaluate(Matrix{{place.x}}).front());
        const OptionValue epsilon =
            QString::number(height * frame.problem->target.deviation, 'g', 2).toDouble();
        if (svmKind().option("epsilon")->accepts(epsilon)) {
            scene.model.set("epsilon", epsilon);
        }
    }

    QString handleEdit(const Showing& /*showing*/, int /*moved*/) const override { return tr("Tube ε"); }

    std::vector<double> normal(const Showing& showing) const override {
        const SvmFocus focus(*showing.frame, showing.view);
        if (!focus.linear() || focus.frame.scene.data.plotsTarget()) {
            return {};
        }
        // What is left of a flat machine's w points anywhere.
        return isFlat(focus.machine()) ? std::vector<double>(focus.model.inputCount()) : *focus.machine().w();
    }

    std::vector<ViewControl> viewControls(const Frame& frame) const override {
        const SvmFocus focus(frame);
        std::vector<ViewControl> controls;
        if (focus.problem().hasTwoClasses() ? !focus.problem().hardMargin()
                                            : frame.scene.data.plotsTarget()) {
            controls.push_back({SvmFocus::slackKey, tr("Slack"), {}, 1});
        }
        if (focus.manyMachines()) {
            QStringList pairs{tr("Follow the run")};
            for (const Machine& machine : focus.model.machines()) {
                pairs << focus.pairTitle(machine);
            }
            controls.push_back({SvmFocus::pairKey, tr("Margin of"), pairs});
        }
        return controls;
    }

    ChartSpec chart(const Frame& frame) const override {
        return {.title = frame.namesClasses() && frame.problem->classCount() > 2
                             ? tr("Objectives, summed over pairs")
                             : tr("Objectives"),
                .stepTitle = tr("step"),
                .series = {{.measure = 0, .name = tr("primal"), .dashed = true, .setsRange = false},
                           {.measure = 1, .name = tr("dual")}}};
    }

    std::vector<ModelView> views() const override { return {liftView(), svmNetworkView(), kernelView()}; }
};

} // namespace

const Pictures& svmPictures() {
    static const SvmPictures part;
    return part;
}

} // namespace halfplane
