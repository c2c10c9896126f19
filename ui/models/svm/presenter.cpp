#include "ui/models/svm/presenter.h"

#include "ui/models/remove_points.h"
#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"
#include "ui/models/svm/overlay.h"
#include "ui/models/svm/sentences.h"
#include "ui/models/svm/theory/kernel_section.h"
#include "ui/models/svm/theory/views.h"
#include "ui/report/libsvm_model.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

using Applies = std::function<bool(const OptionValues&)>;

Applies withKernels(const std::vector<KernelType>& kernels) {
    return [kernels](const OptionValues& values) {
        return std::ranges::count(kernels, SvmOptions::table().read(values).kernel) > 0;
    };
}

QString className(const Frame& frame, int learnerClass) {
    return frame.scene.data.classNames[frame.problem->labels[learnerClass]];
}

QVariant variantOf(std::optional<double> value) {
    return value ? QVariant(*value) : QVariant();
}

void addMachineResult(QJsonObject& result, const SvmFocus& focus, const Machine& machine) {
    QJsonArray alpha;
    std::ranges::copy(machine.alpha(), std::back_inserter(alpha));
    QJsonArray support;
    for (const int s : machine.supportVectors()) {
        support << focus.userPoint(machine, s) + 1;
    }
    result["alpha"] = alpha;
    result["support_vectors"] = support;
    result["b"] = machine.summary().b;
    result["dual"] = machine.summary().dual;
    result["primal"] = QJsonValue::fromVariant(variantOf(machine.summary().primal));
    result["margin"] =
        QJsonValue::fromVariant(variantOf(isFlat(machine) ? std::nullopt : machine.marginWidth()));
    result["kkt_violation"] = std::max(0.0, machine.summary().allowed.violation());
    if (const std::optional<Vec2> w = machine.w()) {
        result["w"] = QJsonArray{w->x, w->y};
    }
}

} // namespace

const LearnerKind& SvmPresenter::kind() const {
    return svmKind();
}

std::vector<OptionText> SvmPresenter::options() const {
    using Place = OptionText::Place;
    using enum KernelType;
    return {
        {.key = "kernel",
         .label = tr("Kernel"),
         .help = tr("The inner product that the machine uses, which decides how the boundary can bend."),
         .place = Place::Main,
         .choiceLabels = {tr("Linear"), tr("Poly"), tr("Gauss"), tr("Sigmoid")}},
        {.key = "C",
         .label = tr("Penalty C"),
         .help =
             tr("The price of slack: a small C buys a wide margin with mistakes, a large C fits closely."),
         .place = Place::Main,
         .sliderMin = 0.01,
         .sliderMax = 10'000,
         .logarithmic = true,
         .applies = [](const OptionValues& values) { return !SvmOptions::table().read(values).hardMargin; }},
        {.key = "gamma",
         .label = tr("Sharpness γ"),
         .help = tr("How quickly the kernel changes from place to place; by default it follows the spread of "
                    "the points."),
         .place = Place::Main,
         .sliderMin = 0.01,
         .sliderMax = 100,
         .logarithmic = true,
         .applies = withKernels({Polynomial, Gaussian, Sigmoid})},
        {.key = "degree",
         .label = tr("Degree q"),
         .help = tr("The degree of the polynomial kernel."),
         .place = Place::Main,
         .sliderMin = 1,
         .sliderMax = maxDegree,
         .applies = withKernels({Polynomial})},
        {.key = "hard-margin",
         .label = tr("Hard margin"),
         .help = tr("Allow no point inside the margin: C = ∞."),
         .place = Place::Main},
        {.key = "coef0",
         .label = tr("Offset c"),
         .help = tr("The constant in the kernel; by default 1 for a polynomial and −2 for a sigmoid."),
         .sliderMin = -3,
         .sliderMax = 3,
         .applies = withKernels({Polynomial, Sigmoid})},
        {.key = "tol",
         .label = tr("Tolerance"),
         .help = tr("Stop when no pair of points breaks the KKT conditions by this much."),
         .sliderMin = 1e-6,
         .sliderMax = 0.1,
         .logarithmic = true},
        {.key = "max-steps",
         .label = tr("Most updates"),
         .help = tr("The cap on updates; by default it grows with the number of points.")}};
}

std::vector<Formula> SvmPresenter::setupFormulas(const OptionValues& options) const {
    const Kernel kernel = SvmOptions::table().read(options).kernelFunction();
    std::vector formulas{tex(u"K(\\mathbf{x}, \\mathbf{z}) = #1",
                             {kernelSymbols(kernel.type, tex(u"\\mathbf{x}"), tex(u"\\mathbf{z}"))})};
    if (kernel.type == KernelType::Gaussian) {
        formulas.push_back(
            tex(u"\\gamma = 1/(2 \\sigma^2), \\; \\sigma = #1", {number(1 / std::sqrt(2 * kernel.gamma))}));
    }
    return formulas;
}

