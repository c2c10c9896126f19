#include "ui/models/svm/notation.h"
#include "ui/practice/kinds.h"
#include "ui/report/svm_frame.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

/// With more points than this, or another kernel, the sums in f are given.
constexpr int mostPointsSummed = 5;

class SmoExercise {
    Q_DECLARE_TR_FUNCTIONS(SmoExercise)

public:
    explicit SmoExercise(const Frame& frame)
        : svm_(frame), step_(*svm_.step), move_(step_.move),
          machine_(svm_.modelBefore().machines()[step_.machine]), problem_(machine_.problem()),
          draft_(frame.scene, {frame.step - 1}, {frame.step}) {
        const std::vector<int> support = machine_.supportVectors();
        listed_ = {move_.i.index, move_.j.index};
        sumsInFull_ = support.empty() || (svm_.linear() && problem_.size() <= mostPointsSummed);
        for (int s = 0; sumsInFull_ && problem_.size() <= mostPointsSummed && s < problem_.size(); ++s) {
            listed_.insert(s);
        }
    }

    QString obstacle() const {
        if (!problem_.is(Formulation::C)) {
            return tr("Practice follows SMO for the usual SVM, which tells classes apart with a bound C.");
        }
        if (move_.eta <= 0 || !std::isfinite(move_.unclipped)) {
            return tr("In this step the curvature η is not positive, so the book's formula does not apply.");
        }
        return problem_.inputCount() > mostInputsInFull ? Draft::tooManyInputs() : QString();
    }

    Draft write() && {
        stateGiven();
        askError("Ei", tex(u"i"), move_.i, step_.errorI);
        askError("Ej", tex(u"j"), move_.j, step_.errorJ);
        askCurvature();
        askPeak();
        askEnds();
        askNewAlphas();
        return std::move(draft_);
    }

private:
    int userPoint(int s) const { return svm_.userPoint(machine_, s); }
    static Formula label(const PairMember& member) { return integer(member.y > 0 ? 1 : -1); }
    bool sameLabels() const { return move_.i.y == move_.j.y; }

    void stateGiven() {
        draft_.say(tr("Work one step of SMO on the pair %1 and %2. It moves %3 first."),
                   {ofPoint(u"i = #1", userPoint(move_.i.index)),
                    ofPoint(u"j = #1", userPoint(move_.j.index)), tex(u"\\alpha_j")});
        CardTable table{{tex(u"n"), tex(u"\\mathbf{x}_n"), tex(u"y_n"), tex(u"\\alpha_n")}};
        for (const int s : listed_) {
            draft_.name(userPoint(s));
            table.rows.push_back({ofPoint(u"#1", userPoint(s)), given(problem_.x(s)),
                                  signedLabel(problem_.y[s]), given(machine_.alpha()[s])});
        }
        draft_.state(table);
        const Formula bounds =
            isWeighted(problem_)
                ? tex(u"C_i = #1, \\quad C_j = #2", {given(move_.i.c), given(move_.j.c)})
                : tex(u"C = #1", {problem_.hardMargin() ? tex(u"\\infty") : given(problem_.c)});
        draft_.state(tex(u"b = #1, \\quad #2", {given(step_.before.b), bounds}));
        const Formula argument =
            kernelArgument(problem_.kernel.type, tex(u"\\mathbf{x}"), tex(u"\\mathbf{z}"));
        draft_.state(tex(u"K(\\mathbf{x}, \\mathbf{z}) = #1", {given(kernelOf(problem_.kernel, argument))}));
        if (!sumsInFull_) {
            draft_.state(
                tex(u"\\sum_s \\alpha_s y_s K_{si} = #1", {given(machine_.kernelSum(move_.i.index))}));
            draft_.state(
                tex(u"\\sum_s \\alpha_s y_s K_{sj} = #1", {given(machine_.kernelSum(move_.j.index))}));
        } else if (std::ssize(listed_) < problem_.size()) {
            draft_.say(tr("Every other multiplier is 0 too."));
        }
        draft_.mentionScaling();
    }

    void askError(const QString& id, const Formula& letter, const PairMember& member, double error) {
        const double b = step_.before.b;
        Draft::Question question{
            .id = id,
            .prompt = words(tr("Find the prediction error at %1."), {tex(u"\\mathbf{x}_{#1}", {letter})}),
            .symbol = tex(u"E_{#1}", {letter}),
            .rule = tex(u"\\sum_s \\alpha_s y_s K_{s#1} + b - y_{#1}", {letter}),
            .value = error,
            .slips = {{error + member.y, tr("That is f(x). The label has yet to be subtracted."),
                       "no-label"}},
            .harmlessSlips = {{-error, tr("The sign is wrong: E is f(x) − y."), "wrong-sign"},
                              Draft::withoutBias(error - b)}};
        std::vector<Formula> terms;
        if (sumsInFull_) {
            double unsignedSum = 0;
            for (const int s : machine_.supportVectors()) {
                const double kernel = problem_.kernel(problem_.x(s), problem_.x(member.index));
                terms.push_back(tex(u"#1 \\cdot #2 \\cdot #3",
                                    {given(machine_.alpha()[s]), given(problem_.y[s]), given(kernel)}));
                unsignedSum += machine_.alpha()[s] * kernel;
            }
            question.harmlessSlips.push_back(Draft::withoutLabels(unsignedSum + b - member.y));
        } else {
            terms.push_back(given(machine_.kernelSum(member.index)));
        }
        question.numbers = tex(u"#1 - #2", {sumOf({sumOf(terms), given(b)}), label(member)});
        draft_.ask(std::move(question));
    }

