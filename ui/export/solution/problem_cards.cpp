#include "ui/export/solution/problem_cards.h"

#include "ui/explain/long_sum.h"
#include "ui/export/solution/solution.h"
#include "ui/models/medium.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostListedPoints = 24;
constexpr int mostListedColumns = 8;
constexpr int mostNamedColumns = 16;

/// One of the columns that the model learns from, and the inputs that it makes.
struct Source {
    int column = 0;
    int firstInput = 0;
    int inputCount = 0;
};

class ProblemCards {
public:
    explicit ProblemCards(const Frame& frame) : frame_(frame), data_(frame.scene.data) {
        const Encoder coding = data_.encoder();
        for (int input = 0; input < coding.inputCount(); ++input) {
            if (const int column = coding.inputs()[input].column;
                sources_.empty() || sources_.back().column != column) {
                sources_.push_back({column, input});
            }
            ++sources_.back().inputCount;
        }
    }

    std::vector<Card> cards() const {
        const bool named = std::ranges::any_of(
            sources_, [this](const Source& source) { return !columnOf(source).name.empty(); });
        if (hasCategories() || (named && (sources_.size() != 2 || frame_.fits()))) {
            return {inputs(), points()};
        }
        return {points()};
    }

private:
    const Column& columnOf(const Source& source) const { return data_.schema[source.column]; }

    bool hasCategories() const {
        return std::ranges::any_of(sources_,
                                   [this](const Source& source) { return columnOf(source).isCategorical(); });
    }

    /// "x₄", or "x₄ … x₆".
    static Formula symbolsOf(const Source& source) {
        const Formula first = inputSymbol(source.firstInput);
        const Formula last = inputSymbol(source.firstInput + source.inputCount - 1);
        return source.inputCount == 1
                   ? first
                   : tex(source.inputCount == 2 ? u"#1, #2" : u"#1 \\ldots #2", {first, last});
    }

    std::vector<Formula> forEachColumn(int mostInFull,
                                       const std::function<Formula(const Source&)>& cell) const {
        return elided(
            static_cast<int>(sources_.size()), [&](int k) { return cell(sources_[k]); }, mostInFull);
    }

    /// "x₁ … x₃: colour (green, dark, light)".
    Formula meaningOf(const Source& source) const {
        const Column& column = columnOf(source);
        const Formula name = words(QString::fromStdString(column.name));
        if (!column.isCategorical()) {
            return words(Solution::tr("%1: %2"), {symbolsOf(source), name});
        }
        const auto category = [&](int k) { return words(QString::fromStdString(column.categories[k])); };
        return words(Solution::tr("%1: %2 (%3)"),
                     {symbolsOf(source), name,
                      joined(elided(source.inputCount, category), words(QStringLiteral(", ")))});
    }

    Card inputs() const {
        Card card{Solution::tr("The inputs")};
        for (const Formula& line :
             forEachColumn(mostNamedColumns, [this](const Source& source) { return meaningOf(source); })) {
            card.blocks.emplace_back(Paragraph{line});
        }
        if (frame_.fits()) {
            card.blocks.emplace_back(
                Paragraph{words(Solution::tr("The target %1: %2"), {tex(u"y"), words(data_.targetName())})});
        }
        if (hasCategories()) {
            card.blocks.emplace_back(
                Paragraph{words(Solution::tr("Each category has an input, in the order listed. It is 1 for a "
                                             "point of that category, and otherwise 0."))});
        }
        return card;
    }

    Formula cellOf(const Source& source, int point) const {
        const Column& column = columnOf(source);
        if (!column.isCategorical()) {
            return number(frame_.inputsOf(point)[source.firstInput], givenDigits);
        }
        const double category = data_.points[point].values[source.column];
        return category == unknownCategory
                   ? words(QStringLiteral("—"))
                   : words(QString::fromStdString(column.categories[static_cast<std::size_t>(category)]));
    }

    std::vector<Formula> rowOf(const Formula& first, const std::function<Formula(const Source&)>& cell,
                               const Formula& last) const {
        std::vector<Formula> cells = forEachColumn(mostListedColumns, cell);
        cells.insert(cells.begin(), first);
        if (frame_.answer != Answer::Inside) {
            cells.push_back(last);
        }
        return cells;
    }

    /// Of many points, the first few of each class, since a file is often sorted by class.
    Card points() const {
        const Samples& training = frame_.problem->training;
        const bool all = training.size() <= mostListedPoints;
        std::vector<int> listed(frame_.namesClasses() ? frame_.problem->classCount() : 1);
        CardTable table{
            rowOf(tex(u"i"), symbolsOf, frame_.fits() ? tex(u"y") : words(Solution::tr("class")))};
        for (int index = 0; index < training.size(); ++index) {
            if (all || ++listed[frame_.namesClasses() ? training.classes[index] : 0] <=
                           mostListedPoints / std::ssize(listed)) {
                const int point = training.points[index];
                table.rows.push_back(rowOf(
                    integer(point + 1), [&](const Source& source) { return cellOf(source, point); },
                    frame_.fits() ? number(training.values[index], givenDigits)
                                  : words(frame_.classTitle(training.classes[index]))));
            }
        }
        Card card{Solution::tr("The training points"), {}, Card::noPhase, {table}};
        if (!all) {
            const QString rest =
                frame_.namesClasses()
                    ? Solution::tr("These are the first of each class; there are %L1 in all.")
                    : Solution::tr("These are the first; there are %L1 in all.");
            card.blocks.emplace_back(Paragraph{words(rest.arg(training.size()))});
        }
        if (frame_.scene.calibration.standardised) {
            addScaling(card);
        }
        return card;
    }

    void addScaling(Card& card) const {
        std::vector<Source> numbers = sources_;
        std::erase_if(numbers, [this](const Source& source) { return columnOf(source).isCategorical(); });
        if (numbers.empty() && !frame_.fits()) {
            return;
        }
        card.blocks.emplace_back(
            Paragraph{words(Solution::tr("Coordinates are standardised, unlike those on the axes."))});
        const Scaling& scaling = frame_.scene.calibration.scaling;
        const auto line = [&](int k) {
            const int input = numbers[k].firstInput;
            return tex(u"#1 \\gets (#1 - #2) / #3",
                       {inputSymbol(input), number(scaling.mean[input], givenDigits),
                        number(scaling.deviation[input], givenDigits)});
        };
        std::ranges::copy(elided(static_cast<int>(numbers.size()), line, mostListedColumns),
                          std::back_inserter(card.blocks));
        if (frame_.fits()) {
            const TargetScaling& target = frame_.problem->target;
            card.blocks.emplace_back(tex(u"y \\gets (y - #1) / #2", {number(target.mean, givenDigits),
                                                                     number(target.deviation, givenDigits)}));
        }
    }

    const Frame& frame_;
    const Dataset& data_;
    std::vector<Source> sources_;
};

} // namespace

std::vector<Card> problemCards(const Frame& frame) {
    return ProblemCards(frame).cards();
}

} // namespace halfplane
