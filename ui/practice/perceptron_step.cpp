#include "core/perceptron/step.h"
#include "ui/explain/long_sum.h"
#include "ui/practice/kinds.h"
#include "ui/scene/typed_frame.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

using Question = Draft::Question;

using StepFrame = TypedFrame<PerceptronModel, PerceptronStep>;

/// A student can check so many points in turn, and add so many terms of the dual form.
constexpr int mostPointsChecked = 6;
constexpr int mostTerms = 4;

/// Whether rounding decides on which side of the line a point lies.
bool isNearlyZero(double value) {
    return std::abs(value) < 1e-9;
}

class PerceptronExercise {
    Q_DECLARE_TR_FUNCTIONS(PerceptronExercise)

public:
    PerceptronExercise(const Frame& frame, bool signedLabels)
        : frame_(frame), step_(StepFrame::recordOf(frame.record)), model_(StepFrame::modelOf(*frame.before)),
          set_(model_.set()), before_(model_.machines()[step_.machine]),
          after_(StepFrame::modelOf(*frame.model).machines()[step_.machine]),
          onLineIsMistake_(model_.options().onLine == PerceptronOptions::OnLine::Mistake),
          signed_(signedLabels || onLineIsMistake_ || step_.dual), y_(step_.reading.signedTarget()),
          draft_(frame.scene, {frame.step - 1}, {frame.step}) {}

    Draft write() && {
        const bool asksForPoint = listsAll() && model_.options().order == PerceptronOptions::Order::Cyclic &&
                                  sidesAreClear(step_.before);
        stateGiven();
        if (asksForPoint) {
            if (step_.dual) {
                askGram();
            }
            askPoint();
        } else {
            draft_.say(tr("The update is on the misclassified point %1."),
                       {ofPoint(u"i = #1", userPoint(step_.point))});
        }
        step_.dual ? askDual() : askPrimal();
        if (listsAll() && sidesAreClear(step_.after)) {
            askMistakesLeft();
        }
        return std::move(draft_);
    }

private:
    int userPoint(int point) const { return frame_.problem->training.points[point]; }
    int label(int point) const { return set_.signedTarget(step_.machine, point); }
    double bias() const { return step_.before.back(); }
    std::span<const double> x() const { return set_.featuresOf(step_.point); }

    bool listsAll() const {
        return set_.size() <= mostPointsChecked && set_.size() == frame_.scene.data.points.size() &&
               set_.machineCount() == 1;
    }

    bool sidesAreClear(const Augmented& weights) const {
        for (int point = 0; point < set_.size(); ++point) {
            if (const double value = set_.value(weights, point); value != 0 && isNearlyZero(value)) {
                return false;
            }
        }
        return true;
    }

    std::span<const DualTerm> writtenTerms() const {
        const std::span<const DualTerm> terms = step_.dual->terms;
        return listsAll() ? terms : terms.first(std::min<std::size_t>(terms.size(), mostTerms));
    }

    bool writesEveryTerm() const { return writtenTerms().size() == step_.dual->terms.size(); }

    double unwrittenTerms() const {
        double sum = 0;
        for (const DualTerm& term : std::span(step_.dual->terms).subspan(writtenTerms().size())) {
            sum += term.value;
        }
        return sum;
    }

    std::set<int> listedPoints() const {
        std::set<int> points{step_.point};
        for (int point = 0; listsAll() && point < set_.size(); ++point) {
            points.insert(point);
        }
        for (const DualTerm& term : step_.dual ? writtenTerms() : std::span<const DualTerm>()) {
            points.insert(term.point);
        }
        return points;
    }

    void stateGiven() {
        draft_.say(step_.dual ? tr("Work one update of the perceptron in its dual form.")
                              : tr("Work one update of the perceptron."));
        CardTable table{{tex(u"n"), tex(u"\\mathbf{x}_n"), tex(u"y_n")}};
        if (step_.dual) {
            table.header.push_back(tex(u"\\alpha_n"));
        }
        for (const int point : listedPoints()) {
            draft_.name(userPoint(point));
            table.rows.push_back(
                {ofPoint(u"#1", userPoint(point)), given(set_.featuresOf(point)),
                 signed_ ? signedLabel(label(point)) : integer(set_.target(step_.machine, point))});
            if (step_.dual) {
                table.rows.back().push_back(given(before_.alpha[point]));
            }
        }
        draft_.state(table);
        const Formula rest = tex(u"b = #1, \\quad \\eta = #2", {given(bias()), given(step_.eta)});
        draft_.state(step_.dual ? rest
                                : tex(u"\\mathbf{w} = #1, \\quad #2",
                                      {given(std::span(step_.before).first(x().size())), rest}));
        if (step_.dual && !writesEveryTerm()) {
            draft_.say(tr("The points that are not listed add %1 to %2."),
                       {given(unwrittenTerms()),
                        tex(u"\\sum_j \\alpha_j y_j \\, \\mathbf{x}_j \\cdot \\mathbf{x}_i")});
        }
        if (!signed_) {
            draft_.say(tr("The output is %1, which is 1 from zero up and 0 below."),
                       {tex(u"\\hat{y} = \\sgn(\\mathbf{w}^\\top \\mathbf{x} + b)")});
        } else {
            draft_.say(onLineIsMistake_ ? tr("A point on the line counts as misclassified.")
                                        : tr("A point on the line counts as positive."));
        }
        if (set_.machineCount() > 1) {
            draft_.state(Paragraph{words(tr("This machine tells %1 from the rest."),
                                         {words(frame_.classTitle(set_.positiveClass(step_.machine)))})});
        }
        draft_.mentionScaling();
    }

