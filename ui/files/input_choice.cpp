#include "ui/files/input_choice.h"

#include "ui/files/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace halfplane {
namespace {

struct InputChoice {
    Q_DECLARE_TR_FUNCTIONS(InputChoice)
};

QString inputSymbol(int input) {
    QString symbol = "x";
    for (const QChar digit : QString::number(input + 1)) {
        symbol += QChar(u'₀' + digit.digitValue());
    }
    return symbol;
}

/// Evenly spaced training points, input by input, each less its mean.
class SampleRows {
public:
    explicit SampleRows(const Dataset& data) {
        constexpr qsizetype enough = 2000;
        const Encoder coding = data.encoder();
        inputs_.resize(coding.inputCount());
        const qsizetype count = std::min(data.points.size(), enough);
        for (qsizetype k = 0; k < count; ++k) {
            if (const Row& row = data.points[k * data.points.size() / count]; !row.heldOut) {
                labels_.push_back(row.label);
                if (data.target) {
                    targets_.push_back(row.values[*data.target]);
                }
                const std::vector<double> coded = coding.encode(row.values.all());
                for (std::size_t input = 0; input < coded.size(); ++input) {
                    inputs_[input].push_back(coded[input]);
                }
            }
        }
        std::ranges::for_each(inputs_, centre);
        centre(targets_);
    }

    /// The input that adds most to `beside`, which may be none. Points on a few lines make a poor picture,
    /// however well they are parted, so an input with many different values goes first.
    int best(int beside) const {
        int best = Slice::noInput;
        std::pair<int, double> most{-1, 0};
        for (int input = 0; input < std::ssize(inputs_); ++input) {
            const std::pair worth(variety(inputs_[input]), shareExplained(input, beside));
            if (input != beside && worth > most) {
                best = input;
                most = worth;
            }
        }
        return best;
    }

private:
    static void centre(std::vector<double>& values) {
        const double mean =
            std::reduce(values.begin(), values.end()) / std::max(1.0, static_cast<double>(values.size()));
        std::ranges::for_each(values, [mean](double& value) { value -= mean; });
    }

