// An SVM's step in words, where a multiplier is a point's pull.

#include "ui/explain/number_text.h"
#include "ui/models/plain_words.h"
#include "ui/models/svm/cards.h"

namespace halfplane {
namespace {

class PlainCards : PlainWords {
    Q_DECLARE_TR_FUNCTIONS(SvmInWords)

public:
    explicit PlainCards(const SvmFocus& focus)
        : focus_(focus), frame_(focus.frame), problem_(focus.problem()) {}

    std::vector<Card> cards() const {
        if (focus_.ended()) {
            return frame_.status == Status::Converged ? std::vector{result(), supportVectors()}
                                                      : std::vector{failure(), goal()};
        }
        if (!focus_.step) {
            return {goal(), method()};
        }
        const SmoStep& step = *focus_.step;
        return {choose(step.move), moveAlong(step.move), clip(step.move), update(step)};
    }

private:
    static int phase(SmoPhase named) { return static_cast<int>(named); }

    Formula nameOf(const PairMember& member) const {
        return point(focus_.userPoint(focus_.after(), member.index));
    }
    Formula share() const { return words(percentText(problem_.nu)); }
    Formula reach() const { return amount(std::get<double>(frame_.options.at("epsilon"))); }

    Formula pairNote(const Machine& machine) const {
        if (!focus_.manyMachines()) {
            return {};
        }
        return words(
            tr("Each pair of classes has an SVM of its own, and they vote. This one tells %1 from %2."),
            {className(frame_, machine.problem().positiveClass),
             className(frame_, machine.problem().negativeClass)});
    }

    Formula kernelNote() const {
        if (focus_.linear()) {
            return {};
        }
        return words(frame_.fits() ? tr("Its kernel lets the fit bend.")
                                   : tr("Its kernel lets the boundary curve."));
    }

    Formula aim() const {
        if (frame_.fits()) {
            return words(tr("An SVM looks for the flattest fit that passes within %1 of the points. That "
                            "band is the tube. A point may lie outside it, but at a price."),
                         {reach()});
        }
        if (!problem_.hasTwoClasses()) {
            return words(tr("This SVM ignores the classes. It looks for a boundary that has most points on "
                            "its inner side, and leaves at most %1 of them out as outliers."),
                         {share()});
        }
        Formula intruders = words(tr("A point may stray into the margin or across it, but at a price."));
        if (problem_.is(Formulation::Nu)) {
            intruders =
                words(tr("At most %1 of the points may stray into the margin or across it."), {share()});
        } else if (problem_.hardMargin()) {
            intruders = words(tr("No point may lie in the margin."));
        }
        return paragraph(
            {words(tr("An SVM looks for the boundary with the widest clear strip around it, the margin.")),
             intruders});
    }

    Card goal() const {
        return plainCard("primal", Card::noPhase, tr("What it looks for"),
                         {paragraph({aim(), kernelNote()}), pairNote(focus_.machine())});
    }

    Card method() const {
        QString start = tr("All %1 start with none, so there is no boundary yet.");
        if (frame_.fits()) {
            start = tr("A point can pull the fit up or down. All %1 start with none, so the fit is flat.");
        } else if (!problem_.is(Formulation::C)) {
            start = tr("The total is fixed, and the first of the %1 points start with all of it.");
        }
        return plainCard(
            "dual", Card::noPhase, tr("How it learns"),
            {paragraph({words(tr("Each point has a pull, which says how much it shapes the result.")),
                        words(start, {count(problem_.pointCount())})}),
             words(
                 tr("Each step adjusts the pulls of two points, until no pair can do noticeably better."))});
    }

    Card choose(const PairMove& move) const {
        return plainCard(
            "choose", phase(SmoPhase::Choose), tr("Choose two points"),
            {pairNote(focus_.after()),
             words(tr("The pulls of points %1 and %2 do not yet suit where they lie. Point %1 is the "
                      "furthest off in one direction, and point %2 is the partner that promises most."),
                   {nameOf(move.i), nameOf(move.j)})},
            words(tr("points %1 and %2"), {nameOf(move.i), nameOf(move.j)}));
    }

    static bool hasPeak(const PairMove& move) { return move.eta > 0 && std::isfinite(move.unclipped); }

    Card moveAlong(const PairMove& move) const {
        const Formula balance = words(
            move.i.y == move.j.y
                ? tr("They pull the same way, so to keep the balance, one must give up what the other gains.")
                : tr("They pull in opposite ways, so to keep the balance, both pulls must change by the same "
                     "amount."));
        const QString title = tr("Find their best pulls");
        if (!hasPeak(move)) {
            return plainCard(
                "move", phase(SmoPhase::Move), title,
                {balance, words(tr("For this pair the best lies as far as they are allowed to go."))},
                words(tr("at a limit")));
        }
        return plainCard(
            "move", phase(SmoPhase::Move), title,
            {balance, words(tr("If there were no limits, the pull of point %1 would best go %2."),
                            {nameOf(move.j), fromTo(move.j.alpha, move.unclipped)})},
            words(tr("%2 for point %1"), {nameOf(move.j), amount(move.unclipped)}));
    }

