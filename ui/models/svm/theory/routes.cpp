#include "ui/models/svm/theory/routes.h"

#include "core/theory/lift.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostSolved = 1000;

Formula formulaOf(const Monomial& monomial) {
    std::vector<Formula> factors;
    for (const auto& [input, power] : {std::pair(1, monomial.powerX), std::pair(2, monomial.powerY)}) {
        if (power > 0) {
            factors.push_back(tex(power == 1 ? u"x_{#1}" : u"x_{#1}^{#2}", {integer(input), integer(power)}));
        }
    }
    return multiple(monomial.coefficient, joined(factors, tex(u"\\,")), 4);
}

/// The weights and then the bias. What cancels to rounding beside the largest is 0.
std::vector<Formula> numbersOf(const Hyperplane& plane, int digits) {
    std::vector<double> values = plane.w;
    values.push_back(plane.b);
    const double largest =
        std::abs(std::ranges::max(values, {}, [](double value) { return std::abs(value); }));
    std::vector<Formula> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), [&](double value) {
        return std::abs(value) < 1e-11 * largest && value != 0 ? tex(u"\\approx 0") : number(value, digits);
    });
    return numbers;
}

/// A row for each coordinate of φ and one for the bias, and a column for each plane.
CardTable weightTable(const std::vector<Monomial>& monomials,
                      const std::vector<std::pair<Formula, Hyperplane>>& planes) {
    CardTable table{{tex(u"\\varphi")}};
    for (const Monomial& monomial : monomials) {
        table.rows.push_back({formulaOf(monomial)});
    }
    table.rows.push_back({tex(u"b")});
    for (const auto& [title, plane] : planes) {
        table.header.push_back(title);
        const std::vector<Formula> numbers = numbersOf(plane, 4);
        for (std::size_t row = 0; row < numbers.size(); ++row) {
            table.rows[row].push_back(numbers[row]);
        }
    }
    return table;
}

Formula kernelWeights(const Machine& machine) {
    const bool scaled = machine.problem().is(Formulation::Nu) && machine.hasMargin();
    return tex(scaled ? u"\\mathbf{W} = \\sum \\alpha y \\varphi(\\mathbf{x}) / \\rho"
                      : u"\\mathbf{W} = \\sum \\alpha y \\varphi(\\mathbf{x})");
}

Card withoutRealMap(const ShownMachine& shown) {
    return {.title = Routes::tr("Only one route"),
            .blocks = {
                Paragraph{words(sentences(
                    {shown.pairNote(),
                     Routes::tr(
                         "With c < 0 some products enter K with a minus sign, so K is no inner product and "
                         "no linear SVM "
                         "on real features has this kernel. The machine is still a sum of these terms.")}))},
                weightTable(featureMap(shown.kernel()),
                            {{words(Routes::tr("weight")), polynomialPlane(shown.machine())}})}};
}

/// φ(x)ᵀφ(z) = K(x, z), on the selected point or the first, and another.
Card productCard(const ShownMachine& shown, const Showing& showing) {
    const int first =
        pointOf(showing.view.selected, shown.frame).value_or(shown.userPoint(shown.machine(), 0));
    const int second = shown.userPoint(shown.machine(), shown.userPoint(shown.machine(), 1) == first ? 0 : 1);
    const Vec2 x = Slice().placeOf(shown.frame.inputsOf(first));
    const Vec2 z = Slice().placeOf(shown.frame.inputsOf(second));
    const auto named = [](QStringView symbol, int point) { return tex(symbol).about(Subject::point(point)); };
    const Formula symbolX = named(u"\\mathbf{x}", first);
    const Formula symbolZ = named(u"\\mathbf{z}", second);

    const ExplicitMap phi = mapOf(featureMap(shown.kernel()));
    const std::vector<double> phiX = phi(x);
    const std::vector<double> phiZ = phi(z);
    std::vector<Formula> terms(phiX.size());
    std::ranges::transform(phiX, phiZ, terms.begin(), [](double a, double b) { return number(a * b); });
    return {Routes::tr("The same inner products"),
            "6.22",
            Card::noPhase,
            {Paragraph{words(Routes::tr("With point %1 as %2 and point %3 as %4:"),
                             {integer(first + 1), symbolX, integer(second + 1), symbolZ})},
             Equation(tex(u"\\varphi(#1)^\\top \\varphi(#2)", {symbolX, symbolZ}), sumOf(terms),
                      number(innerProduct(phi, x, z), 4)),
             tex(u"K(#1, #2) = #3", {symbolX, symbolZ, number(shown.kernel()(x, z), 4)})}};
}

