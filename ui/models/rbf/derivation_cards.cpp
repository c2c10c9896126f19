#include "ui/models/rbf/cards.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

class RbfDerivation {
    Q_DECLARE_TR_FUNCTIONS(RbfCards)

public:
    static Card mean() {
        return {tr("Why the mean"),
                {},
                Card::noPhase,
                {Paragraph{words(tr("A centre should be as near to its %1 points as it can. Their squared "
                                    "distances are least where the slope is 0:"),
                                 {tex(u"n")})},
                 tex(u"\\frac{\\partial}{\\partial \\mathbf{c}} \\sum \\|\\mathbf{x} - \\mathbf{c}\\|^2 = -2 "
                     u"\\sum (\\mathbf{x} - \\mathbf{c}) = 0 \\Rightarrow \\mathbf{c} = \\frac{1}{n} \\sum "
                     u"\\mathbf{x}")},
                "why"};
    }

    static Card descent(const RbfFocus& focus) {
        const bool several = focus.network.outputCount() > 1;
        const Formula phi = tex(several ? u"\\varphi_j" : u"\\varphi");
        const Formula miss = tex(several ? u"(\\varphi_j - y_j)" : u"(\\varphi - y)");
        const Formula w = tex(several ? u"w_{i,j}" : u"w_i");
        const Formula sum = several ? tex(u"\\sum_j") : Formula();
        Card card{.title = tr("Where the rules come from"), .topic = "why"};
        card.blocks = {
            Paragraph{words(
                tr("Each number moves against its derivative of the error %1, which the chain rule gives."),
                {tex(u"E_k = \\tfrac12 #1 #2^2", {sum, miss})})},
            tex(u"\\frac{\\partial E_k}{\\partial #1} = \\frac{\\partial E_k}{\\partial #2} \\frac{\\partial "
                u"#2}{\\partial #1} = #3 \\rho_i",
                {w, phi, miss}),
            Paragraph{words(tr("The bias is the weight of a unit whose response is always 1."))}};
        if (!focus.options.fixedBeta) {
            card.blocks.emplace_back(
                tex(u"\\frac{\\partial E_k}{\\partial \\beta_i} = #4 \\frac{\\partial E_k}{\\partial #2} "
                    u"\\frac{\\partial #2}{\\partial \\rho_i} \\frac{\\partial \\rho_i}{\\partial \\beta_i} "
                    u"= -#4 #3 #1 \\rho_i \\|\\mathbf{x} - \\mathbf{c}_i\\|^2",
                    {w, phi, miss, sum}));
        }
        return card;
    }
};

} // namespace

std::vector<Card> rbfDerivation(const Showing& showing) {
    const RbfFocus focus(showing);
    if (focus.round) {
        return {RbfDerivation::mean()};
    }
    std::vector cards{RbfDerivation::descent(focus)};
    if (!focus.step && focus.options.usesKMeans()) {
        cards.insert(cards.begin(), RbfDerivation::mean());
    }
    return cards;
}

} // namespace halfplane
