#include "ui/explain/card.h"

#include "ui/explain/formula_node.h"

#include <QCoreApplication>

#include <algorithm>

namespace halfplane {
namespace {

class Citations {
    Q_DECLARE_TR_FUNCTIONS(Citations)

public:
    static QString brief(Book book) { return book == Book::Zhou ? tr("Zhou (%1)") : tr("Li Hang (%1)"); }

    static QString full(Book book) {
        return book == Book::Zhou ? tr("Equation %1 in Zhou Zhihua's Machine Learning, the “watermelon book”")
                                  : tr("Equation %1 in Li Hang's Statistical Learning Methods");
    }
};

/// "w ← result" of "w ← w + Δw = … = result".
Formula outcomeOf(const Equation& equation) {
    const auto items = itemsOf(equation.symbols());
    const auto relation = std::ranges::find(items, FormulaNode::Role::Relation,
                                            [](const Formula& item) { return item.node().role; });
    if (relation == items.end()) {
        return joined({equation.symbols(), equation.result()}, symbol('='));
    }
    return joined({row({items.begin(), relation + 1}), equation.result()});
}

} // namespace

QString Card::citation() const {
    return equationNumber.isEmpty() ? QString() : Citations::brief(book).arg(equationNumber);
}

QString Card::fullCitation() const {
    return equationNumber.isEmpty() ? QString() : Citations::full(book).arg(equationNumber);
}

Formula Card::result() const {
    const auto last = std::ranges::find_if(blocks.rbegin(), blocks.rend(), [](const Block& block) {
        return std::holds_alternative<Equation>(block);
    });
    return gist.empty() && last != blocks.rend() ? outcomeOf(std::get<Equation>(*last)) : gist;
}

Card withTopic(std::string topic, Card card, CardLevel level) {
    card.topic = std::move(topic);
    card.level = level;
    return card;
}

Card plainCard(std::string topic, int phase, const QString& title, const std::vector<Formula>& paragraphs,
               const Formula& gist) {
    Card card{
        .title = title, .phase = phase, .topic = std::move(topic), .level = CardLevel::Words, .gist = gist};
    for (const Formula& text : paragraphs) {
        if (!text.empty()) {
            card.blocks.emplace_back(Paragraph{text});
        }
    }
    return card;
}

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