/// The two maps of (γ xᵀz)² have different planes with the same values.
Card twoMapsCard(const ShownMachine& shown) {
    const Machine& machine = shown.machine();
    const Vec2 x = machine.problem().place(0);
    const Vec2 z = machine.problem().place(1);
    const auto symbol = [&](int i) {
        const int point = shown.userPoint(machine, i);
        return pointSymbol(point).about(Subject::point(point));
    };
    CardTable table{{{}, tex(u"\\varphi"), tex(u"\\psi")},
                    {{tex(u"W_1")},
                     {tex(u"W_2")},
                     {tex(u"W_3")},
                     {tex(u"b")},
                     {tex(u"K(#1, #2)", {symbol(0), symbol(1)})},
                     {tex(u"f(#1)", {symbol(0)})}}};
    for (const ExplicitMap& phi : {squareMap(shown.kernel().gamma), turnedSquareMap(shown.kernel().gamma)}) {
        const Hyperplane plane = planeOf(machine, phi);
        std::vector<Formula> cells = numbersOf(plane, 4);
        cells.insert(cells.end(), {number(innerProduct(phi, x, z), 4), number(plane(phi(x)), 4)});
        for (std::size_t row = 0; row < cells.size(); ++row) {
            table.rows[row].push_back(cells[row]);
        }
    }
    return {
        .title = Routes::tr("Two maps, one kernel"),
        .blocks = {tex(u"\\varphi = \\gamma\\,(x_1^2,\\ \\sqrt{2}\\,x_1 x_2,\\ x_2^2)"),
                   tex(u"\\psi = \\gamma\\,(x_1^2 - x_2^2,\\ 2 x_1 x_2,\\ x_1^2 + x_2^2)/\\sqrt{2}"),
                   Paragraph{words(Routes::tr(
                       "The weights differ. The kernel values and f, and so the boundary, are the same."))},
                   table}};
}

/// A card that ends in a long table goes on in further cards, so that a page can set them side by side.
std::vector<Card> continued(Card card) {
    constexpr std::ptrdiff_t mostRows = 23;
    const CardTable table = std::get<CardTable>(card.blocks.back());
    card.blocks.pop_back();
    std::vector<Card> cards;
    for (auto first = table.rows.begin(); first != table.rows.end();) {
        const auto last = first + std::min(mostRows, table.rows.end() - first);
        cards.push_back(cards.empty() ? card : Card{Routes::tr("%1, continued").arg(card.title)});
        cards.back().blocks.emplace_back(CardTable{table.header, {first, last}});
        first = last;
    }
    return cards;
}

QString verdict(const Machine& byKernel, const Machine& linear, const Agreement& agreement) {
    if (linear.status() == Status::NotSeparable) {
        if (!linear.problem().hardMargin()) {
            return Routes::tr("With this ν the mapped points leave no margin, so the routes need not agree.");
        }
        return Routes::tr("No plane separates the mapped points, so neither route has a hard margin.");
    }
    const QString measured =
        Routes::tr("They put %L1 of %L2 points on the same side, and their f differs by at most %3.")
            .arg(agreement.sameSide)
            .arg(byKernel.problem().size())
            .arg(numberText(agreement.largestGap, 2));
    if (byKernel.status() == Status::Running && linear.status() == Status::Converged) {
        return sentences({Routes::tr("The kernel machine is still learning; the linear SVM on the points "
                                     "φ(x) has converged."),
                          measured});
    }
    if (byKernel.status() != Status::Converged || linear.status() != Status::Converged) {
        return sentences(
            {Routes::tr("At least one route has not converged, so they need not agree."), measured});
    }
    return sentences(
        {Routes::tr("The kernel machine never maps a point. The linear SVM sees only the points φ(x)."),
         measured,
         Routes::tr("Each stops at a tolerance of %1.").arg(numberText(byKernel.problem().tolerance))});
}

} // namespace

