#include "ui/models/perceptron/cards.h"

#include "ui/explain/long_sum.h"

namespace halfplane {
namespace {

class PerceptronOutlook {
    Q_DECLARE_TR_FUNCTIONS(PerceptronOutlook)

public:
    explicit PerceptronOutlook(const PerceptronFocus& focus) : focus_(focus) {}

    Card card() const {
        if (focus_.verdict(focus_.index) == Verdict::NotSeparable) {
            return {titled(tr("Why it cannot stop")), {}, Card::noPhase, commonPoint()};
        }
        if (const std::optional<UpdateBound> bound = focus_.model.updateBound(focus_.index)) {
            return {titled(tr("Why it must stop")), {}, Card::noPhase, novikoffsBound(*bound)};
        }
        return {titled(tr("Will it stop?")), {}, Card::noPhase, {Paragraph{words(undecided())}}};
    }

private:
    QString titled(const QString& title) const {
        return focus_.manyMachines() ? tr("%1 (%2)").arg(title, focus_.positiveTitle(focus_.index)) : title;
    }

    QString undecided() const {
        return focus_.machine().status == Status::Converged
                   ? tr("It has stopped, with no mistakes left. The test before the run was undecided, so it "
                        "gave no bound on the updates.")
                   : tr("That is undecided, and so there is no bound on the updates. Either the classes come "
                        "within rounding error of each other, or a proof would take too long.");
    }

    std::vector<Block> novikoffsBound(const UpdateBound& bound) const {
        const Formula radius = number(bound.lengths.radius);
        const Formula margin = number(bound.lengths.margin);
        const Formula updates = integer(focus_.machine().updates);
        const Formula marginSymbol = tex(focus_.signedLabels() ? u"\\gamma" : u"\\rho");
        const Formula input = tex(focus_.signedLabels() ? u"(\\mathbf{x}, 1)" : u"\\hat{\\mathbf{x}}");
        const Formula start = tex(focus_.signedLabels() ? u"(\\mathbf{w}_0, b_0)" : u"\\hat{\\mathbf{w}}_0");
        const Equation limit =
            bound.startLength == 0
                ? Equation(tex(u"k \\le (\\frac{R}{#1})^2", {marginSymbol}),
                           tex(u"(\\frac{#1}{#2})^2", {radius, margin}), bound.updates)
                : Equation(
                      tex(u"k \\le (\\frac{R}{#1} + \\frac{\\|#2\\|}{\\eta R})^2", {marginSymbol, start}),
                      tex(u"(\\frac{#1}{#2} + \\frac{#3}{#4 \\cdot #1})^2",
                          {radius, margin, number(bound.startLength), number(focus_.model.options().eta)}),
                      bound.updates);
        std::vector<Block> blocks{
            Paragraph{
                words(tr("No %1 is longer than %2, and a plane through the origin parts them with margin "
                         "%3. That bounds the updates (Novikoff), of which there have been %4."),
                      {input, tex(u"R"), marginSymbol, tex(u"k = #1", {updates})})},
            limit};
        if (!bound.lengths.widest) {
            blocks.emplace_back(Paragraph{words(tr("The search for the widest margin was cut short. A wider "
                                                   "one would bring this number down."))});
        }
        return blocks;
    }

    /// Σ λᵢ xᵢ over the points of one side.
    Formula blend(int target) const {
        constexpr int mostListed = 8;
        std::vector<HullShare> shares = focus_.set.separability(focus_.index).shares;
        std::erase_if(shares, [&](const HullShare& share) {
            return focus_.set.target(focus_.index, share.point) != target;
        });
        const auto term = [&](int k) {
            const int point = focus_.userPoint(shares[k].point);
            return multiple(shares[k].weight,
                            tex(u"\\mathbf{x}_{#1}", {integer(point + 1)}).about(Subject::point(point)));
        };
        return sumOf(elided(static_cast<int>(shares.size()), term, mostListed), mostListed);
    }

    std::vector<Block> commonPoint() const {
        return {Paragraph{words(
                    focus_.straight()
                        ? tr("One position lies in both convex hulls: it is a blend of positive points, "
                             "and also of negative ones.")
                        : tr("In feature space, one position lies in both convex hulls: it is a blend of "
                             "positive points, and also of negative ones."))},
                tex(u"#1 = #2", {blend(1), blend(0)}),
                Paragraph{words(
                    tr("Weights without a mistake would have to call it both positive and negative."))}};
    }

    const PerceptronFocus& focus_;
};

} // namespace

Card perceptronOutlook(const PerceptronFocus& focus) {
    return PerceptronOutlook(focus).card();
}

} // namespace halfplane
