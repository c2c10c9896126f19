#include "app/commands.h"
#include "app/data_file.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/read_table.h"
#include "ui/files/input_choice.h"
#include "ui/files/scene_file.h"
#include "ui/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace halfplane {
namespace {

class Inspection {
    Q_DECLARE_TR_FUNCTIONS(Inspection)

public:
    Inspection(const QByteArray& bytes, const ImportOptions& options)
        : table_(readTable(bytes, options.encoding, options.sheet)),
          import_(importTable(table_, chooseColumns(table_, options))) {}

    QJsonObject json() const {
        const Columns& columns = import_.columns;
        QJsonObject classes;
        for (const auto& [name, count] : import_.classCounts()) {
            classes[name] = count;
        }
        QJsonArray names;
        for (const DataTable::Column& column : table_.columns) {
            names.append(column.name);
        }
        QJsonArray skipped;
        for (const int row : import_.skippedRows) {
            skipped.append(table_.rows[row].line);
        }
        const Vec2 first = import_.data.axes().placeOf(import_.data.points.first());
        const QJsonValue firstLabel =
            import_.labelled() ? import_.data.classNames[import_.data.points.first().label] : QJsonValue();
        QJsonObject report{
            {"format", table_.formatTitle()},
            {"points", import_.data.points.size()},
            {"skipped", skipped.size()},
            {"skipped_lines", skipped},
            {"columns", QJsonObject{{"x", columns.x + 1},
                                    {"y", columns.y == Columns::none ? QJsonValue() : columns.y + 1},
                                    {columns.fits() ? "target" : "label", labelColumn()}}},
            {"inputs", import_.data.inputCount()},
            {"coding", codingJson()},
            {"names", names},
            {"sheet", table_.sheets.isEmpty() ? QJsonValue() : table_.sheets[table_.sheet]},
            {"sheets", QJsonArray::fromStringList(table_.sheets)},
            {"classes", classes},
            {"positive", classes.size() == 2 ? import_.data.classNames[1] : QJsonValue()},
            {"first", QJsonArray{first.x, first.y, firstLabel}},
            {"notes", QJsonArray::fromStringList(import_.notes)}};
        if (columns.fits()) {
            report.remove("classes");
            report.remove("positive");
            report["first"] = QJsonArray{first.x, import_.data.plotsTarget() ? QJsonValue() : first.y,
                                         import_.data.targets().front()};
        }
        return report;
    }

    QStringList lines() const {
        const Vec2 first = import_.data.axes().placeOf(import_.data.points.first());
        QStringList lines{tr("Format: %1").arg(table_.formatTitle()),
                          tr("Points: %1").arg(import_.data.points.size()),
                          tr("Skipped rows: %1").arg(import_.skippedRows.size())};
        lines += inputLines();
        if (import_.columns.fits()) {
            lines << tr("Target: %1").arg(describe(import_.columns.label));
        }
        if (import_.labelled()) {
            const auto classes = import_.classCounts();
            lines << tr("Label: %1").arg(describe(import_.columns.label));
            for (const auto& [name, count] : classes) {
                const bool positive = classes.size() == 2 && name == classes.last().first;
                lines << (positive ? tr("Class %1: %2 (positive)") : tr("Class %1: %2"))
                             .arg(name, QString::number(count));
            }
        }
        lines << tr("First point: (%1, %2)").arg(exactText(first.x), exactText(first.y));
        return lines + import_.notes;
    }

private:
    QJsonArray codingJson() const {
        const Dataset& data = import_.data;
        const Encoder coding = data.encoder();
        QJsonArray inputs;
        for (const Encoder::Input input : coding.inputs()) {
            const Column& column = data.schema[input.column];
            inputs << QJsonObject{{"column", import_.kept[input.column] + 1},
                                  {"name", QString::fromStdString(column.name)},
                                  {"category", input.isIndicator()
                                                   ? QString::fromStdString(column.categories[input.category])
                                                   : QJsonValue()}};
        }
        return inputs;
    }

    QStringList inputLines() const {
        const Dataset& data = import_.data;
        QStringList lines;
        if (!import_.columns.isPair()) {
            lines << tr("Inputs: %1").arg(data.inputCount());
        }
        int input = 0;
        for (const int index : data.columns) {
            const Column& column = data.schema[index];
            const QString source = describe(import_.kept[index]);
            lines << tr("%1: %2").arg(inputRange(input, column),
                                      column.isCategorical() ? tr("%1; %2").arg(source, oneHotText(column))
                                                             : source);
            input += inputsMadeBy(column);
        }
        if (data.inputCount() > 2) {
            lines << tr("Plotted across: %1").arg(describe(import_.columns.x))
                  << tr("Plotted up: %1").arg(describe(import_.columns.y));
        }
        return lines;
    }

    /// LIBSVM numbers its features, and puts the label before them without a number.
    bool leads(int column) const {
        return table_.format == DataTable::Format::Libsvm && column == table_.columnCount() - 1;
    }

    QJsonValue labelColumn() const {
        if (leads(import_.columns.label)) {
            return "leading";
        }
        return import_.columns.label != Columns::none ? import_.columns.label + 1 : QJsonValue();
    }

    QString describe(int column) const {
        if (leads(column)) {
            return tr("the start of each line");
        }
        const QString& name = table_.columns[column].name;
        return name.isEmpty() || table_.columns[column].role == DataTable::Column::Role::Joined
                   ? table_.columnTitle(column)
                   : tr("column %1, %2").arg(QString::number(column + 1), name);
    }

    DataTable table_;
    Import import_;
};

} // namespace

int inspect(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CommandLine line("inspect", Inspection::tr("Says how a data file is read."));
    line.allowArgument("FILE", Inspection::tr("A data file, or - for standard input."));
    line.add("json", Inspection::tr("Print one JSON object."));
    addDataOptions(line);
    if (!line.parse()) {
        return 0;
    }
    const std::optional<QString> path = line.argument();
    if (!path) {
        throw UsageError(Inspection::tr("Name a data file, or - for standard input."));
    }
    withFile(*path, [&](const QByteArray& bytes) {
        if (isScene(*path, bytes)) {
            sceneFromBytes(bytes); // names any damage
            throw FileError(
                Inspection::tr("This is a scene, not a data file. “halfplane train” describes it."));
        }
        const Inspection inspection(bytes, dataOptions(line));
        print(line.has("json") ? QJsonDocument(inspection.json()).toJson(QJsonDocument::Compact)
                               : inspection.lines().join('\n'));
    });
    return 0;
}

} // namespace halfplane