    Card clip(const PairMove& move) const {
        QString limits = tr("A pull cannot be less than 0.");
        if (move.i.c != move.j.c) {
            limits = tr("A pull must stay between 0 and its class's limit, here %1 and %2.")
                         .arg(numberText(move.i.c), numberText(move.j.c));
        } else if (std::isfinite(move.i.c)) {
            limits = tr("A pull must stay between 0 and %1.").arg(numberText(move.i.c));
        }
        const bool cut = !hasPeak(move) || move.unclipped != move.newAlphaJ;
        return plainCard("clip", phase(SmoPhase::Clip), tr("Keep to the limits"),
                         {paragraph({words(limits),
                                     words(cut ? tr("So the move ends where one of the two reaches a limit.")
                                               : tr("The best pulls keep to that."))}),
                          words(tr("The pull of point %1 goes %2, and that of point %3 %4."),
                                {nameOf(move.i), fromTo(move.i.alpha, move.newAlphaI), nameOf(move.j),
                                 fromTo(move.j.alpha, move.newAlphaJ)})},
                         words(tr("pulls of %1 and %2"), {amount(move.newAlphaI), amount(move.newAlphaJ)}));
    }

    Card update(const SmoStep& step) const {
        const Formula pulling = count(std::ssize(focus_.after().supportVectors()));
        return plainCard("update", phase(SmoPhase::Update),
                         frame_.fits() ? tr("Move the fit") : tr("Move the boundary"),
                         {words(tr("The result follows the new pulls of points %1 and %2. Now %3 of the %4 "
                                   "points pull at all: they are the support vectors."),
                                {nameOf(step.move.i), nameOf(step.move.j), pulling,
                                 count(focus_.after().problem().pointCount())}),
                          words(tr("Its progress, which the chart follows, goes %1."),
                                {fromTo(step.before.dual, step.after.dual)})},
                         words(tr("support vectors: %1"), {pulling}));
    }

    Card result() const {
        const QString title = tr("What it has learnt");
        if (frame_.fits()) {
            return plainCard("result", Card::noPhase, title, {aim(), score(frame_, 0)});
        }
        if (!problem_.hasTwoClasses()) {
            const std::vector<int>& points = frame_.problem->training.points;
            const auto outside =
                std::ranges::count_if(points, [this](int each) { return !frame_.isInside(each); });
            return plainCard("result", Card::noPhase, title,
                             {aim(), words(tr("It leaves out %1 of the %2 training points."),
                                           {count(outside), count(std::ssize(points))})});
        }
        return plainCard(
            "result", Card::noPhase, title,
            {isFlat(focus_.machine())
                 ? words(tr("The two classes' pulls cancel, so it has found no boundary between them."))
                 : aim(),
             pairNote(focus_.machine()), score(frame_, frame_.trainingRight)});
    }

    Card supportVectors() const {
        const auto support = std::ssize(focus_.machine().supportVectors());
        QString text = tr("The result rests on just %1 of the %2 points, the support vectors. The others "
                          "have no part in it.");
        if (support == 0) {
            text = tr("No point has to pull, so it has no support vectors.");
        } else if (support == problem_.pointCount()) {
            text = tr("The result rests on all %1 points: each is a support vector.");
        }
        const bool draggable = support > 0 && focus_.medium == Medium::Window && problem_.inPlane();
        return plainCard(
            "support", Card::noPhase, tr("Which points matter"),
            {words(text, {count(support), count(problem_.pointCount())}),
             draggable ? words(tr("Drag one of them, and watch the result follow.")) : Formula()});
    }

    Card failure() const {
        const Machine& worst = focus_.model.machines()[focus_.worstIndex()];
        QString cause =
            tr("It used up the steps that it was allowed, while some pair of points could still do better.");
        if (frame_.status == Status::NotSeparable) {
            cause = problem_.hardMargin()
                        ? tr("No boundary that it can draw has each class wholly on its own side, and a hard "
                             "margin allows no exception.")
                        : tr("The classes overlap too much for a margin that lets so few points in.");
        } else if (frame_.status == Status::Diverged) {
            cause = tr("Its numbers grew too large for the computer to hold.");
        } else if (worst.precisionExhausted()) {
            cause = tr("The computer's rounding is too coarse for it to get any closer.");
        }
        return plainCard(frame_.status == Status::NotSeparable ? "obstacle" : "result", Card::noPhase,
                         tr("Why it has not finished"), {pairNote(worst), words(cause)});
    }

    const SvmFocus& focus_;
    const Frame& frame_;
    const MachineProblem& problem_;
};

} // namespace

std::vector<Card> svmInWords(const SvmFocus& focus) {
    return PlainCards(focus).cards();
}

} // namespace halfplane