    static double product(const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

    /// 0 for a constant, 1 for a few values, and 2 for many.
    static int variety(const std::vector<double>& values) {
        constexpr std::size_t few = 5;
        std::set<double> seen;
        for (auto value = values.begin(); value != values.end() && seen.size() <= few; ++value) {
            seen.insert(*value);
        }
        return static_cast<int>(seen.size() > 1) + static_cast<int>(seen.size() > few);
    }

    /// How much of Σ r² goes with the classes or the target, for the residual r that is left of an input by
    /// its regression on `beside`.
    double shareExplained(int input, int beside) const {
        std::vector<double> residual = inputs_[input];
        if (const double spread = beside == Slice::noInput ? 0 : product(inputs_[beside], inputs_[beside]);
            spread > 0) {
            const double slope = product(residual, inputs_[beside]) / spread;
            std::ranges::transform(residual, inputs_[beside], residual.begin(),
                                   [slope](double y, double x) { return y - slope * x; });
        }
        // Of a mere copy of `beside`, only rounding is left.
        const double total = product(residual, residual);
        if (total <= 1e-9 * product(inputs_[input], inputs_[input])) {
            return 0;
        }
        return (targets_.empty() ? betweenClasses(residual) : alongTarget(residual)) / total;
    }

    /// (r·y)² / y·y
    double alongTarget(const std::vector<double>& residual) const {
        const double spread = product(targets_, targets_);
        return spread > 0 ? std::pow(product(residual, targets_), 2) / spread : 0;
    }

    /// Σ_c n_c (mean_c)²
    double betweenClasses(const std::vector<double>& residual) const {
        std::array<double, maxClasses> sums{};
        std::array<double, maxClasses> counts{};
        for (std::size_t point = 0; point < labels_.size(); ++point) {
            sums.at(labels_[point]) += residual[point];
            ++counts.at(labels_[point]);
        }
        double between = 0;
        for (int label = 0; label < maxClasses; ++label) {
            between += sums[label] * sums[label] / std::max(1.0, counts[label]);
        }
        return between;
    }

    std::vector<std::vector<double>> inputs_;
    std::vector<int> labels_;
    std::vector<double> targets_; ///< Of a fit.
};

} // namespace

QString columnTitle(const Dataset& data, int column) {
    const std::string& name = data.schema.at(column).name;
    if (!name.empty()) {
        return QString::fromStdString(name);
    }
    if (column == data.target) {
        return data.targetName();
    }
    const bool numbered = data.schema.front().feature > 0 || data.schema.back().feature > 0;
    return InputChoice::tr("feature %1").arg(numbered ? data.schema[column].feature : column + 1);
}

std::vector<int> columnNumbers(const Schema& schema) {
    std::vector<int> numbers(schema.size());
    std::ranges::transform(schema, numbers.begin(), &Column::feature);
    if (std::ranges::max(numbers) == 0) {
        std::iota(numbers.begin(), numbers.end(), 1);
    }
    return numbers;
}

QStringList headerNames(const Dataset& data) {
    QStringList names;
    for (int column = 0, number = 0; column < std::ssize(data.schema); ++column) {
        const std::string& name = data.schema[column].name;
        number += column == data.target ? 0 : 1;
        names << (name.empty() && column != data.target ? QString("x%1").arg(number)
                                                        : columnTitle(data, column));
    }
    return names;
}

bool hasSeveralLabels(const Dataset& data) {
    return std::ranges::adjacent_find(data.points, std::not_equal_to(), &Row::label) != data.points.end();
}

bool hasValuesIn(const Row& row, std::span<const int> columns) {
    return std::ranges::none_of(columns, [&](int column) { return std::isnan(row.values[column]); });
}

std::vector<int> allColumns(const Dataset& data) {
    std::vector<qsizetype> gaps(data.schema.size());
    const auto count = [&](const Row& row) {
        for (int column = 0; !row.inTestFile && column < std::ssize(gaps); ++column) {
            gaps[column] += std::isnan(row.values[column]) ? 1 : -1;
        }
    };
    std::ranges::for_each(data.points, count);
    std::ranges::for_each(data.skipped, count, &Dataset::Skipped::row);
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(gaps); ++column) {
        if (gaps[column] <= 0 && column != data.target) {
            columns.push_back(column);
        }
    }
    return columns;
}

void checkInputLimits(const Dataset& data, std::span<const int> columns, qsizetype rowCount) {
    if (columns.empty()) {
        throw FileError(InputChoice::tr("A model needs at least one input."));
    }
    const std::int64_t inputs = Encoder::countInputs(data.schema, columns);
    QString message;
    if (inputs > maxInputs) {
        message = InputChoice::tr("These columns make %1 inputs, and the limit is %2.")
                      .arg(grouped(inputs), grouped(maxInputs));
    } else if (rowCount > maxPoints) {
        throw FileError(InputChoice::tr("That makes %1 points, and the limit is %2.")
                            .arg(grouped(rowCount), grouped(maxPoints)));
    } else if (rowCount * inputs > maxValues) {
        message = InputChoice::tr("With %1 inputs the limit is %2 points, which make %3 values. Use fewer "
                                  "rows or fewer inputs.")
                      .arg(grouped(inputs), grouped(maxValues / inputs), grouped(maxValues));
    } else {
        return;
    }
    const auto categoryCount = [&](int column) { return std::ssize(data.schema[column].categories); };
    if (const int widest = std::ranges::max(columns, {}, categoryCount);
        10 * categoryCount(widest) > inputs) {
        message = InputChoice::tr("%1 “%2” alone has %3 categories, and each is an input.")
                      .arg(message, columnTitle(data, widest), grouped(categoryCount(widest)));
    }
    throw FileError(message);
}

