#include "ui/models/class_sources.h"

#include "ui/explain/number_text.h"
#include "ui/files/input_choice.h"
#include "ui/models/task_switch.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// In rising order. Empty unless they are all whole and could each be a class.
std::vector<double> fewValuesOf(const Dataset& data, int column) {
    std::vector<double> values;
    const auto take = [&](const Row& row) {
        const double value = row.values[column];
        if (std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
        const bool known = value >= 0 || !data.schema[column].isCategorical();
        return value == std::floor(value) && known && std::ssize(values) <= maxClasses;
    };
    if (!std::ranges::all_of(data.points, take) ||
        !std::ranges::all_of(data.skipped, take, &Dataset::Skipped::row)) {
        return {};
    }
    std::ranges::sort(values);
    return values;
}

std::optional<ClassSource> byValue(const Dataset& data, int column) {
    const std::vector<double> values = fewValuesOf(data, column);
    if (values.size() < 2) {
        return std::nullopt;
    }
    const Column& kind = data.schema[column];
    QStringList names;
    for (const double value : values) {
        names << (kind.isCategorical()
                      ? QString::fromStdString(kind.categories.at(static_cast<std::size_t>(value)))
                      : QString::number(value, 'f', 0));
    }
    return ClassSource{column, columnTitle(data, column), names, [values](double value) {
                           return static_cast<int>(std::ranges::find(values, value) - values.begin());
                       }};
}

std::optional<ClassSource> byMedian(const Dataset& data, int column) {
    std::vector<double> values = data.targets();
    std::ranges::sort(values);
    if (values.empty() || values.front() == values.back()) {
        return std::nullopt;
    }
    // The greatest value may be the median too, and some row must lie above the cut.
    const double cut = std::min(values[(values.size() - 1) / 2],
                                *std::prev(std::ranges::lower_bound(values, values.back())));
    const QString number = numberText(cut, 8);
    return ClassSource{column,
                       ClassSource::tr("%1, cut at its median").arg(columnTitle(data, column)),
                       {"≤ " + number, "> " + number},
                       [cut](double value) { return value > cut ? 1 : 0; }};
}

/// For a column that is no input.
void dropColumn(Dataset& data, int column) {
    const auto narrow = [column](Row& row) {
        std::vector<double> values(row.values.all().begin(), row.values.all().end());
        values.erase(values.begin() + column);
        row.values = Values(values);
    };
    std::ranges::for_each(data.points, narrow);
    std::ranges::for_each(data.skipped, narrow, &Dataset::Skipped::row);
    data.schema.erase(data.schema.begin() + column);
    for (int& input : data.columns) {
        input -= input > column ? 1 : 0;
    }
}

} // namespace

std::vector<ClassSource> ClassSource::of(const Dataset& data) {
    std::vector<ClassSource> sources;
    for (int column = 0; column < std::ssize(data.schema); ++column) {
        if (std::optional<ClassSource> source = byValue(data, column)) {
            sources.push_back(*std::move(source));
        }
    }
    if (std::optional<ClassSource> source = data.target ? byMedian(data, *data.target) : std::nullopt) {
        sources.push_back(*std::move(source));
    }
    return sources;
}

void ClassSource::applyTo(Scene& scene) const {
    Dataset& data = scene.data;
    std::vector<int> inputs = data.columns;
    std::erase(inputs, column);
    const bool isTarget = data.target == column;
    if (data.target && !isTarget && inputs.size() < 2) { // so that there is a plane to draw in
        inputs.push_back(*data.target);
    }
    // A row without a target would get a class by guessing.
    data.skipped.removeIf(
        [this](const Dataset::Skipped& each) { return std::isnan(each.row.values[column]); });
    for (Row& row : scene.editPoints()) {
        row.label = labelOf(row.values[column]);
    }
    for (Dataset::Skipped& each : data.skipped) {
        each.row.label = labelOf(each.row.values[column]);
    }
    data.classNames = names;
    setInputs(scene, inputs, std::nullopt);
    if (!isTarget && data.schema.size() > 2) { // as one of “all inputs” it would give the answer away
        dropColumn(data, column);
    }
    suitModelsToTask(scene);
}

} // namespace halfplane
