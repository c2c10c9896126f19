#include "ui/export/solution/statement.h"

#include "ui/explain/formula_node.h"
#include "ui/explain/prose_text.h"
#include "ui/export/handout/drawings.h"
#include "ui/export/solution/problem_cards.h"
#include "ui/models/network/notation.h"
#include "ui/models/svm/notation.h"
#include "ui/report/network_frame.h"
#include "ui/report/rbf_frame.h"

#include <algorithm>

namespace halfplane {
namespace {

Formula named(QStringView symbol, double value) {
    return tex(u"#1 = #2", {tex(symbol), number(value, givenDigits)});
}

void addText(Handout::Section& section, const Formula& task, const std::vector<Block>& rules) {
    section.text = {Paragraph{task}};
    section.text.insert(section.text.end(), rules.begin(), rules.end());
}

void statePerceptron(Handout::Section& section, const Showing& start) {
    const PerceptronFocus focus(*start.frame, start.view);
    const Augmented& weights = focus.machine().start;
    const Formula task =
        words(focus.dual()
                  ? Statement::tr("Use the dual form of the perceptron to find a boundary %1 that parts the "
                                  "classes. Start from %2, with the learning rate %3.")
                  : Statement::tr("Use the perceptron's rule to find a boundary %1 that parts the classes. "
                                  "Start from %2, with the learning rate %3."),
              {tex(u"\\mathbf{w} \\cdot \\mathbf{x} + b = 0"),
               focus.dual() ? tex(u"\\alpha = 0, \\; b = 0")
                            : tex(u"\\mathbf{w} = #1, \\; #2",
                                  {longVector(std::span(weights).first(weights.size() - 1), givenDigits),
                                   named(u"b", weights.back())}),
               named(u"\\eta", focus.model.options().eta)});
    addText(section, task, Statement::perceptronRules(focus, 0));
    if (focus.manyMachines()) {
        section.text.emplace_back(
            Paragraph{words(Statement::tr("Do the same for each other class against the rest."))});
    }
}

QString taskOf(const MachineProblem& problem) {
    if (problem.is(Formulation::Regression)) {
        return Statement::tr("Fit the points by support vector regression: find the multipliers, the support "
                             "vectors and the function.");
    }
    if (problem.is(Formulation::OneClass)) {
        return Statement::tr("Find the region in which a one-class SVM encloses the points, and its support "
                             "vectors.");
    }
    return Statement::tr("Find the boundary with the widest margin between the classes: its support vectors, "
                         "their multipliers, and the decision function.");
}

void stateSvm(Handout::Section& section, const Frame& start) {
    const SvmFrame svm(start);
    const MachineProblem& problem = svm.model.machines().front().problem();
    addText(section, words(taskOf(problem)), Statement::svmRules(start, problem));
    if (svm.manyMachines()) {
        section.text.emplace_back(
            Paragraph{words(Statement::tr("Do the same for each other pair of classes."))});
    }
}

void stateNetwork(Handout::Section& section, const Frame& start) {
    const NetworkModel& model = shownNetwork(start);
    QStringList sizes;
    for (const int units : model.network.architecture.units) {
        sizes << QString::number(units);
    }
    addText(section,
            words(Statement::tr(
                      "Train a %1 network on the points by backpropagation, with the learning rate %2."),
                  {words(sizes.join(u'–')), named(u"\\eta", model.eta)}),
            Statement::networkRules(model.network));
    section.figure = networkDrawing(model.network);
    if (model.network.weights.size() <= Statement::mostListedWeights) {
        section.cards.insert(section.cards.begin(),
                             Statement::weightsOf(model.network, model.network.parameters()));
    }
}

void stateRbf(Handout::Section& section, const Frame& start) {
    const RbfModel& model = RbfFrame::modelOf(*start.model);
    addText(section,
            words(Statement::tr("Place the centres of an RBF network, and then train it on the points by "
                                "gradient descent. The number of its hidden units is %1."),
                  {integer(model.network.unitCount())}),
            Statement::rbfRules(*model.task));
}

Formula kernelDefinition(const Kernel& kernel) {
    const Formula argument = kernelArgument(kernel.type, tex(u"\\mathbf{x}"), tex(u"\\mathbf{z}"));
    return rewritten(tex(u"K(\\mathbf{x}, \\mathbf{z}) = #1", {kernelOf(kernel, argument)}),
                     [](FormulaNode& node) { node.digits = node.digits > 0 ? givenDigits : 0; });
}

Formula boundsOf(const MachineProblem& problem) {
    if (problem.is(Formulation::Nu) || problem.is(Formulation::OneClass)) {
        return words(Statement::tr("Here %1, and each multiplier lies between 0 and 1."),
                     {named(u"\\nu", problem.nu)});
    }
    if (problem.is(Formulation::Regression)) {
        return words(Statement::tr("The penalty is %1, and the tube has %2."),
                     {named(u"C", problem.c), named(u"\\epsilon", problem.epsilon)});
    }
    if (isWeighted(problem)) {
        return words(Statement::tr("The penalty is %1 for the positive class and %2 for the negative."),
                     {named(u"C", problem.positiveC), named(u"C", problem.negativeC)});
    }
    return problem.hardMargin() ? words(Statement::tr("The margin is hard."))
                                : words(Statement::tr("The penalty is %1."), {named(u"C", problem.c)});
}

/// One after another, with a space between them where the language has one.
Paragraph paragraphOf(const std::vector<Formula>& parts) {
    const QStringList ends(2, parts.back().toText());
    return {joined(parts, sentences(ends) == ends.join(QString()) ? Formula() : words(QStringLiteral(" ")))};
}

} // namespace

Handout::Section Statement::of(const Showing& start) {
    const Frame& frame = *start.frame;
    Handout::Section section{.heading = tr("The problem"), .cards = problemCards(frame)};
    const std::string& kind = frame.scene.model.kind;
    if (kind == "perceptron") {
        statePerceptron(section, start);
    } else if (kind == "svm") {
        stateSvm(section, frame);
    } else if (kind == "bp") {
        stateNetwork(section, frame);
    } else if (kind == "rbf") {
        stateRbf(section, frame);
    }
    return section;
}

std::vector<Block> Statement::perceptronRules(const PerceptronFocus& focus, int machine) {
    const Formula signs =
        words(tr("The points of %1 have %2, and the others %3."),
              {words(focus.positiveTitle(machine)), tex(focus.signedLabels() ? u"y = +1" : u"y = 1"),
               tex(focus.signedLabels() ? u"y = -1" : u"y = 0")});
    const bool strict = focus.model.options().onLine == PerceptronOptions::OnLine::Mistake;
    return {paragraphOf({signs, words(strict ? tr("A point on the boundary counts as a mistake.")
                                             : tr("A point on the boundary is called positive."))})};
}

std::vector<Block> Statement::svmRules(const Frame& frame, const MachineProblem& problem) {
    Formula signs;
    if (problem.hasTwoClasses()) {
        signs = words(tr("The points of %1 have %2, and those of %3 have %4."),
                      {words(frame.classTitle(problem.positiveClass)), tex(u"y = +1"),
                       words(frame.classTitle(problem.negativeClass)), tex(u"y = -1")});
    }
    const Formula kernel = words(tr("The kernel is %1."), {kernelDefinition(problem.kernel)});
    return {paragraphOf({signs, kernel, boundsOf(problem)})};
}

std::vector<Block> Statement::networkRules(const LayeredNetwork& network) {
    const Architecture& shape = network.architecture;
    const auto function = [](Activation f) {
        return f == Activation::Sigmoid ? tex(u"f(z) = 1 / (1 + e^{-z})")
                                        : tex(u"f(z) = #1", {NetworkNotation::activation(f, tex(u"z"))});
    };
    const Formula units =
        shape.hasHiddenLayer() && shape.hidden != shape.output
            ? words(tr("Each unit subtracts its threshold from its weighted sum. Hidden units then apply %1, "
                       "and outputs %2."),
                    {function(shape.hidden), function(shape.output)})
            : words(tr("Each unit subtracts its threshold from its weighted sum, and applies %1."),
                    {function(shape.output)});
    const bool several = network.outputCount() > 1;
    const Formula y = tex(several ? u"y_j" : u"y");
    const Formula output = tex(several ? u"\\hat{y}_j" : u"\\hat{y}");
    const Formula error = tex(shape.loss == Loss::Squared ? u"E_k = \\tfrac12 #3 (#2 - #1)^2"
                                                          : u"E_k = -#3 [#1 \\ln #2 + (1 - #1) \\ln(1 - #2)]",
                              {y, output, several ? tex(u"\\sum_j") : Formula()});
    return {paragraphOf({units, words(tr("A point's error is %1."), {error})})};
}

Card Statement::weightsOf(const LayeredNetwork& network, const std::vector<Parameter>& parameters) {
    const NetworkNotation notation(network);
    const std::size_t perRow = parameters.size() > 40 ? 3 : 2;
    CardTable table;
    for (const Parameter parameter : parameters) {
        if (table.rows.empty() || table.rows.back().size() == perRow) {
            table.rows.emplace_back();
        }
        table.rows.back().push_back(
            tex(u"#1 = #2", {notation.weight(parameter), number(network[parameter], givenDigits)}));
    }
    return {tr("Weights and thresholds"), {}, Card::noPhase, {table}};
}

std::vector<Block> Statement::rbfRules(const RbfTask& task) {
    return {
        Paragraph{words(tr("An output is %1, where %2. The weights learn at the rate %3, on the error %4."),
                        {tex(u"\\varphi = \\sum_i w_i \\rho_i + b"),
                         tex(u"\\rho_i = \\exp(-\\beta_i \\|\\mathbf{x} - \\mathbf{c}_i\\|^2)"),
                         named(u"\\eta", task.rates.eta), tex(u"\\tfrac12 (\\varphi - y)^2")})}};
}

} // namespace halfplane
