#include "ui/export/homework/assignment.h"

#include "ui/explain/formula_node.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace halfplane {

void Assignment::ask(const Formula& prompt, std::vector<Result> results, const std::vector<Card>& cards) {
    std::vector<double> asked;
    for (const Result& result : results) {
        forEachNumber(result.value, [&](const FormulaNode& node) { asked.push_back(node.value); });
    }
    const auto leadsThere = [&asked](const Equation& equation) {
        bool all = true;
        forEachNumber(equation.result(), [&](const FormulaNode& node) {
            all = all && std::ranges::any_of(asked, [&node](double value) {
                      return std::abs(value - node.value) <= 1e-12 * std::abs(value);
                  });
        });
        return all;
    };
    Part& part = parts.emplace_back(Part{prompt, std::move(results)});
    for (const Card& card : cards) {
        for (const Block& block : card.blocks) {
            if (const auto* equation = std::get_if<Equation>(&block); equation && leadsThere(*equation)) {
                part.working.push_back(block);
            }
        }
    }
}

Formula pointNumberOf(const Frame& frame, int trainingRow) {
    return integer(frame.problem->training.points[trainingRow] + 1);
}

std::vector<std::vector<Showing>> byMachine(Stretch steps,
                                            const std::function<int(const Frame&)>& machineOf) {
    std::vector<std::vector<Showing>> groups;
    std::map<int, std::size_t> places;
    for (const Showing& step : steps) {
        const std::size_t place = places.try_emplace(machineOf(*step.frame), groups.size()).first->second;
        groups.resize(places.size());
        groups[place].push_back(step);
    }
    return groups;
}

} // namespace halfplane
