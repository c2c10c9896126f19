#include "ui/explain/card.h"

#include <algorithm>

namespace halfplane {

std::vector<std::vector<Formula>> CardTable::allRows() const {
    auto all = rows;
    if (!header.empty()) {
        all.insert(all.begin(), header);
    }
    return all;
}

int CardTable::columnCount() const {
    std::size_t count = header.size();
    for (const auto& cells : rows) {
        count = std::max(count, cells.size());
    }
    return static_cast<int>(count);
}

Formula formulaOf(const Block& block) {
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
        return paragraph->text;
    }
    if (const auto* equation = std::get_if<Equation>(&block)) {
        return equation->formula();
    }
    const auto* formula = std::get_if<Formula>(&block);
    return formula ? *formula : Formula();
}

} // namespace halfplane
