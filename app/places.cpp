#include "app/places.h"

#include "ui/models/option_syntax.h"

#include <algorithm>

namespace halfplane {
namespace {

struct Places {
    Q_DECLARE_TR_FUNCTIONS(Places)
};

QString listed(const QStringList& names) {
    constexpr qsizetype mostListed = 20;
    return (names.size() > mostListed ? names.first(mostListed) << "…" : names).join(", ");
}

double numberOf(const QString& text, const QString& input) {
    const OptionSpec spec{"at", OptionSpec::Kind::Real, -maxCoordinate, maxCoordinate};
    const std::optional<OptionValue> value = OptionSyntax::read(spec, text);
    if (!value) {
        throw UsageError(OptionSyntax::refusal(Places::tr("In --at, “%1”").arg(input), spec, text));
    }
    return std::get<double>(*value);
}

double categoryOf(const QString& text, const Column& column, const QString& name) {
    QStringList categories;
    std::ranges::transform(column.categories, std::back_inserter(categories), &QString::fromStdString);
    const qsizetype category = categories.indexOf(text.trimmed());
    if (category < 0) {
        throw UsageError(
            Places::tr("In --at, “%1” must be one of %2, not “%3”.").arg(name, listed(categories), text));
    }
    return static_cast<double>(category);
}

/// A column without a name goes by its first input's.
QStringList columnNames(const Dataset& data) {
    const QStringList inputs = data.inputNames();
    QStringList names;
    qsizetype input = 0;
    for (const int index : data.columns) {
        const Column& column = data.schema[index];
        names << (column.name.empty() ? inputs[input] : QString::fromStdString(column.name));
        input += std::max<qsizetype>(1, std::ssize(column.categories));
    }
    return names;
}

std::vector<double> inputsAt(const QString& text, const Dataset& data) {
    const QStringList values = text.split(',');
    const QStringList columns = columnNames(data);
    if (values.size() == columns.size()) {
        std::vector<double> row(data.schema.size());
        for (qsizetype place = 0; place < values.size(); ++place) {
            const Column& column = data.schema[data.columns[place]];
            row[data.columns[place]] = column.isCategorical()
                                           ? categoryOf(values[place], column, columns[place])
                                           : numberOf(values[place], columns[place]);
        }
        return data.encoder().encode(row);
    }
    const QStringList names = data.inputNames();
    if (values.size() == names.size()) {
        std::vector<double> inputs(names.size());
        std::ranges::transform(values, names, inputs.begin(), numberOf);
        return inputs;
    }
    throw UsageError(
        names.size() == columns.size()
            ? Places::tr("--at needs a number for each input, with commas between: %1 (%2), not %3.")
                  .arg(QString::number(names.size()), listed(names), QString::number(values.size()))
            : Places::tr(
                  "--at needs a value for each column, with commas between: %1 (%2), not %3. A number for "
                  "each of the %4 coded inputs will do too.")
                  .arg(QString::number(columns.size()), listed(columns), QString::number(values.size()),
                       QString::number(names.size())));
}

} // namespace

Matrix placesOf(const CommandLine& line, const Dataset& data) {
    Matrix places;
    for (const QString& text : line.texts("at")) {
        places.appendRow(inputsAt(text, data));
    }
    return places;
}

} // namespace halfplane