    void askGram() {
        const int other = label(0) != label(1) ? 1 : std::min(2, set_.size() - 1);
        const double product = set_.innerProduct(0, other);
        draft_.ask(
            {.id = "gram",
             .prompt = words(tr("Find this entry of the Gram matrix.")),
             .symbol = tex(u"G_{1#1}", {integer(other + 1)}),
             .rule = ofPoint(u"\\mathbf{x}_1 \\cdot \\mathbf{x}_{#1}", other),
             .numbers = given(sumOfProducts(set_.featuresOf(0), set_.featuresOf(other))),
             .value = product,
             .slips = {{product + 1, tr("The Gram matrix leaves out the dummy input 1."), "dummy-input"}},
             .harmlessSlips = {{label(0) * label(other) * product,
                                tr("The Gram matrix holds inner products only, without the labels."),
                                "labels-included"}}});
    }

    /// The verdicts on some points, under these weights.
    CardTable verdicts(const std::vector<int>& points, const Augmented& weights,
                       const Mistakes& mistakes) const {
        CardTable table{{tex(u"n"), tex(u"f(\\mathbf{x}_n)"), {}}};
        for (const int point : points) {
            const bool wrong = std::ranges::count(mistakes.points, point) > 0;
            table.rows.push_back({ofPoint(u"#1", point), found(set_.value(weights, point)),
                                  words(wrong ? tr("wrong") : tr("right"))});
        }
        return table;
    }

    void askPoint() {
        const int first =
            frame_.step == 1
                ? 0
                : (StepFrame::recordOf(frameAt(frame_.scene, {frame_.step - 1})->record).point + 1) %
                      set_.size();
        draft_.say(tr("Check the points in turn from %1, going round, and update on the first that is "
                      "misclassified."),
                   {ofPoint(u"\\mathbf{x}_{#1}", first)});
        std::vector<Slip> slips;
        for (int point = 0; point < set_.size(); ++point) {
            const auto value = static_cast<double>(point);
            if (std::ranges::count(step_.mistakesBefore.points, point) == 0) {
                slips.push_back({value, tr("That point is classified correctly, so it changes nothing."),
                                 "correct-point"});
            } else if (point != step_.point) {
                slips.push_back({value, tr("That point is misclassified too, but another comes before it."),
                                 "later-point"});
            }
        }
        std::vector<int> passed;
        for (int point = first; point != step_.point; point = (point + 1) % set_.size()) {
            passed.push_back(point);
        }
        const Formula chosen = ofPoint(u"\\mathbf{x}_{#1}", step_.point);
        std::vector<Block> working;
        if (!passed.empty()) {
            working.emplace_back(verdicts(passed, step_.before, step_.mistakesBefore));
        }
        working.emplace_back(Paragraph{words(tr("The first misclassified point is %1."), {chosen})});
        draft_.askForPoint("point", words(tr("Which point %1 is the update on?"), {tex(u"\\mathbf{x}_i")}),
                           tex(u"i"), step_.point, std::move(slips), std::move(working));
    }

