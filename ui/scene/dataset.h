#pragma once

#include "core/data/calibration.h"
#include "core/data/datasets.h"
#include "core/data/encoder.h"
#include "core/data/slice.h"
#include "ui/scene/row.h"

#include "core/data/problem.h"
#include <QCoreApplication>
#include <QStringList>
#include <optional>

namespace halfplane {

/// What is remembered of where points came from.
struct Provenance {
    Units units = Units::Plain;
    int featureCount = 2; ///< Of the data. The table may keep fewer, if they were too many.

    friend bool operator==(const Provenance&, const Provenance&) = default;
};

/// The two columns along a plot's axes.
struct Axes {
    Encoder::Input across;
    std::optional<Encoder::Input>
        up; ///< With one input it is the target, or else every point lies at height 0.

    /// In the data's own units.
    Vec2 placeOf(const Row& row) const { return {valueOf(across, row), up ? valueOf(*up, row) : 0}; }

private:
    static double valueOf(Encoder::Input input, const Row& row) {
        const double value = row.values[input.column];
        return input.isIndicator() ? static_cast<double>(value == input.category) : value;
    }
};

/// The user's table, the columns of it that a model learns from, and the names that go with them. Copies
/// share the points until one changes.
struct Dataset {
    /// A row that has a gap in one of the inputs, and comes back when that column is no longer one.
    struct Skipped {
        Row row;
        int before = 0; ///< The index of the point that it stood before.

        friend bool operator==(const Skipped&, const Skipped&) = default;
    };

    QList<Row> points;
    QStringList classNames{"0", "1"}; ///< By label: distinct, two to maxClasses of them.
    Schema schema = Schema(2);        ///< A column without a name is a plain x₁, x₂ and so on.
    std::vector<int> columns{0, 1};   ///< Those of the schema that are coded into the model's inputs.
    /// The inputs along the plot's axes: {0, 1} of two, and {0, Slice::noInput} of one.
    std::array<int, 2> axisInputs{0, 1};
    Provenance provenance;
    QList<Skipped> skipped;
    /// The column of numbers to fit, which is no input. Rows keep their labels meanwhile, though nothing
    /// reads them.
    std::optional<int> target;

    Task task() const { return target ? Task::Fit : Task::Classify; }

    // The model's inputs, after coding

    Encoder encoder() const { return {schema, columns}; }
    int inputCount() const { return static_cast<int>(Encoder::countInputs(schema, columns)); }
    /// "density", or "colour = green" for an indicator; empty for a column without a name.
    QString inputName(Encoder::Input input) const;
    /// The same for every input, with x1, x2 and so on where there is none.
    QStringList inputNames() const;
    /// One row for each point, in the data's own units.
    Matrix inputs() const;
    /// All 0 in a fit.
    std::vector<int> labels() const;
    std::vector<bool> heldOut() const;
    /// The median or commonest value of each column, among the training points.
    std::vector<double> typicalValues() const;
    /// Makes these columns the inputs, and sets aside the rows that have a gap in one. An axis stays if its
    /// column does. Throws CodingError for too many inputs or values, and then changes nothing.
    void chooseColumns(std::vector<int> chosen) { chooseColumns(std::move(chosen), target); }
    /// The same with another target, or with none in order to classify. A gap in the target sets a row aside
    /// too.
    void chooseColumns(std::vector<int> chosen, std::optional<int> newTarget);

    // The target of a fit

    /// "y" for a column without a name.
    QString targetName() const;
    /// For each point, in the data's own units; empty without a target.
    std::vector<double> targets() const;
    /// The least and the greatest of them, moved apart if they are equal.
    std::pair<double, double> targetRange() const;
    /// With one input the target runs up the plot, and a model is a curve. With more it is a colour.
    bool plotsTarget() const { return target && axisInputs[1] == Slice::noInput; }

    // The plot

    Axes axes() const;
    /// Of the axis across (0) or up (1), as inputName().
    QString axisName(int axis) const;
    /// Each point's place along the axes, in the data's own units.
    std::vector<Vec2> places() const;

    // Classes

    /// For legends and sentences: "Class 1" where the name is a bare number, and otherwise the name.
    QString classTitle(int label) const;
    /// Of two classes, the positive one is listed first, as the books do.
    std::vector<int> labelsInListOrder() const;
    /// Appends a class with the next free number as its name, and returns its label.
    int addClass();

    static Dataset builtIn(const Recipe& recipe);
    static QString builtInTitle(DatasetId dataset);

    friend bool operator==(const Dataset&, const Dataset&) = default;

    Q_DECLARE_TR_FUNCTIONS(Dataset)
};

} // namespace halfplane
