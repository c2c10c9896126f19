#include "ui/models/perceptron/card_parts.h"
#include "ui/models/perceptron/cards.h"

namespace halfplane {
namespace {

class DerivationCards : PerceptronCardParts {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    explicit DerivationCards(const PerceptronFocus& shown) : PerceptronCardParts(shown) {}

    std::vector<Card> cards() const {
        std::vector all{withTopic("why", origin())};
        if (focus.step) {
            all.push_back(withTopic("why", effect(*focus.step)));
        }
        return all;
    }

private:
    Card origin() const {
        const bool li = focus.signedLabels();
        Card card{tr("Where the rule comes from")};
        card.blocks = {
            Paragraph{words(tr("A count of mistakes has no slope to follow, but their distances from the "
                               "boundary do. That of one mistake is"))},
            tex(li ? u"d = \\frac{-y_i (\\mathbf{w} \\cdot \\mathbf{x}_i + b)}{\\|\\mathbf{w}\\|}"
                   : u"d = \\frac{(\\hat{y}_i - y_i) \\, \\hat{\\mathbf{w}}^\\top "
                     u"\\hat{\\mathbf{x}}_i}{\\|\\mathbf{w}\\|}"),
            Paragraph{
                words(tr("Without the denominator, this is the point's term in the loss %1. Its gradient is"),
                      {tex(u"L")})},
            tex(li ? u"\\nabla_{\\mathbf{w}} = -y_i \\mathbf{x}_i, \\quad \\nabla_b = -y_i"
                   : u"\\nabla_{\\hat{\\mathbf{w}}} = (\\hat{y}_i - y_i) \\, \\hat{\\mathbf{x}}_i"),
            Paragraph{words(tr("A step of %1 times this, in the opposite direction, is the update."),
                            {tex(u"\\eta")})}};
        if (focus.dual()) {
            card.blocks.emplace_back(
                Paragraph{words(tr("From zero, %1 updates on point %2 have added %3 to the weights, so only "
                                   "%4 need be kept."),
                                {tex(u"n_j"), tex(u"j"), tex(u"n_j \\eta y_j \\mathbf{x}_j"),
                                 tex(u"\\alpha_j = n_j \\eta")})});
        }
        return card;
    }

    Card effect(const PerceptronStep& step) const {
        const Formula squared = number(dot(step.input, step.input));
        Card card = phaseCard(PerceptronPhase::Update, tr("Why the update helps"));
        const Equation moved =
            focus.signedLabels()
                ? Equation(ofPoint(u"\\hat{\\gamma}_{#1}^{\\mathrm{new}} = \\hat{\\gamma}_{#1} + \\eta "
                                   u"(\\|\\mathbf{x}_{#1}\\|^2 + 1)",
                                   step.point),
                           tex(u"#1 + #2 \\cdot #3",
                               {number(step.reading.functionalMargin()), number(step.eta), squared}),
                           step.readingAfter.functionalMargin())
                : Equation(
                      ofPoint(u"\\hat{\\mathbf{w}}_{\\mathrm{new}}^\\top \\hat{\\mathbf{x}}_{#1} = "
                              u"\\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}}_{#1} + \\eta (y_{#1} - "
                              u"\\hat{y}_{#1}) \\|\\hat{\\mathbf{x}}_{#1}\\|^2",
                              step.point),
                      tex(u"#1 + #2 \\cdot #3 \\cdot #4", {number(step.reading.value), number(step.eta),
                                                           integer(step.reading.signedTarget()), squared}),
                      step.readingAfter.value);
        // Where large terms cancel, rounding keeps the two ways of working it out apart.
        card.blocks = {moved.holds() ? moved : Equation(moved.symbols(), {}, moved.result()),
                       Paragraph{words(tr("A squared length is positive, so this point always moves towards "
                                          "its own side. Other points may move the wrong way."))}};
        return card;
    }
};

} // namespace

std::vector<Card> perceptronDerivation(const PerceptronFocus& focus) {
    return DerivationCards(focus).cards();
}

} // namespace halfplane
