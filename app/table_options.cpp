#include "app/table_options.h"

#include "app/data_file.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/import/read_table.h"
#include "ui/files/input_choice.h"
#include "ui/files/scene_file.h"
#include "ui/files/text.h"

#include <QFileInfo>

#include <algorithm>

namespace halfplane {
namespace {

struct TableOptions {
    Q_DECLARE_TR_FUNCTIONS(TableOptions)
};

/// Two columns alone are the inputs. An axis that is not given keeps its column, unless the other takes that.
std::vector<int> pairOf(const Dataset& data, GivenAxes given) {
    const int oldX = data.columns.front();
    const int oldY = data.columns.back();
    const int x = given[0].value_or(given[1] == oldX ? oldY : oldX);
    const int y = given[1].value_or(x == oldY ? oldX : oldY);
    return x == y ? std::vector{x} : std::vector{x, y};
}

/// Without --x they are the old inputs, or if the target was the only one, another column.
std::vector<int> inputsOfFit(const Dataset& data, GivenAxes given) {
    if (given[0]) {
        return given[1] ? std::vector{*given[0], *given[1]} : std::vector{*given[0]};
    }
    std::vector<int> columns = data.columns;
    const auto isTaken = [&](int column) { return column == data.target || column == given[1]; };
    std::erase_if(columns, isTaken);
    if (columns.empty() || given[1]) {
        std::ranges::remove_copy_if(allColumns(data), std::back_inserter(columns), isTaken);
        columns.resize(std::min<std::size_t>(1, columns.size()));
    }
    if (given[1]) {
        columns.push_back(*given[1]);
    }
    return columns;
}

std::vector<int> wantedColumns(const CommandLine& line, const Dataset& data, const QStringList& names,
                               GivenAxes given) {
    if (!line.has("inputs") && data.target && (line.has("target") || data.inputCount() <= 2)) {
        return inputsOfFit(data, given);
    }
    if (!line.has("inputs")) {
        return data.inputCount() > 2 ? data.columns : pairOf(data, given);
    }
    if (line.text("inputs") != "all") {
        return findColumns(names, line.text("inputs"));
    }
    std::vector<int> columns = allColumns(data);
    QStringList gappy;
    for (int column = 0; column < names.size(); ++column) {
        if (!std::ranges::binary_search(columns, column) && column != data.target) {
            gappy << names[column];
        }
    }
    if (!gappy.isEmpty()) {
        note(TableOptions::tr("Left out for a gap in most rows: %1.").arg(listed(gappy)));
    }
    return columns;
}

void applyInputs(const CommandLine& line, Scene& scene) {
    const Dataset& data = scene.data;
    QStringList names;
    for (int column = 0; column < std::ssize(data.schema); ++column) {
        names << columnTitle(data, column);
    }
    const auto axis = [&](const char* option) {
        const int column = findColumn(names, line.text(option));
        return column == Columns::none ? std::nullopt : std::optional(column);
    };
    Dataset wanted = data;
    wanted.target = line.has("target") ? axis("target") : data.target;
    const GivenAxes given{axis("x"), axis("y") == wanted.target ? std::nullopt
                                                                : axis("y")}; // a fit plots its target anyway
    const std::vector<int> columns =
        withAxes(wantedColumns(line, wanted, names, given), given, [&](int column) { return names[column]; });
    const bool others = columns != data.columns || wanted.target != data.target;
    setInputs(scene, columns, wanted.target);
    if (data.inputCount() > 2 && (others || given != GivenAxes())) {
        scene.setAxes(partingAxes(data, given));
    }
    if (others && !data.skipped.isEmpty()) {
        note(TableOptions::tr("Rows skipped for a gap in an input: %1.").arg(grouped(data.skipped.size())));
    }
}

} // namespace

bool chooseInputs(const CommandLine& line, Scene& scene) {
    if (!line.has("inputs") && !line.has("x") && !line.has("y") && !line.has("target")) {
        return false;
    }
    const auto old = std::tuple(scene.data.columns, scene.data.axisInputs, scene.data.target);
    try {
        applyInputs(line, scene);
    } catch (const FileError& error) {
        throw UsageError(error.message());
    }
    return old != std::tuple(scene.data.columns, scene.data.axisInputs, scene.data.target);
}

QStringList addTestFile(const CommandLine& line, const QString& label, Scene& scene) {
    const QString path = line.text("test");
    if (path == "-" && line.argument() == "-") {
        throw UsageError(TableOptions::tr("Standard input cannot be both the source and --test."));
    }
    QStringList notes;
    withFile(path, [&](const QByteArray& bytes) {
        if (isScene(path, bytes)) {
            throw FileError(TableOptions::tr("--test needs a data file, and this is a scene."));
        }
        NewRows rows = readNewRows(readTable(bytes, line.text("encoding")), scene.data, true, label);
        for (const QString& sentence : std::as_const(rows.notes)) {
            notes << TableOptions::tr("%1: %2").arg(QFileInfo(path).fileName(), sentence);
        }
        addTestRows(scene, std::move(rows));
    });
    std::ranges::for_each(notes, note);
    return notes;
}

} // namespace halfplane
