#include "ui/export/solution/svm_optimum.h"

#include "ui/explain/formula_node.h"
#include "ui/export/handout/drawings.h"
#include "ui/export/solution/exact_numbers.h"
#include "ui/models/svm/notation.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostPolishedPoints = 300;
constexpr Step mostPolishingSteps = 200'000;
constexpr int mostEquations = 6;
constexpr int mostRows = 12;
/// Of the largest α. What a polished machine has left of another is rounding.
constexpr double negligible = 1e-9;

bool isSettled(const Machine& machine) {
    return machine.status() == Status::Converged || machine.precisionExhausted();
}

Showing polished(const Showing& end, const ExportProgress& progress) {
    if (end.frame->problem->training.size() > mostPolishedPoints) {
        return end;
    }
    Scene scene = end.frame->scene;
    scene.model.set("tol", 1e-11);
    scene.model.set("max-steps", static_cast<double>(mostPolishingSteps));
    const Showing closer = RunWalk(scene, end.view, progress).at({Position::end});
    return std::ranges::all_of(SvmFrame(*closer.frame).model.machines(), isSettled) ? closer : end;
}

/// Without a factor of 1.
Formula times(const Formula& factor, const Formula& rest) {
    return factor.toText() == "1" ? rest : joined({factor, rest});
}

} // namespace

std::vector<SvmOptimum> SvmOptimum::allOf(const Showing& end, const ExportProgress& progress) {
    if (end.frame->scene.model.kind != "svm" || end.frame->status != Status::Converged) {
        return {};
    }
    const SvmFrame svm(*end.frame);
    if (!svm.model.machines().front().problem().is(Formulation::C) || !satisfiesMercer(svm.model.kernel())) {
        return {};
    }
    const Showing best = polished(end, progress);
    std::vector<SvmOptimum> all;
    all.reserve(svm.machineCount());
    for (int index = 0; index < svm.machineCount(); ++index) {
        all.push_back({best, index});
    }
    return all;
}

SvmOptimum::SvmOptimum(Showing showing, int index)
    : showing_(std::move(showing)), machine_(&SvmFrame(*showing_.frame).model.machines()[index]),
      support_(machine_->supportVectors()), alpha_(exactNumbers(machine_->alpha())) {
    showing_.view.settings[SvmFocus::pairKey] = 1 + index;
    const double largest = std::ranges::max(machine_->alpha());
    std::erase_if(support_, [&](int i) { return machine_->alpha()[i] <= negligible * largest; });
    std::vector<double> plane = machine_->w().value_or(std::vector<double>());
    plane.push_back(std::abs(machine_->bias()) < negligible ? 0 : machine_->bias());
    plane_ = exactNumbers(plane);
}

bool SvmOptimum::isBounded(int i) const {
    return machine_->alpha()[i] >= (1 - negligible) * problem().bound[i];
}

bool SvmOptimum::hasSlack() const {
    return std::ranges::any_of(support_, [this](int i) { return isBounded(i); });
}

bool SvmOptimum::alphaIsUnique() const {
    int onMargin = 0;
    for (int i = 0; i < problem().size(); ++i) {
        onMargin += std::abs(machine_->functionalMargin(i) - 1) < 1e-6 ? 1 : 0;
    }
    return onMargin <= problem().inputCount() + 1;
}

Formula SvmOptimum::pointNumber(int i) const {
    return integer(SvmFrame(*showing_.frame).userPoint(*machine_, i) + 1);
}

Formula SvmOptimum::alphaSymbol(int i) const {
    return tex(u"\\alpha_{#1}", {pointNumber(i)});
}

Formula SvmOptimum::supportNumbers() const {
    const auto numberOf = [this](int k) { return pointNumber(support_[k]); };
    return joined(elided(static_cast<int>(support_.size()), numberOf, mostRows), symbol(','));
}

Formula SvmOptimum::w() const {
    const auto entry = [this](int k) { return plane_[k]; };
    return plane_.size() > 1 ? tuple(elided(static_cast<int>(plane_.size()) - 1, entry)) : Formula();
}

Formula SvmOptimum::marginWidth() const {
    const std::optional<double> width = machine_->marginWidth();
    if (!width || isFlat(*machine_)) {
        return {};
    }
    const Formula squared = exactNumber(*machine_->norm() * *machine_->norm());
    return tex(u"2 / \\sqrt{#1} = #2", {squared, number(*width, 4)});
}