    void askCurvature() {
        if (!svm_.linear()) {
            const Formula argument = kernelArgument(problem_.kernel.type, given(problem_.x(move_.i.index)),
                                                    given(problem_.x(move_.j.index)));
            draft_.ask({.id = "kernel",
                        .prompt = words(tr("Find the kernel of the pair.")),
                        .symbol = tex(u"K_{ij}"),
                        .numbers = given(kernelOf(problem_.kernel, argument)),
                        .value = move_.kij});
        }
        const double selves = move_.i.selfKernel + move_.j.selfKernel;
        draft_.ask({.id = "eta",
                    .prompt = words(tr("Find the curvature along the constraint.")),
                    .symbol = tex(u"\\eta"),
                    .rule = tex(u"K_{ii} + K_{jj} - 2 K_{ij}"),
                    .numbers = tex(u"#1 + #2 - 2 \\cdot #3",
                                   {found(move_.i.selfKernel), found(move_.j.selfKernel), found(move_.kij)}),
                    .value = move_.eta,
                    .slips = {{selves + 2 * move_.kij,
                               tr("Twice the pair's kernel was added. It is subtracted."), "kernel-added"},
                              {selves - move_.kij, tr("The factor 2 before the pair's kernel is missing."),
                               "no-two"}},
                    .harmlessSlips = {
                        {-move_.eta, tr("The sign is wrong: here η is a squared distance."), "wrong-sign"}}});
    }

    void askPeak() {
        const double alpha = move_.j.alpha;
        const double shift = move_.unclipped - alpha;
        draft_.ask({.id = "unclipped",
                    .prompt = words(tr("Find the best %1, before it is clipped."), {tex(u"\\alpha_j")}),
                    .symbol = tex(u"\\alpha_j^{*}"),
                    .rule = tex(u"\\alpha_j + \\frac{y_j (E_i - E_j)}{\\eta}"),
                    .numbers = tex(u"#1 + \\frac{#2 \\cdot (#3 - #4)}{#5}",
                                   {given(alpha), label(move_.j), found(step_.errorI), found(step_.errorJ),
                                    found(move_.eta)}),
                    .value = move_.unclipped,
                    .slips = {{alpha - shift,
                               tr("The move has the wrong sign. Look again at the label and at the "
                                  "order of the two errors."),
                               "wrong-sign"},
                              {alpha + shift * move_.eta, tr("The move is not divided by η."), "no-eta"}},
                    .harmlessSlips = {Draft::onlyTheChange(shift)}});
    }

    void askEnds() {
        const Formula i = given(move_.i.alpha);
        const Formula j = given(move_.j.alpha);
        const Formula boundI = problem_.hardMargin() ? tex(u"\\infty") : given(move_.i.c);
        const Formula boundJ = problem_.hardMargin() ? tex(u"\\infty") : given(move_.j.c);
        const auto both = [&](QStringView source) {
            return std::pair(tex(source, {tex(u"\\alpha_i"), tex(u"\\alpha_j"), boundSymbol(problem_, u"i"),
                                          boundSymbol(problem_, u"j")}),
                             tex(source, {i, j, boundI, boundJ}));
        };
        PairMember flipped = move_.i;
        flipped.y = -flipped.y;
        const PairMove otherCase = PairMove::solve(flipped, move_.j, move_.kij);
        const QString wrongCase =
            sameLabels() ? tr("That is the formula for different labels, but these two are the same.")
                         : tr("That is the formula for equal labels, but these two differ.");
        const QString boxOnly = tr("The other multiplier moves too, and must also stay between 0 and C.");
        const QString outOfBox = tr("No multiplier may leave the range from 0 to C.");
        const double gap = move_.j.alpha - move_.i.alpha;
        const double sum = move_.i.alpha + move_.j.alpha;

        const auto [lowRule, lowNumbers] =
            both(sameLabels() ? u"\\max(0, #1 + #2 - #3)" : u"\\max(0, #2 - #1)");
        draft_.ask({.id = "L",
                    .prompt = words(tr("Find the least value that %1 may take."), {tex(u"\\alpha_j")}),
                    .symbol = tex(u"L"),
                    .rule = lowRule,
                    .numbers = sameLabels() && problem_.hardMargin() ? Formula() : lowNumbers,
                    .value = move_.low,
                    .harmlessSlips = {{otherCase.low, wrongCase, "wrong-case"},
                                      {0, boxOnly, "box-only"},
                                      {sameLabels() ? sum - move_.i.c : gap, outOfBox, "out-of-box"}}});
        if (std::isinf(move_.high)) {
            return;
        }
        const auto [highRule, highNumbers] =
            both(sameLabels() ? u"\\min(#4, #1 + #2)" : u"\\min(#4, #3 + #2 - #1)");
        draft_.ask({.id = "H",
                    .prompt = words(tr("Find the greatest value that %1 may take."), {tex(u"\\alpha_j")}),
                    .symbol = tex(u"H"),
                    .rule = highRule,
                    .numbers = highNumbers,
                    .value = move_.high,
                    .harmlessSlips = {{otherCase.high, wrongCase, "wrong-case"},
                                      {move_.j.c, boxOnly, "box-only"},
                                      {sameLabels() ? sum : move_.i.c + gap, outOfBox, "out-of-box"}}});
    }

