#include "ui/explain/long_sum.h"
#include "ui/models/network/notation.h"
#include "ui/practice/kinds.h"
#include "ui/report/network_frame.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int hiddenLayer = 1;
constexpr int outputLayer = 2;

double sigmoid(double net) {
    return bp::unitAt(Activation::Sigmoid, net).value;
}

/// Follows two hidden units and one output. What any others add is given.
class BackpropagationExercise {
    Q_DECLARE_TR_FUNCTIONS(BackpropagationExercise)

public:
    /// The way back leads through hidden unit `h` to input `i`.
    BackpropagationExercise(const Frame& frame, int h, int i)
        : frame_(frame), record_(NetworkFrame::recordOf(frame.record)), network_(record_.before),
          pass_(record_.pass(record_.batch.front())), write_(network_),
          hiddenCount_(std::min(2, network_.units(hiddenLayer))), h_(h), i_(i), eta_(record_.rule.eta),
          draft_(frame.scene, {frame.step - 1}, {frame.step}) {}

    static QString obstacle(const NetworkRecord& record) {
        const Architecture& shape = record.before.architecture;
        if (shape.outputLayer() != outputLayer || shape.hidden != Activation::Sigmoid ||
            shape.output != Activation::Sigmoid) {
            return tr(
                "Practice follows the book's network: one hidden layer of sigmoid units, which tells classes "
                "apart.");
        }
        if (record.batch.size() != 1 || !record.rule.plain() || shape.loss != Loss::Squared ||
            record.pass(record.batch.front()).classWeight != 1 || record.overflowed) {
            return tr(
                "Practice follows standard BP: one point at a time and the squared error, without momentum, "
                "Adam, a penalty or class weights.");
        }
        return shape.units[0] > mostInputsInFull ? Draft::tooManyInputs() : QString();
    }

    Draft write() && {
        stateGiven();
        for (int h = 0; h < hiddenCount_; ++h) {
            askValue(hiddenLayer, h);
        }
        askValue(outputLayer, 0);
        if (network_.outputCount() == 1) {
            askError();
        }
        askOutputTerm();
        askHiddenTerm();
        askOutputUpdate();
        askHiddenChanges();
        return std::move(draft_);
    }

private:
    const Pass::Unit& output() const { return pass_.layers[outputLayer][0]; }
    const Pass::Unit& hidden() const { return pass_.layers[hiddenLayer][h_]; }
    Parameter w() const { return {outputLayer, h_, 0}; }
    static Parameter thresholdOf(int layer, int unit) { return {layer, Parameter::threshold, unit}; }
    Formula g() const { return write_.delta(outputLayer, 0); }
    Formula e() const { return write_.delta(hiddenLayer, h_); }

    bool hasOtherHiddenUnits() const { return network_.units(hiddenLayer) > hiddenCount_; }

    double fromOtherHiddenUnits() const {
        double sum = output().sum;
        for (int h = 0; h < hiddenCount_; ++h) {
            sum -= network_[{outputLayer, h, 0}] * pass_.layers[hiddenLayer][h].value;
        }
        return sum;
    }

    double fromOtherOutputs() const { return hidden().blame - network_[w()] * output().delta; }

    Formula equality(Parameter parameter) const {
        return tex(u"#1 = #2", {write_.weight(parameter), given(network_[parameter])});
    }

    /// Two to a line, since more would wrap where the numbers are long.
    void stateInPairs(int count, const FormulaAt& item) {
        for (int k = 0; k < count; k += 2) {
            draft_.state(joined({item(k), k + 1 < count ? item(k + 1) : Formula()}, tex(u", \\quad")));
        }
    }