    /// wᵀx + b or, with labels ±1, y times that.
    Question valueQuestion(const Formula& sumRule, const Formula& sumNumbers) const {
        const double factor = signed_ ? y_ : 1;
        const double value = step_.reading.value;
        const Formula inner = tex(u"#1 + b", {sumRule});
        const Formula numbers = sumOf({sumNumbers, given(bias())});
        Question question{
            .id = "value",
            .prompt = words(signed_ ? tr("Find that point's functional margin.")
                                    : tr("Find the weighted sum at that point.")),
            .symbol = signed_ ? tex(u"y_i f(\\mathbf{x}_i)") : tex(u"f(\\mathbf{x}_i)"),
            .rule = signed_ ? tex(u"y_i (#1)", {inner}) : inner,
            .numbers = signed_ ? tex(u"#1 \\cdot (#2)", {integer(y_), numbers}) : numbers,
            .value = factor * value,
            .slips = {Draft::withoutBias(factor * (value - bias())),
                      {factor * (value - 2 * bias()),
                       tr("The bias b is added. It is a threshold that is subtracted."), "bias-subtracted"}}};
        if (signed_) {
            question.harmlessSlips = {
                {value, tr("The point's own label is missing: multiply by it."), "no-label"}};
        }
        return question;
    }

    void askPrimal() {
        draft_.ask(valueQuestion(tex(u"\\mathbf{w}^\\top \\mathbf{x}_i"),
                                 given(sumOfProducts(std::span(step_.before).first(x().size()), x()))));
        const int prediction = step_.reading.prediction;
        if (!signed_ && (step_.reading.value == 0 || !isNearlyZero(step_.reading.value))) {
            draft_.ask(
                {.id = "output",
                 .prompt = words(tr("What is the perceptron's output there?")),
                 .symbol = tex(u"\\hat{y}"),
                 .numbers = tex(u"\\sgn(#1)", {found(step_.reading.value)}),
                 .value = static_cast<double>(prediction),
                 .slips = {{1.0 - prediction, tr("That is the label y. The output depends on the sum alone."),
                            "label-for-output"},
                           {-1, tr("With these labels the output is never −1."), "minus-one"}}});
        }
        for (int k = 0; k < std::min(2, set_.featureCount()); ++k) {
            const Formula index = integer(k + 1);
            askUpdate(k, QString("w%1").arg(k + 1), tex(u"w_{#1}", {index}), tex(u"x_{i#1}", {index}));
        }
        askUpdate(set_.featureCount(), "b", tex(u"b"), {});
    }

    /// The bias has no `input`.
    void askUpdate(int k, const QString& id, const Formula& weight, const Formula& input) {
        const double old = step_.before[k];
        const double change = step_.change[k];
        const Formula errorNumbers =
            signed_ ? integer(y_)
                    : tex(u"(#1 - #2)", {integer(step_.reading.target), integer(step_.reading.prediction)});
        Question question{
            .id = id,
            .prompt = Draft::afterUpdate(weight),
            .symbol = tex(u"#1^{\\mathrm{new}}", {weight}),
            .rule =
                tex(u"#1 + \\eta \\, #2 #3", {weight, tex(signed_ ? u"y_i" : u"(y_i - \\hat{y})"), input}),
            .numbers =
                tex(u"#1 + #2", {given(old), joined({given(step_.eta), errorNumbers,
                                                     input.empty() ? Formula() : given(step_.input[k])},
                                                    tex(u"\\cdot"))}),
            .value = step_.after[k],
            .slips = {Draft::wrongSign(old - change), Draft::withoutEta(old + change / step_.eta)},
            .harmlessSlips = {Draft::onlyTheChange(change),
                              {old, tr("That is the old value. It changes too."), "unchanged"}}};
        draft_.ask(std::move(question));
    }

    void askDual() {
        std::vector<Formula> terms;
        double unsignedSum = unwrittenTerms();
        for (const DualTerm& term : writtenTerms()) {
            terms.push_back(tex(u"#1 \\cdot #2 \\cdot #3",
                                {given(term.alpha), integer(term.y), given(term.innerProduct)}));
            unsignedSum += term.alpha * term.innerProduct;
        }
        if (!writesEveryTerm()) {
            terms.push_back(given(unwrittenTerms()));
        }
        Question margin =
            valueQuestion(tex(u"\\sum_j \\alpha_j y_j \\, \\mathbf{x}_j \\cdot \\mathbf{x}_i"), sumOf(terms));
        margin.slips.push_back(Draft::withoutLabels(y_ * (unsignedSum + bias())));
        draft_.ask(std::move(margin));

        const double alpha = step_.dual->alphaBefore;
        draft_.ask({.id = "alpha",
                    .prompt = Draft::afterUpdate(tex(u"\\alpha_i")),
                    .symbol = tex(u"\\alpha_i^{\\mathrm{new}}"),
                    .rule = tex(u"\\alpha_i + \\eta"),
                    .numbers = tex(u"#1 + #2", {given(alpha), given(step_.eta)}),
                    .value = step_.dual->alphaAfter,
                    .slips = {Draft::withoutEta(alpha + 1)},
                    .harmlessSlips = {
                        {alpha + y_ * step_.eta, tr("α only grows, whatever the label."), "alpha-signed"},
                        Draft::onlyTheChange(step_.eta)}});
        askUpdate(set_.featureCount(), "b", tex(u"b"), {});
        for (int k = 0; writesEveryTerm() && k < std::min(2, set_.featureCount()); ++k) {
            askWeightFromAlpha(k);
        }
    }

