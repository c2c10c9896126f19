#include "ui/export/solution/update_table.h"

#include "ui/explain/long_sum.h"
#include "ui/models/perceptron/focus.h"

namespace halfplane {
namespace {

constexpr Step mostUpdates = 60;
constexpr std::size_t rowsPerCard = 32;
constexpr int mostAlphas = 6;

class UpdateTable {
    Q_DECLARE_TR_FUNCTIONS(UpdateTable)

public:
    explicit UpdateTable(const Frame& start) {
        const PerceptronFocus focus(start);
        header_ = {words(tr("update")), words(tr("mistake"))};
        if (focus.manyMachines()) {
            header_.push_back(words(tr("class")));
        }
        for (const Column& column : columnsOf(focus)) {
            header_.push_back(column.heading);
        }
    }

    void add(const Frame& frame) {
        const PerceptronFocus focus(frame);
        std::vector<Formula> cells{integer(frame.step), {}};
        if (focus.step) {
            cells[1] = tex(u"\\mathbf{x}_{#1}", {integer(focus.userPoint(focus.step->point) + 1)});
        }
        if (focus.manyMachines()) {
            cells.push_back(words(focus.positiveTitle(focus.index)));
        }
        for (const Column& column : columnsOf(focus)) {
            cells.push_back(column.value);
        }
        addRow(cells);
    }

    void addGap() { addRow(std::vector(header_.size(), tex(u"\\ldots"))); }
    const std::vector<Card>& cards() const { return cards_; }

private:
    struct Column {
        Formula heading;
        Formula value;
    };

    static std::vector<Column> columnsOf(const PerceptronFocus& focus) {
        const PerceptronMachine& machine = focus.machine();
        const std::span<const double> w = std::span(machine.weights).first(machine.weights.size() - 1);
        std::vector<Column> columns;
        if (focus.dual() && focus.set.size() <= mostAlphas) {
            for (int i = 0; i < focus.set.size(); ++i) {
                columns.push_back(
                    {tex(u"\\alpha_{#1}", {integer(focus.userPoint(i) + 1)}), number(machine.alpha[i], 4)});
            }
        } else if (focus.dual()) {
            columns.push_back(
                {tex(u"\\alpha_i"), focus.step ? number(focus.step->dual->alphaAfter, 4) : Formula()});
        }
        columns.push_back({tex(u"\\mathbf{w}"), longVector(w, 4)});
        columns.push_back({tex(u"b"), number(machine.weights.back(), 4)});
        if (!focus.dual() && focus.straight() && w.size() <= 3) {
            columns.push_back({tex(u"\\mathbf{w} \\cdot \\mathbf{x} + b"), linearForm(machine.weights)});
        }
        if (machine.pocket) {
            columns.push_back({tex(u"|M|"), integer(machine.mistakes.count())});
            columns.push_back({tex(u"|M_{\\mathrm{pocket}}|"), integer(machine.pocket->mistakes)});
        }
        return columns;
    }

    static Formula linearForm(const Augmented& weights) {
        std::vector<Formula> terms;
        for (int k = 0; k < std::ssize(weights); ++k) {
            if (weights[k] != 0) {
                terms.push_back(
                    multiple(weights[k], k + 1 < std::ssize(weights) ? inputSymbol(k) : Formula(), 4));
            }
        }
        return sumOf(terms);
    }

    void addRow(const std::vector<Formula>& cells) {
        if (rowCount_++ % rowsPerCard == 0) {
            cards_.push_back({tr("The updates"), {}, Card::noPhase, {CardTable{header_}}});
        }
        std::get<CardTable>(cards_.back().blocks.front()).rows.push_back(cells);
    }

    std::vector<Formula> header_;
    std::vector<Card> cards_;
    std::size_t rowCount_ = 0;
};

} // namespace

std::vector<Card> perceptronUpdates(RunWalk& run, Step last) {
    UpdateTable table(*run.at({0}).frame);
    const bool all = last <= mostUpdates;
    for (Step step = 0; step <= (all ? last : mostUpdates / 3); ++step) {
        table.add(*run.at({step}).frame);
    }
    if (!all) {
        table.addGap();
        table.add(*run.at({last}).frame);
    }
    return table.cards();
}

} // namespace halfplane