    void stateGiven() {
        draft_.name(frame_.problem->training.points[record_.batch.front()]);
        draft_.say(
            tr("Work one update of standard BP in a %1 network of sigmoid units, with the squared error.")
                .arg(QString("%1–%2–%3")
                         .arg(network_.units(0))
                         .arg(network_.units(hiddenLayer))
                         .arg(network_.outputCount())));
        const auto input = [this](int i) {
            return tex(u"#1 = #2", {write_.value(0, i), given(pass_.layers[0][i].value)});
        };
        stateInPairs(network_.units(0), input);
        draft_.state(
            tex(u"#1 = #2, \\quad \\eta = #3", {write_.target(0), given(pass_.targets[0]), given(eta_)}));
        for (int i = 0; i < network_.units(0); ++i) {
            stateInPairs(hiddenCount_, [&](int h) { return equality({hiddenLayer, i, h}); });
        }
        stateInPairs(hiddenCount_, [this](int h) { return equality(thresholdOf(hiddenLayer, h)); });
        stateInPairs(hiddenCount_, [this](int h) { return equality({outputLayer, h, 0}); });
        draft_.state(equality(thresholdOf(outputLayer, 0)));
        draft_.say(
            tr("%1 leads from input %2 to hidden unit %3, and %4 from there to the output. %5 and %6 are "
               "their thresholds, which are subtracted from the weighted sums."),
            {tex(u"v_{ih}"), tex(u"i"), tex(u"h"), write_.weight({outputLayer, NetworkNotation::letterH, 0}),
             tex(u"\\gamma_h"), write_.weight(thresholdOf(outputLayer, 0))});
        if (hasOtherHiddenUnits()) {
            draft_.say(tr("The other hidden units add %1 to the output's weighted sum."),
                       {given(fromOtherHiddenUnits())});
        }
        if (network_.outputCount() > 1) {
            draft_.say(tr("The other outputs add %1 to %2."),
                       {given(fromOtherOutputs()), tex(u"\\sum_j w_{#1j} g_j", {integer(h_ + 1)})});
        }
        draft_.mentionScaling();
    }

    void askValue(int layer, int index) {
        const bool isOutput = layer == outputLayer;
        std::vector<Formula> terms;
        for (int from = 0; from < (isOutput ? hiddenCount_ : network_.units(0)); ++from) {
            const double input = pass_.layers[layer - 1][from].value;
            terms.push_back(tex(u"#1 \\cdot #2", {given(network_[{layer, from, index}]),
                                                  isOutput ? found(input) : given(input)}));
        }
        if (isOutput && hasOtherHiddenUnits()) {
            terms.push_back(given(fromOtherHiddenUnits()));
        }
        const Pass::Unit& unit = pass_.layers[layer][index];
        const double threshold = network_[thresholdOf(layer, index)];
        const Formula net = tex(u"#1 - #2", {sumOf(terms), given(threshold)});
        const double carried = draft_.leewayOf(net); // of which a sigmoid passes on at most a quarter
        draft_.ask(
            {.id = isOutput ? QString("output") : QString("b%1").arg(index + 1),
             .prompt = words(isOutput ? tr("Find the network's output.")
                                      : tr("Find the output of hidden unit %1.").arg(index + 1)),
             .symbol = write_.value(layer, index),
             .rule = tex(u"f(#1)", {write_.net(layer, index)}),
             .numbers = NetworkNotation::activation(Activation::Sigmoid, net),
             .value = unit.value,
             .slips = {{sigmoid(unit.sum + threshold), tr("The threshold was added. It is subtracted."),
                        "threshold-added", carried / 4},
                       {sigmoid(unit.sum), tr("The threshold is missing."), "no-threshold", carried / 4},
                       {unit.net, tr("That is the net input. It has yet to pass through the sigmoid."),
                        "no-sigmoid", carried},
                       {1 - unit.value, tr("The minus sign in the sigmoid's exponent is missing."),
                        "exponent-sign"}}});
    }

    void askError() {
        draft_.ask(
            {.id = "error",
             .prompt = words(tr("Find the error on this point.")),
             .symbol = tex(u"E_k"),
             .rule = tex(u"\\tfrac12 (\\hat{y} - y)^2"),
             .numbers = tex(u"\\tfrac12 (#1 - #2)^2", {found(output().value), given(pass_.targets[0])}),
             .value = pass_.error,
             .slips = {{2 * pass_.error, tr("The factor ½ is missing."), "no-half"},
                       {std::abs(output().blame) / 2, tr("The difference is not squared."), "no-square"}}});
    }