/// Σ yₛ term(s) over the support vectors.
Formula SvmOptimum::signedSum(const std::function<Formula(int)>& term) const {
    std::vector<Formula> parts;
    for (const int s : support_) {
        if (problem().y[s] < 0 || !parts.empty()) {
            parts.push_back(tex(problem().y[s] < 0 ? u"-" : u"+"));
        }
        parts.push_back(term(s));
    }
    return joined(parts);
}

Card SvmOptimum::equations() const {
    const bool linear = plane_.size() > 1;
    Card card{tr("The support vectors and their equations")};
    const bool few = support_.size() <= mostEquations;
    card.blocks = {
        Paragraph{words(few ? tr("Take points %1 for the support vectors; the check will confirm it. Every "
                                 "other point has %2.")
                            : tr("Training finds %3 support vectors: points %1. Every other point has %2."),
                        {supportNumbers(), tex(u"\\alpha_i = 0"), integer(std::ssize(support_))})}};
    card.blocks.emplace_back(Paragraph{
        words(hasSlack() ? tr("Each has %3, or else lies on its margin, where %1. And %2.")
                         : tr("Each lies on its margin, where %1. And %2."),
              {tex(linear ? u"\\sum_j \\alpha_j y_j \\mathbf{x}_j^\\top \\mathbf{x}_s + b = y_s"
                          : u"\\sum_j \\alpha_j y_j K(\\mathbf{x}_j, \\mathbf{x}_s) + b = y_s"),
               tex(u"\\sum_j \\alpha_j y_j = 0"), tex(u"\\alpha_s = #1", {boundSymbol(problem(), u"s")})})});
    if (!few) {
        return card;
    }
    for (const int s : support_) {
        std::vector<Formula> terms;
        for (const int j : support_) {
            const double factor = problem().y[j] * problem().kernel(problem().x(j), problem().x(s));
            if (factor != 0) {
                terms.push_back(multiple(factor, alphaSymbol(j), givenDigits));
            }
        }
        terms.push_back(tex(u"b"));
        card.blocks.emplace_back(
            isBounded(s) ? tex(u"#1 = #2", {alphaSymbol(s), number(problem().bound[s], givenDigits)})
                         : tex(u"#1 = #2", {sumOf(terms, mostEquations + 1), number(problem().y[s])}));
    }
    card.blocks.emplace_back(tex(u"#1 = 0", {signedSum([this](int s) { return alphaSymbol(s); })}));
    return card;
}

std::vector<Block> SvmOptimum::classifier() const {
    if (plane_.size() == 1) {
        return {tex(u"f(\\mathbf{x}) = \\sum_s \\alpha_s y_s K(\\mathbf{x}_s, \\mathbf{x}) + b")};
    }
    std::vector<Formula> sides{tex(u"\\mathbf{w} = \\sum_s \\alpha_s y_s \\mathbf{x}_s")};
    const bool fewInputs = problem().inputCount() <= 3;
    if (fewInputs && support_.size() <= mostEquations) {
        sides.push_back(
            signedSum([this](int s) { return times(alpha_[s], longVector(problem().x(s), givenDigits)); }));
    }
    sides.push_back(w());
    std::vector<Block> blocks{joined(sides, symbol('='))};
    if (fewInputs) {
        std::vector<Formula> terms;
        for (int k = 0; k < std::ssize(plane_); ++k) {
            const Formula input = k + 1 < std::ssize(plane_) ? inputSymbol(k) : Formula();
            if (plane_[k].node().kind != FormulaNode::Kind::Number) {
                terms.push_back(joined({plane_[k], input}));
            } else if (plane_[k].node().value != 0) {
                terms.push_back(multiple(plane_[k].node().value, input, 4));
            }
        }
        blocks.emplace_back(tex(u"f(\\mathbf{x}) = #1", {sumOf(terms)}));
    }
    return blocks;
}

