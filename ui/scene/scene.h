#pragma once

#include "core/data/calibration.h"
#include "core/learner/option.h"
#include "ui/scene/dataset.h"

#include <optional>

namespace halfplane {

/// A rectangle in the data's own units. A plot shows all of it, and more in one direction to fill its shape.
struct Extent {
    Vec2 low{-2.5, -2.5};
    Vec2 high{2.5, 2.5};

    /// These points with a margin around them.
    static Extent around(const QList<Point>& points, const Scaling& scaling);

    friend bool operator==(const Extent&, const Extent&) = default;
};

/// Which model learns, and how. Each kind keeps its options while another is chosen.
struct ModelSetup {
    std::string kind = "svm";
    std::map<std::string, OptionValues> optionsByKind; ///< Only what the user set.
    Seed seed = 1;

    const OptionValues& options() const;
    void set(const std::string& key, OptionValue value) { optionsByKind[kind][key] = std::move(value); }
    void unset(const std::string& key) { optionsByKind[kind].erase(key); }

    friend bool operator==(const ModelSetup&, const ModelSetup&) = default;
};

inline constexpr Seed maxSeed = 999'999'999;

/// All that a run depends on, as a plain value. Undo swaps scenes, and a file holds one.
struct Scene {
    QString name;
    Dataset data;
    std::optional<Recipe> recipe; ///< Where the points came from, until one is edited.
    double testFraction = 0;
    ScaleMode scaleMode = ScaleMode::Auto;
    Calibration calibration;
    Extent home; ///< What the plot shows until the user pans or zooms.
    ModelSetup model;

    /// Replaces the points, then splits, calibrates and frames them afresh. Options are kept.
    void load(const QString& newName, Dataset newData);
    void load(const Recipe& newRecipe);

    void setTestFraction(double fraction);
    void setScaleMode(ScaleMode mode);

    /// For editing points by hand, which redoes neither the split nor the calibration.
    QList<Point>& editPoints();

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace halfplane
