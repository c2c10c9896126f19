#include "ui/report/predictions.h"

#include "ui/report/trace.h"

#include <algorithm>

namespace halfplane {
namespace {

/// The name, or "name_2" and so on if it is taken.
QString freeName(const QString& name, const QStringList& taken) {
    QString free = name;
    for (int number = 2; taken.contains(free, Qt::CaseInsensitive); ++number) {
        free = QString("%1_%2").arg(name).arg(number);
    }
    return free;
}

bool isAscii(const DataTable& table) {
    return std::ranges::all_of(table.rows, [&](const DataTable::Row& row) {
        return std::ranges::all_of(table.filledCells(row), [&](const DataTable::Cell& cell) {
            return std::ranges::all_of(table.text(cell), [](unsigned char byte) { return byte < 0x80; });
        });
    });
}

} // namespace

Predictions::Predictions(const Frame& frame, const DecisionRule& rule, const Matrix& inputs)
    : answer_(frame.answer), outputCount_(frame.fits() ? 1 : rule.outputCount()) {
    if (inputs.rows() == 0) {
        return;
    }
    outputs_ = frame.shown()->evaluate(frame.scene.calibration.scaling.toModel(inputs));
    if (frame.fits()) {
        for (double& output : outputs_) {
            output = frame.problem->target.toData(output);
            answers_ << output;
        }
        return;
    }
    for (const int learnerClass : rule.classify(outputs_)) {
        const QString side = learnerClass == 1 ? "inlier" : "outlier";
        answers_ << (frame.namesClasses() ? frame.scene.data.classNames[frame.problem->labels[learnerClass]]
                                          : side);
    }
}

RowsToPredict::RowsToPredict(DataTable table, const Dataset& trained)
    : table_(std::move(table)), places_(table_.rows.size()) {
    const NewRows matched = readNewRows(table_, trained, false);
    const Encoder coding = trained.encoder();
    inputs_ = Matrix(static_cast<int>(matched.rows.size()), coding.inputCount());
    for (int place = 0; place < inputs_.rows(); ++place) {
        coding.encodeInto(matched.rows[place].values.all(), place, inputs_.row(place));
        places_[matched.tableRows[place]] = place;
    }
    notes_ = matched.notes;
}

void RowsToPredict::write(QIODevice& device, const Predictions& predictions) const {
    std::vector<int> own; // a column that joins others is not the file's
    QStringList names;
    for (int column = 0; column < table_.columnCount(); ++column) {
        if (table_.columns[column].role != DataTable::Column::Role::Joined) {
            own.push_back(column);
            names << withoutFormulaGuard(table_.columnTitle(column));
        }
    }
    const bool valued = predictions.outputs(0).size() == 1 && predictions.answer() != Answer::Value;
    names << freeName("prediction", names);
    if (valued) {
        names << freeName("value", names);
    }
    QStringList added = names;
    for (int place = 0; predictions.answer() == Answer::Class && place < predictions.size(); ++place) {
        added << predictions.answerAt(place).toString();
    }
    CsvWriter csv(device, isAscii(table_) ? markFor(added) : CsvWriter::Mark::ForExcel);
    csv.writeRow({names.begin(), names.end()});

    for (int row = 0; row < table_.rowCount(); ++row) {
        QVariantList cells;
        for (const int column : own) {
            cells << withoutFormulaGuard(QString::fromUtf8(table_.text(table_.rows[row], column)));
        }
        if (const std::optional<int> place = places_[row]) {
            cells << predictions.answerAt(*place) << predictions.outputs(*place).front();
        }
        cells.resize(names.size());
        csv.writeRow(cells);
    }
}

} // namespace halfplane