Sentence SvmPresenter::refusal(const Frame& frame) const {
    return svmRefusal(frame);
}

Sentence SvmPresenter::sentence(const Showing& showing) const {
    return svmSentence(SvmFocus(*showing.frame, showing.view));
}

std::vector<Card> SvmPresenter::cards(const Showing& showing) const {
    const SvmFocus focus(*showing.frame, showing.view);
    std::vector<Card> cards = focus.ended() ? svmResultCards(focus) : std::vector<Card>();
    std::ranges::move(focus.step ? smoStepCards(focus) : svmDerivationCards(focus),
                      std::back_inserter(cards));
    return cards;
}

QString SvmPresenter::summary(const Frame& frame) const {
    const int count = SvmFocus(frame).model.supportVectorCount();
    return count == 1 ? tr("1 support vector") : tr("%L1 support vectors").arg(count);
}

std::vector<PointColumn> SvmPresenter::pointColumns(const Showing& showing) const {
    const SvmFocus focus(*showing.frame, showing.view);
    auto indices = std::make_shared<std::vector<int>>(focus.frame.scene.data.points.size(), -1);
    for (int i = 0; i < focus.problem().size(); ++i) {
        (*indices)[focus.userPoint(focus.machine(), i)] = i;
    }
    // Held-out points, and those of other classes, have no part in this machine.
    const std::shared_ptr<const Machine> machine(showing.frame, &focus.machine());
    const auto ofMembers = [&](auto read) {
        return [indices, machine, read](int point) {
            return (*indices)[point] < 0 ? QVariant()
                                         : QVariant(std::invoke(read, *machine, (*indices)[point]));
        };
    };
    const auto output = [frame = showing.frame, count = focus.machineCount(),
                         index = focus.index](int point) {
        return QVariant(frame->outputs[static_cast<std::size_t>(point) * count + index]);
    };
    std::vector<PointColumn> columns{
        {outputSymbol(), tr("The decision value of %1").arg(focus.pairTitle(*machine)), output},
        {QStringLiteral("α"), tr("The multiplier; a support vector has α > 0"),
         ofMembers([](const Machine& owner, int i) { return owner.alpha()[i]; })},
        {QStringLiteral("y·f"), tr("1 on the margin, less inside it, and negative on the wrong side"),
         ofMembers(&Machine::functionalMargin)}};
    if (!focus.problem().hardMargin()) {
        columns.push_back(
            {QStringLiteral("ξ"),
             tr("The slack, max(0, 1 − y·f); 0 for a point on the margin to within the tolerance"),
             ofMembers(&Machine::slack)});
    }
    columns.push_back({tr("KKT"),
                       tr("Whether the point meets its condition: α = 0 asks for y·f ≥ 1, 0 < α < C for y·f "
                          "= 1, and α = C for y·f ≤ 1"),
                       ofMembers([](const Machine& owner, int i) {
                           return owner.meetsKkt(i) ? QStringLiteral("✓") : QStringLiteral("✗");
                       })});
    return columns;
}

bool SvmPresenter::restsOn(const Frame& frame, int point) const {
    const std::vector<int>& training = frame.problem->training.points;
    const auto sample = std::ranges::lower_bound(training, point);
    if (sample == training.end() || *sample != point) {
        return false;
    }
    return std::ranges::any_of(SvmFocus(frame).model.machines(), [&](const Machine& machine) {
        const std::vector<int>& members = machine.problem().samples;
        const auto member = std::ranges::lower_bound(members, sample - training.begin());
        return member != members.end() && *member == sample - training.begin() &&
               machine.alpha()[member - members.begin()] > 0;
    });
}

std::vector<Sentence::Remedy> SvmPresenter::experiments(const Showing& showing) const {
    const FramePtr frame = showing.frame;
    if (frame->status != Status::Converged || !frame->progress.atEnd) {
        return {{tr("Finish training, to try removing support vectors")}};
    }
    const auto keepSupport = [this, frame](Scene& scene) {
        std::vector<int> others = frame->problem->training.points;
        std::erase_if(others, [&](int point) { return restsOn(*frame, point); });
        removePoints(scene, *frame, others);
        if (!scene.ghost || !scene.ghost->pinned) {
            scene.ghost = frame->asGhost(false); // to show that the boundary has not moved
        }
    };
    const Subject selected = showing.view.selected;
    const bool onSupport = selected.kind == Subject::Kind::Point && restsOn(*frame, selected.index);
    const auto removeSelected = [frame, selected](Scene& scene) {
        removePoints(scene, *frame, {selected.index});
    };
    return {{tr("Keep only the support vectors"), keepSupport},
            onSupport ? Sentence::Remedy{tr("Remove the selected support vector"), removeSelected}
                      : Sentence::Remedy{tr("Click a support vector, to try removing it")}};
}