Card Routes::comparison(const ShownMachine& shown, const Solved& solved) const {
    const Machine& byKernel = solved.onSample ? *solved.onSample : shown.machine();
    const std::vector<Monomial> monomials = featureMap(shown.kernel());
    const ExplicitMap phi = mapOf(monomials);
    const Hyperplane linear = planeOf(*solved.linear, phi);
    const QString sample = solved.onSample ? tr("Both were solved anew on a sample of %L1 of the %L2 points.")
                                                 .arg(byKernel.problem().size())
                                                 .arg(shown.problem().size())
                                           : QString();
    CardTable table = weightTable(
        monomials, {{kernelWeights(byKernel), polynomialPlane(byKernel)}, {words(tr("linear SVM")), linear}});
    table.rows.push_back(
        {tex(u"Q"), number(byKernel.summary().dual, 4), number(solved.linear->summary().dual, 4)});
    return {tr("Two routes, one answer"),
            "6.9",
            Card::noPhase,
            {Paragraph{words(sentences(
                 {shown.pairNote(), verdict(byKernel, *solved.linear, Agreement::of(byKernel, linear, phi)),
                  sample}))},
             table}};
}

std::vector<Card> Routes::cards(const Showing& showing, const std::stop_token& stop) {
    const auto only = [](const QString& text) {
        return std::vector{Card{.title = tr("Two routes, one answer"), .blocks = {Paragraph{words(text)}}}};
    };
    const std::optional<ShownMachine> shown = ShownMachine::of(showing);
    if (!shown) {
        return only(ShownMachine::absence());
    }
    if (!shown->problem().inPlane()) {
        return only(shown->needsTwoInputs());
    }
    const Kernel& kernel = shown->kernel();
    if (!kernel.isPolynomial()) {
        if (kernel.type == KernelType::Laplacian) {
            return only(tr("A Laplacian kernel's φ has infinitely many coordinates, so only the kernel's "
                           "route is open. A polynomial's φ can be listed."));
        }
        return only(kernel.type == KernelType::Gaussian
                        ? tr("A Gaussian kernel's φ has infinitely many coordinates, so only the kernel's "
                             "route is open. A polynomial's φ can be listed.")
                        : tr("A sigmoid kernel has no real φ in general, so only the kernel's route is open. "
                             "A polynomial's φ can be listed."));
    }
    if (shown->machine().status() == Status::Diverged) {
        return only(ShownMachine::overflow());
    }
    if (!isInnerProduct(kernel)) {
        return continued(withoutRealMap(*shown));
    }
    const Solved& solved = solved_.get(shown->problemKey(), stop, [&] {
        const MachineProblem problem = thinned(shown->problem(), mostSolved);
        const bool sampled = problem.size() < shown->problem().size();
        const GiveUp giveUp = [&] { return stop.stop_requested(); };
        return Solved{solveLinear(problem, mapOf(featureMap(kernel)), giveUp),
                      sampled ? solve(problem, giveUp) : std::nullopt};
    });
    if (stop.stop_requested()) {
        return {};
    }
    std::vector<Card> cards = continued(comparison(*shown, solved));
    cards.push_back(productCard(*shown, showing));
    if (isSquareKernel(kernel)) {
        cards.push_back(twoMapsCard(*shown));
    }
    return cards;
}

} // namespace halfplane
