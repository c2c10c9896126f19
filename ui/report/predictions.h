#pragma once

#include "ui/files/import/new_rows.h"
#include "ui/scene/frame.h"
#include <QVariant>

class QIODevice;

namespace halfplane {

/// What the model on show makes of some places.
class Predictions {
public:
    /// `inputs` are coded, and in the data's own units. The frame has a model.
    Predictions(const Frame& frame, const DecisionRule& rule, const Matrix& inputs);

    Answer answer() const { return answer_; }
    int size() const { return static_cast<int>(answers_.size()); }
    /// A class's name, a number in the target's own units, or for one class "inlier" or "outlier".
    const QVariant& answerAt(int place) const { return answers_.at(place); }
    /// In a fit, they too are in the target's units.
    std::span<const double> outputs(int place) const {
        return std::span(outputs_).subspan(place * outputCount_, outputCount_);
    }

private:
    Answer answer_;
    std::size_t outputCount_;
    std::vector<double> outputs_;
    QVariantList answers_;
};

/// A file of rows to predict, matched with the inputs of some data.
class RowsToPredict {
public:
    /// Throws FileError.
    RowsToPredict(DataTable table, const Dataset& trained);

    /// Of the rows that have every input: coded, and in the data's own units.
    const Matrix& inputs() const { return inputs_; }
    /// For each row of the file, its row of inputs() if it has one.
    const std::vector<std::optional<int>>& places() const { return places_; }
    /// What the user should know of how the file was read.
    const QStringList& notes() const { return notes_; }

    /// The file's own rows and columns as CSV, with the predictions for inputs() beside them.
    void write(QIODevice& device, const Predictions& predictions) const;

private:
    DataTable table_;
    Matrix inputs_;
    std::vector<std::optional<int>> places_;
    QStringList notes_;
};

} // namespace halfplane