void SvmPresenter::addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport,
                              const Theme& theme, double /*glide*/) const {
    addSvmOverlay(overlay, showing, viewport, theme);
    addKernelSection(overlay, showing, viewport, theme);
}

std::vector<ViewControl> SvmPresenter::viewControls(const Frame& frame) const {
    const SvmFocus focus(frame);
    std::vector<ViewControl> controls;
    if (!focus.problem().hardMargin()) {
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

std::optional<OptionGrid> SvmPresenter::optionGrid(const Frame& frame) const {
    OptionGrid grid{.across = OptionGrid::Axis::ofHalfDecades(*kind().option("C"), "C", 0.03, 10),
                    .fixed = {{"hard-margin", false}}};
    const KernelType kernel = SvmOptions::table().read(frame.options).kernel;
    if (kernel != KernelType::Linear) {
        // Far above its default, γ saturates a sigmoid and keeps a polynomial from converging.
        const bool gaussian = kernel == KernelType::Gaussian;
        const double usual =
            kernel == KernelType::Sigmoid ? frame.problem->derivedSigmoidGamma : frame.problem->derivedGamma;
        const double first = usual / (gaussian ? 100 : 1000);
        grid.up = OptionGrid::Axis::ofHalfDecades(*kind().option("gamma"), "γ", first, gaussian ? 10 : 8);
    }
    return grid;
}

ChartSpec SvmPresenter::chart(const Frame& frame) const {
    return {.title = frame.problem->classCount() > 2 ? tr("Objectives, summed over pairs") : tr("Objectives"),
            .stepTitle = tr("step"),
            .series = {{.measure = 0, .name = tr("primal"), .dashed = true, .setsRange = false},
                       {.measure = 1, .name = tr("dual")}}};
}

std::vector<ModelView> SvmPresenter::views() const {
    return {svmNetworkView(), liftView(), kernelView()};
}

void SvmPresenter::addResult(QJsonObject& result, const Frame& frame) const {
    const SvmFocus focus(frame);
    if (!focus.linear()) {
        result["gamma"] = focus.model.kernel().gamma;
    }
    if (!focus.manyMachines()) {
        addMachineResult(result, focus, focus.machine());
        return;
    }
    QJsonArray machines;
    for (const Machine& machine : focus.model.machines()) {
        QJsonObject entry{{"classes", QJsonArray{className(frame, machine.problem().negativeClass),
                                                 className(frame, machine.problem().positiveClass)}},
                          {"converged", machine.status() == Status::Converged}};
        addMachineResult(entry, focus, machine);
        machines << entry;
    }
    result["machines"] = machines;
}

QStringList SvmPresenter::traceColumns(const Frame& start) const {
    const QStringList columns{
        "i",           "j",           "violation",         "E_i",     "E_j",     "kappa", "L",    "H",
        "alpha_i_old", "alpha_j_old", "alpha_j_unclipped", "alpha_i", "alpha_j", "b",     "dual", "primal"};
    return SvmFocus(start).manyMachines() ? QStringList{"negative", "positive"} + columns : columns;
}

Formula SvmPresenter::iterationHeading(const QString& traceColumn) const {
    const QMap<QString, QStringView> symbols{
        {"negative", u"y = -1"},   {"positive", u"y = +1"},   {"i", u"i"}, {"j", u"j"},   {"kappa", u"\\eta"},
        {"alpha_i", u"\\alpha_i"}, {"alpha_j", u"\\alpha_j"}, {"b", u"b"}, {"dual", u"Q"}};
    return symbols.contains(traceColumn) ? tex(symbols[traceColumn]) : Formula();
}

std::vector<ModelFormat> SvmPresenter::modelFormats() const {
    return {libsvmFormat()};
}

QVariantList SvmPresenter::traceRow(const Frame& start, const std::any& record) const {
    const SvmFocus focus(start);
    const auto& step = std::any_cast<const SmoStep&>(record);
    const PairMove& move = step.move;
    const std::vector<int>& points = start.problem->training.points;
    const auto finite = [](double value) { return std::isfinite(value) ? QVariant(value) : QVariant(); };
    QVariantList row{points[step.sampleI] + 1,
                     points[step.sampleJ] + 1,
                     move.violation(),
                     step.errorI,
                     step.errorJ,
                     move.kappa,
                     move.low,
                     finite(move.high),
                     move.i.alpha,
                     move.j.alpha,
                     move.kappa > 0 ? finite(move.unclipped) : QVariant(),
                     move.newAlphaI,
                     move.newAlphaJ,
                     step.after.b,
                     step.after.dual,
                     variantOf(step.after.primal)};
    if (focus.manyMachines()) {
        const DualProblem& problem = focus.model.machines()[step.machine].problem();
        row.prepend(className(start, problem.positiveClass));
        row.prepend(className(start, problem.negativeClass));
    }
    return row;
}

} // namespace halfplane