void setInputs(Scene& scene, const std::vector<int>& columns) {
    setInputs(scene, columns, scene.data.target);
}

void setInputs(Scene& scene, const std::vector<int>& columns, std::optional<int> target) {
    const Dataset& data = scene.data;
    if (columns == data.columns && target == data.target) {
        return;
    }
    if (target && data.schema.at(*target).isCategorical()) {
        throw FileError(
            InputChoice::tr("“%1” is not a column of numbers, so it cannot be the target of a fit.")
                .arg(columnTitle(data, *target)));
    }
    if (target && std::ranges::count(columns, *target) > 0) {
        throw FileError(
            InputChoice::tr("“%1” is the target, so it cannot be an input.").arg(columnTitle(data, *target)));
    }
    const auto isComplete = [&](const Row& row) {
        return hasValuesIn(row, columns) && !(target && std::isnan(row.values[*target]));
    };
    const qsizetype rows = std::ranges::count_if(data.points, isComplete) +
                           std::ranges::count_if(data.skipped, isComplete, &Dataset::Skipped::row);
    checkInputLimits(data, columns, rows);
    if (rows == 0 && !data.points.isEmpty()) {
        throw FileError(InputChoice::tr("No row has a value in all of these columns."));
    }
    const Axes old = data.axes();
    const auto stays = [&](Encoder::Input axis) { return std::ranges::count(columns, axis.column) > 0; };
    scene.setColumns(columns, target);
    if (data.inputCount() > 2 && !(stays(old.across) && old.up && stays(*old.up))) {
        scene.setAxes(partingAxes(data));
    }
}

std::vector<int> withAxes(std::vector<int> columns, GivenAxes given,
                          const std::function<QString(int)>& titleOf) {
    for (const std::optional<int> axis : given) {
        if (axis && std::ranges::find(columns, *axis) == columns.end()) {
            throw FileError(InputChoice::tr("“%1” is not among the inputs, so it cannot be an axis.")
                                .arg(titleOf(*axis)));
        }
    }
    if (given[0] && given[0] == given[1]) {
        throw FileError(InputChoice::tr("The two axes must be different columns."));
    }
    if (columns.size() == 2 && (given[0] == columns[1] || given[1] == columns[0])) {
        std::swap(columns[0], columns[1]);
    }
    return columns;
}

std::array<int, 2> partingAxes(const Dataset& data, GivenAxes given) {
    const Encoder coding = data.encoder();
    std::array axes{Slice::noInput, Slice::noInput};
    for (const int axis : {0, 1}) {
        if (const std::optional<int> column = given.at(axis)) {
            const auto input = std::ranges::find(coding.inputs(), *column, &Encoder::Input::column);
            axes.at(axis) = static_cast<int>(input - coding.inputs().begin());
        }
    }
    if (given[0] && given[1]) {
        return axes;
    }
    const SampleRows sample(data);
    for (const int axis : {0, 1}) {
        if (!given.at(axis)) {
            axes.at(axis) = sample.best(axes.at(1 - axis));
        }
    }
    if (!given[0] && !given[1]) {
        std::ranges::sort(axes);
    }
    return axes;
}

QString inputRange(int firstInput, const Column& column) {
    const auto count = static_cast<int>(column.categories.size());
    if (count < 2) {
        return inputSymbol(firstInput);
    }
    return inputSymbol(firstInput) + (count == 2 ? ", " : " … ") + inputSymbol(firstInput + count - 1);
}

int inputsMadeBy(const Column& column) {
    return std::max(1, static_cast<int>(column.categories.size()));
}

QString oneHotText(const Column& column) {
    QStringList categories;
    for (const std::string& category : column.categories) {
        categories << shortened(category, 40);
    }
    return InputChoice::tr("one-hot: %1").arg(listed(categories));
}

QString oneHotExplanation() {
    return InputChoice::tr("Coded one-hot, each category is an input: 1 in its rows, 0 in the others.");
}

} // namespace halfplane