Card SvmOptimum::solution() const {
    const bool free = !std::ranges::all_of(support_, [this](int i) { return isBounded(i); });
    Card card{tr("The solution")};
    const auto multiplier = [this](int k) {
        return tex(u"#1 = #2", {alphaSymbol(support_[k]), alpha_[support_[k]]});
    };
    std::vector<Formula> values = elided(static_cast<int>(support_.size()), multiplier, 2 * mostRows);
    values.push_back(tex(u"b = #1", {b()}));
    for (std::size_t first = 0; first < values.size(); first += 4) {
        const auto line = std::span(values).subspan(first, std::min<std::size_t>(4, values.size() - first));
        card.blocks.emplace_back(joined({line.begin(), line.end()}, tex(u", \\quad")));
    }
    if (!free) {
        card.blocks.emplace_back(Paragraph{
            words(tr("No equation fixes %1, so it is the middle of what KKT allows."), {tex(u"b")})});
    }
    if (plane_.size() > 1 && !alphaIsUnique()) {
        card.blocks.emplace_back(
            Paragraph{words(tr("With so many points on the margins, other %1 may give the same %2."),
                            {tex(u"\\alpha"), tex(u"\\mathbf{w}")})});
    }
    append(card, classifier());
    if (const Formula width = marginWidth(); !width.empty()) {
        card.blocks.emplace_back(words(tr("margin %1"), {tex(u"2 / \\|\\mathbf{w}\\| = #1", {width})}));
    }
    return card;
}

CardTable SvmOptimum::checkOfEach() const {
    std::vector<double> margins(problem().size());
    for (int i = 0; i < problem().size(); ++i) {
        margins[i] = machine_->functionalMargin(i);
    }
    const std::vector<Formula> written = exactNumbers(margins);
    CardTable table{{tex(u"i"), tex(u"\\alpha_i"), tex(u"y_i f(\\mathbf{x}_i)"), words(tr("must be"))}};
    for (int i = 0; i < problem().size(); ++i) {
        const QStringView onMargin = std::ranges::binary_search(support_, i) ? u"= 1" : u"\\ge 1";
        table.rows.push_back(
            {pointNumber(i), alpha_[i], written[i], tex(isBounded(i) ? u"\\le 1" : onMargin)});
    }
    return table;
}

CardTable SvmOptimum::checkByCase() const {
    std::array<std::vector<double>, 3> margins;
    for (int i = 0; i < problem().size(); ++i) {
        const int inside = isBounded(i) ? 2 : 1;
        margins.at(std::ranges::binary_search(support_, i) ? inside : 0)
            .push_back(machine_->functionalMargin(i));
    }
    const Formula bound = boundSymbol(problem());
    const std::array cases{tex(u"\\alpha_i = 0"),
                           problem().hardMargin() ? tex(u"\\alpha_i > 0")
                                                  : tex(u"0 < \\alpha_i < #1", {bound}),
                           tex(u"\\alpha_i = #1", {bound})};
    const std::array asked{tex(u"\\ge 1"), tex(u"= 1"), tex(u"\\le 1")};
    CardTable table{{Formula(), words(tr("points")), tex(u"y_i f(\\mathbf{x}_i)"), words(tr("must be"))}};
    for (std::size_t k = 0; k < cases.size(); ++k) {
        if (!margins.at(k).empty()) {
            const auto [least, most] = std::ranges::minmax(margins.at(k));
            const Formula range = number(least).toText() == number(most).toText()
                                      ? number(least)
                                      : tex(u"[#1, #2]", {number(least), number(most)});
            table.rows.push_back({cases.at(k), integer(std::ssize(margins.at(k))), range, asked.at(k)});
        }
    }
    return table;
}

Card SvmOptimum::check() const {
    const bool rough = problem().tolerance > negligible;
    const Formula verdict =
        rough ? words(tr("Every point meets its condition to within the tolerance, %1."),
                      {number(problem().tolerance)})
              : words(tr("Every point meets its condition and no %1 is negative, so this is the optimum."),
                      {tex(u"\\alpha_i")});
    return {tr("The KKT check"),
            {},
            Card::noPhase,
            {problem().size() <= mostRows ? checkOfEach() : checkByCase(), Paragraph{verdict}}};
}

Handout::Section SvmOptimum::section(const QString& heading) const {
    const SvmFocus focus(*showing_.frame, showing_.view);
    Handout::Section road{heading, {}, plotDrawing(showing_), {equations(), solution(), check()}};
    if (focus.manyMachines()) {
        road.heading = tr("%1: %2").arg(heading, focus.pairTitle(*machine_));
        road.text = {SvmNotation(focus, *machine_).conventions()};
    }
    return road;
}

} // namespace halfplane
