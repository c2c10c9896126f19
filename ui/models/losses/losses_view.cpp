#include "ui/models/losses/losses_view.h"

#include "core/network/network.h"
#include "core/perceptron/perceptron.h"
#include "core/svm/svm.h"
#include "core/theory/sample.h"
#include "ui/models/losses/losses_figure.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/panel.h"
#include "ui/report/network_frame.h"
#include "ui/widgets/figure_widget.h"

#include <cmath>
#include <limits>

namespace halfplane {
namespace {

struct LossesView {
    Q_DECLARE_TR_FUNCTIONS(LossesView)
};

MarginLoss lossOf(const Frame& frame) {
    const std::string& kind = frame.scene.model.kind;
    if (kind == networkKind().id) {
        const bool squared = shownNetwork(frame).network.architecture.loss == Loss::Squared;
        return squared ? MarginLoss::SquaredSigmoid : MarginLoss::Logistic;
    }
    return kind == perceptronKind().id ? MarginLoss::Perceptron : MarginLoss::Hinge;
}

QString remarkOn(MarginLoss loss) {
    switch (loss) {
    case MarginLoss::Perceptron:
        return LossesView::tr("With y = ±1, mistakes lie left of 0. Only they cost a perceptron anything.");
    case MarginLoss::Hinge:
        return LossesView::tr("With y = ±1, mistakes lie left of 0. The hinge also charges for standing "
                              "inside the margin, left of 1.");
    case MarginLoss::Logistic:
        return LossesView::tr("Here y = ±1, and f(x) is the output's net input. The cross-entropy is ln 2 "
                              "times the logistic loss.");
    default:
        return LossesView::tr("Here y = ±1, and f(x) is the output's net input. The squared error levels "
                              "off, so a bad mistake pulls only weakly.");
    }
}

/// f(x). A network's output is a sigmoid of it.
std::vector<double> outputsOf(const Frame& frame, const Samples& samples) {
    if (const auto* model = dynamic_cast<const NetworkModel*>(frame.shown().get());
        model && samples.size() > 0) {
        const LayeredNetwork& network = model->network;
        return network.at(samples.inputs, network.probes(Probe::Quantity::Net, network.outputLayer()));
    }
    return picked(frame.outputs, samples.points);
}

PointMargins marginsOf(const Frame& frame, MarginLoss loss) {
    PointMargins points{
        loss, remarkOn(loss),
        std::vector(frame.scene.data.points.size(), std::numeric_limits<double>::quiet_NaN())};
    for (const Samples* samples : {&frame.problem->training, &frame.problem->heldOut}) {
        const std::vector<double> outputs = outputsOf(frame, *samples);
        for (int row = 0; row < samples->size(); ++row) {
            if (samples->classes[row] >= 0 && std::abs(outputs[row]) < 1e300) {
                points.margins[samples->points[row]] = functionalMargin(outputs[row], samples->classes[row]);
            }
        }
    }
    points.trainingTotal = totalLoss(loss, picked(points.margins, frame.problem->training.points));
    return points;
}

FigureMaker lossesMaker() {
    return [kept = Kept<std::shared_ptr<const Predictor>, PointMargins>()](
               const Showing& showing, const Page& page,
               const std::stop_token& stop) mutable -> std::shared_ptr<const Figure> {
        const Frame& frame = *showing.frame;
        if (!frame.model || !frame.namesClasses() || frame.problem->classCount() != 2) {
            return noteFigure(LossesView::tr("The losses need a model that tells two classes apart."), page);
        }
        return std::make_shared<LossesFigure>(
            kept.get(frame.shown(), stop, [&] { return marginsOf(frame, lossOf(frame)); }), showing, page);
    };
}

QWidget* lossesPanel(Session& session) {
    auto* figure = new FigureWidget(session, lossesMaker());
    figure->setObjectName("losses");
    auto* panel = new TheoryPanel(session);
    panel->addFigure(figure, LossesView::tr("Losses"));
    return panel;
}

} // namespace

std::optional<ModelView> lossesView(const LearnerKind& kind) {
    if (&kind != &perceptronKind() && &kind != &networkKind() && &kind != &svmKind()) {
        return std::nullopt;
    }
    return ModelView{.id = "losses",
                     .title = LossesView::tr("Losses"),
                     .figure = lossesMaker,
                     .widget = lossesPanel,
                     .applies = [](const Frame& frame) {
                         return frame.namesClasses() && frame.problem->classCount() <= 2;
                     }};
}

} // namespace halfplane