    void askWeightFromAlpha(int k) {
        std::vector<Formula> terms;
        double unsignedSum = 0;
        for (const int point : listedPoints()) {
            const double alpha = after_.alpha[point];
            const double input = set_.featuresOf(point)[k];
            if (alpha > 0) {
                terms.push_back(
                    tex(u"#1 \\cdot #2 \\cdot #3", {point == step_.point ? found(alpha) : given(alpha),
                                                    integer(label(point)), given(input)}));
                unsignedSum += alpha * input;
            }
        }
        const Formula index = integer(k + 1);
        draft_.ask({.id = QString("w%1").arg(k + 1),
                    .prompt = words(tr("Find %1 from the new multipliers."), {tex(u"w_{#1}", {index})}),
                    .symbol = tex(u"w_{#1}", {index}),
                    .rule = tex(u"\\sum_j \\alpha_j y_j x_{j#1}", {index}),
                    .numbers = sumOf(terms),
                    .value = step_.after[k],
                    .slips = {Draft::withoutLabels(unsignedSum),
                              {step_.before[k], tr("That uses α from before the update."), "old-alpha"}}});
    }

    void askMistakesLeft() {
        const std::set<int> all = listedPoints();
        Question question{
            .id = "mistakes",
            .prompt = words(tr("How many points are misclassified after the update?")),
            .symbol = tex(u"|M|"),
            .value = static_cast<double>(after_.mistakes.count()),
            .harmlessSlips = {{static_cast<double>(step_.mistakesBefore.count()),
                               tr("That many were wrong before. Check each point with the new weights."),
                               "old-weights"}},
            .reason = verdicts({all.begin(), all.end()}, step_.after, after_.mistakes)};
        draft_.ask(std::move(question));
    }

    const Frame& frame_;
    const PerceptronStep& step_;
    const PerceptronModel& model_; ///< Before the update.
    const PerceptronSet& set_;
    const PerceptronMachine& before_;
    const PerceptronMachine& after_;
    bool onLineIsMistake_;
    bool signed_; ///< Li Hang's y = ±1, in place of Zhou's y ∈ {0, 1}.
    int y_;       ///< ±1.
    Draft draft_;
};

/// Of separable points, none of which lies on the line before or after.
std::optional<Draft> stepOf(Scene scene, Dice& dice, Step step) {
    scene.model.set("order", "cyclic");
    scene.model.set("eta", dice.among({0.5, 0.5, 0.2, 0.1}));
    const FramePtr frame = frameAt(scene, {step});
    if (frame->step != step) {
        return std::nullopt;
    }
    const PerceptronStep& record = StepFrame::recordOf(frame->record);
    const PerceptronSet& set = StepFrame::modelOf(*frame->model).set();
    for (int point = 0; point < set.size(); ++point) {
        if (isNearlyZero(set.value(record.before, point)) || isNearlyZero(set.value(record.after, point))) {
            return std::nullopt;
        }
    }
    // These would make two slips alike, and cost less to see here than in the draft.
    const bool plain = std::ranges::any_of(record.input, isNearlyZero) || isNearlyZero(record.before.back());
    if (plain || set.separability(0).verdict != Verdict::Separable) {
        return std::nullopt;
    }
    return perceptronStep(*frame, false);
}

} // namespace

std::optional<Draft> drawPerceptron(Dice& dice) {
    Scene scene = dice.scene("perceptron", {0, 0, 1, 1}, -3, 4);
    std::vector<double> weights(3);
    std::ranges::generate(weights, [&] { return dice.sized(1, 3); });
    scene.model.set("weights", weights);
    scene.data.classNames = QStringList{"0", "1"};
    return stepOf(scene, dice, 1);
}

std::optional<Draft> drawDualPerceptron(Dice& dice) {
    Scene scene = dice.scene("perceptron", {0, 0, 1, 1}, -1, 4);
    scene.model.set("form", "dual");
    scene.model.set("on-line", "mistake");
    return stepOf(scene, dice, dice.between(3, 6));
}

Draft perceptronStep(const Frame& frame, bool signedLabels) {
    return PerceptronExercise(frame, signedLabels).write();
}

QString perceptronObstacle(const Frame& frame) {
    const bool few = StepFrame::modelOf(*frame.model).set().featureCount() <= mostInputsInFull;
    return few ? QString() : Draft::tooManyInputs();
}

} // namespace halfplane
