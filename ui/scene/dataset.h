#pragma once

#include "core/data/datasets.h"
#include "core/data/point.h"

#include "core/data/calibration.h"
#include <QCoreApplication>
#include <QList>
#include <QStringList>
#include <array>
#include <optional>

namespace halfplane {

/// What is remembered of where points came from.
struct Provenance {
    Units units = Units::Plain;
    int featureCount = 2;                             ///< Of the data, of which the points show two.
    std::optional<std::array<int, 2>> libsvmFeatures; ///< The axes' own numbers, if a LIBSVM file gave them.

    /// What the two axes are called in files for LIBSVM.
    std::array<int, 2> featureNumbers() const { return libsvmFeatures.value_or(std::array{1, 2}); }

    friend bool operator==(const Provenance&, const Provenance&) = default;
};

/// The user's points and the names that go with them. Copies share the points until one changes.
struct Dataset {
    QList<Point> points;
    QStringList classNames{"0", "1"}; ///< By label: distinct, two to maxClasses of them.
    QString xName;                    ///< Empty for a plain x₁.
    QString yName;
    Provenance provenance;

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