    void askOutputTerm() {
        const Formula yHat = write_.value(outputLayer, 0);
        draft_.ask(
            {.id = "g",
             .prompt = words(tr("Find the output's gradient term.")),
             .symbol = g(),
             .rule = tex(u"#1 (1 - #1)(#2 - #1)", {yHat, write_.target(0)}),
             .numbers = tex(u"#1 (1 - #1)(#2 - #1)", {found(output().value), given(pass_.targets[0])}),
             .value = output().delta,
             .slips = {{-output().delta, tr("The sign is wrong: g has y − ŷ, not ŷ − y."), "wrong-sign"},
                       {output().blame, tr("The sigmoid's slope f′ = ŷ(1 − ŷ) is missing."), "no-slope",
                        draft_.leewayOf(found(output().value))}},
             .harmlessSlips = {{output().slope, tr("That is only the slope f′. The error y − ŷ is missing."),
                                "only-slope", draft_.leewayOf(found(output().value))}}});
    }

    void askHiddenTerm() {
        const Formula b = write_.value(hiddenLayer, h_);
        const bool alone = network_.outputCount() == 1;
        const Formula own = tex(u"#1 \\cdot #2", {given(network_[w()]), found(output().delta)});
        double blameAfter = 0;
        for (int j = 0; j < network_.outputCount(); ++j) {
            blameAfter += record_.after[{outputLayer, h_, j}] * pass_.layers[outputLayer][j].delta;
        }
        const double slope = hidden().slope;
        draft_.ask(
            {.id = "e",
             .prompt = words(tr("Find the gradient term of hidden unit %1.").arg(h_ + 1)),
             .symbol = e(),
             .rule = tex(u"#1 (1 - #1) \\, #2", {b, alone ? joined({write_.weight(w()), g()})
                                                          : tex(u"\\sum_j w_{#1j} g_j", {integer(h_ + 1)})}),
             .numbers = tex(u"#1 (1 - #1) \\cdot #2",
                            {found(hidden().value),
                             alone ? own : tex(u"(#1)", {sumOf({own, given(fromOtherOutputs())})})}),
             .value = hidden().delta,
             .slips = {{slope * blameAfter,
                        tr("That uses w from after the update. The error flows back through the old w."),
                        "updated-w",
                        draft_.leewayOf(
                            tex(u"#1 (1 - #1) \\cdot #2 \\cdot #3",
                                {found(hidden().value), found(record_.after[w()]), found(output().delta)}))},
                       {hidden().blame, tr("The sigmoid's slope f′ = b(1 − b) is missing."), "no-slope"},
                       {slope * output().delta,
                        tr("The weight w, through which the error flows back, is missing."), "no-w"},
                       {-hidden().delta, tr("The sign is wrong. Look again at the signs of w and g."),
                        "wrong-sign"}}});
    }

    static Slip thresholdSign(double value) {
        return {value, tr("A threshold is subtracted, so its change has a minus sign."), "wrong-sign"};
    }

    /// A slip that leaves a small factor out of a change passes on all the rounding of g and b.
    Slip undamped(Slip slip) const {
        slip.leeway =
            draft_.leewayOf(tex(u"#1 \\cdot (1 + #2)", {found(output().delta), found(hidden().value)}));
        return slip;
    }

    void askOutputUpdate() {
        const Formula weight = write_.weight(w());
        const double old = network_[w()];
        const double change = record_.change(w()).total;
        draft_.ask(
            {.id = "w",
             .prompt = Draft::afterUpdate(weight),
             .symbol = tex(u"#1^{\\mathrm{new}}", {weight}),
             .rule = tex(u"#1 + \\eta \\, #2 \\, #3", {weight, g(), write_.value(hiddenLayer, h_)}),
             .numbers = tex(u"#1 + #2 \\cdot #3 \\cdot #4",
                            {given(old), given(eta_), found(output().delta), found(hidden().value)}),
             .value = record_.after[w()],
             .slips = {undamped(Draft::withoutEta(old + change / eta_)), Draft::wrongSign(old - change),
                       undamped({old + eta_ * output().delta,
                                 tr("The hidden unit's output b is missing from the change."), "no-input"}),
                       Draft::onlyTheChange(change)}});

        const Parameter theta = thresholdOf(outputLayer, 0);
        const double shift = record_.change(theta).total;
        draft_.ask({.id = "theta",
                    .prompt = Draft::afterUpdate(write_.weight(theta)),
                    .symbol = tex(u"#1^{\\mathrm{new}}", {write_.weight(theta)}),
                    .rule = tex(u"#1 - \\eta \\, #2", {write_.weight(theta), g()}),
                    .numbers = tex(u"#1 - #2 \\cdot #3",
                                   {given(network_[theta]), given(eta_), found(output().delta)}),
                    .value = record_.after[theta],
                    .slips = {thresholdSign(network_[theta] - shift),
                              undamped(Draft::withoutEta(network_[theta] + shift / eta_)),
                              Draft::onlyTheChange(shift)}});
    }