    void askNewAlphas() {
        const QString noClip = tr("The clip was left out: the multiplier must stay between L and H.");
        const Formula high = std::isinf(move_.high) ? tex(u"\\infty") : found(move_.high);
        draft_.ask({.id = "alphaJ",
                    .prompt = Draft::afterUpdate(tex(u"\\alpha_j")),
                    .symbol = tex(u"\\alpha_j^{\\mathrm{new}}"),
                    .rule = tex(u"\\clip(\\alpha_j^{*}, L, H)"),
                    .numbers = tex(u"\\clip(#1, #2, #3)", {found(move_.unclipped), found(move_.low), high}),
                    .value = move_.newAlphaJ,
                    .harmlessSlips = {{move_.unclipped, noClip, "no-clip"},
                                      {move_.low, wrongEnd(), "wrong-end"},
                                      {move_.high, wrongEnd(), "wrong-end"}}});
        const double alpha = move_.i.alpha;
        draft_.ask(
            {.id = "alphaI",
             .prompt = Draft::afterUpdate(tex(u"\\alpha_i")),
             .symbol = tex(u"\\alpha_i^{\\mathrm{new}}"),
             .rule = tex(u"\\alpha_i + y_i y_j (\\alpha_j - \\alpha_j^{\\mathrm{new}})"),
             .numbers = tex(sameLabels() ? u"#1 + (#2 - #3)" : u"#1 - (#2 - #3)",
                            {given(alpha), given(move_.j.alpha), found(move_.newAlphaJ)}),
             .value = move_.newAlphaI,
             .slips = {{2 * alpha - move_.newAlphaI, tr("It moved the wrong way: Σ α y must stay 0."),
                        "wrong-sign"}},
             .harmlessSlips = {{move_.alphaIAt(move_.unclipped),
                                tr("That follows the other multiplier from before its clip."), "no-clip"},
                               {alpha, tr("It must move too, so that Σ α y stays 0."), "unchanged"}}});
    }

    static QString wrongEnd() {
        return tr("A clip moves a value to an end only if it lies beyond that end.");
    }

    SvmFrame svm_;
    const SmoStep& step_;
    const PairMove& move_;
    const Machine& machine_; ///< Before the update.
    const MachineProblem& problem_;
    std::set<int> listed_;
    bool sumsInFull_ = false;
    Draft draft_;
};

} // namespace

std::optional<Draft> drawSmo(Dice& dice, bool clipped) {
    Scene scene = dice.scene("svm", {0, 0, 1, 1}, 0, 4);
    scene.model.set("kernel", "linear");
    scene.model.set("C", dice.among({0.5, 1, 1, 2}));
    const Step step = dice.between(2, 3);
    const FramePtr frame = frameAt(scene, {step});
    if (frame->step != step) {
        return std::nullopt;
    }
    const SvmFrame svm(*frame);
    const PairMove& move = svm.step->move;
    const bool friendly = std::ranges::all_of(svm.modelBefore().machines().front().alpha(), isFriendly) &&
                          isFriendly(svm.step->before.b) && isFriendly(svm.step->errorI) &&
                          isFriendly(svm.step->errorJ) && isFriendly(move.unclipped);
    const double cut = std::abs(move.unclipped - move.newAlphaJ);
    const bool wellInside = std::min(move.unclipped - move.low, move.high - move.unclipped) > 0.02;
    if (!friendly || !(clipped ? cut > 0.02 : wellInside)) {
        return std::nullopt;
    }
    return smoStep(*frame);
}

Draft smoStep(const Frame& frame) {
    return SmoExercise(frame).write();
}

QString smoObstacle(const Frame& frame) {
    return SmoExercise(frame).obstacle();
}

} // namespace halfplane