    void askHiddenChanges() {
        const Parameter v{hiddenLayer, i_, h_};
        const double x = pass_.input(v);
        const double change = record_.change(v).total;
        const auto promptFor = [this](Parameter parameter) {
            return words(tr("By how much does %1 change?"), {write_.weight(parameter)});
        };
        draft_.ask(
            {.id = "v",
             .prompt = promptFor(v),
             .symbol = tex(u"\\Delta #1", {write_.weight(v)}),
             .rule = tex(u"\\eta \\, #1 \\, #2", {e(), write_.value(0, i_)}),
             .numbers = tex(u"#1 \\cdot #2 \\cdot #3", {given(eta_), found(hidden().delta), given(x)}),
             .value = change,
             .slips = {Draft::withoutEta(change / eta_),
                       Draft::wrongSign(-change),
                       {eta_ * hidden().delta, tr("The input x is missing from the change."), "no-input"},
                       {eta_ * output().delta * x,
                        tr("That uses the output's g. A hidden unit has its own term, e."), "g-for-e",
                        eta_ * std::abs(x) * draft_.leewayOf(found(output().delta))}},
             .harmlessSlips = {newValue(record_.after[v])}});

        const Parameter gamma = thresholdOf(hiddenLayer, h_);
        const double shift = record_.change(gamma).total;
        draft_.ask({.id = "gamma",
                    .prompt = promptFor(gamma),
                    .symbol = tex(u"\\Delta #1", {write_.weight(gamma)}),
                    .rule = tex(u"-\\eta \\, #1", {e()}),
                    .numbers = tex(u"-#1 \\cdot #2", {given(eta_), found(hidden().delta)}),
                    .value = shift,
                    .slips = {thresholdSign(-shift), Draft::withoutEta(shift / eta_)},
                    .harmlessSlips = {newValue(record_.after[gamma])}});
    }

    static Slip newValue(double value) {
        return {value, tr("That is the new value. The question asks for the change."), "new-value"};
    }

    const Frame& frame_;
    const NetworkRecord& record_;
    const LayeredNetwork& network_; ///< Before the update.
    Pass pass_;
    NetworkNotation write_;
    int hiddenCount_;
    int h_;
    int i_;
    double eta_;
    Draft draft_;
};

} // namespace

std::optional<Draft> drawBackpropagation(Dice& dice) {
    const int h = dice.between(0, 1);
    const int i = dice.between(0, 1);
    std::array<double, 2> x{};
    x.at(i) = dice.among({-2, -0.5, 0.5, 1.5, 2}); // with ±1 it would not show if it were left out
    x.at(1 - i) = dice.among({-1, 0.5, 1, 1, 2});
    const int label = dice.between(0, 1);
    // A network learns only where there are two classes, so a second point waits its turn.
    Scene scene = sceneFor("bp", {{{x[0], x[1]}, label}, {{-x[0], -x[1]}, 1 - label}});
    std::vector<double> weights(9);
    std::ranges::generate(weights, [&] { return dice.sized(2, 9) / 10.0; });
    scene.model.set("hidden", std::vector{2.0});
    scene.model.set("order", "cyclic");
    scene.model.set("weights", weights);
    scene.model.set("eta", dice.among({0.4, 0.5, 0.6, 0.8}));
    return BackpropagationExercise(*frameAt(scene, {1}), h, i).write();
}

Draft backpropagationStep(const Frame& frame) {
    return BackpropagationExercise(frame, 0, 0).write();
}

QString backpropagationObstacle(const Frame& frame) {
    return BackpropagationExercise::obstacle(NetworkFrame::recordOf(frame.record));
}

} // namespace halfplane
