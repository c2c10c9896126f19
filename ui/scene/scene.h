#pragma once

#include "core/data/calibration.h"
#include "core/learner/option.h"
#include "ui/scene/dataset.h"

#include "core/data/problem.h"
#include <optional>

namespace halfplane {

/// A rectangle in the data's own units. A plot shows all of it, and more in one direction to fill its shape.
struct Extent {
    Vec2 low{-2.5, -2.5};
    Vec2 high{2.5, 2.5};

    /// These places with a margin around them.
    static Extent around(std::span<const Vec2> places, const PlaneScaling& scaling);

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

inline constexpr int maxPanes = 4;

/// Other models that learn from the same points, in panes beside the scene's own.
struct Comparison {
    std::vector<ModelSetup> rivals; ///< Fewer than maxPanes; none if nothing is compared.
    int ownPane = 0;                ///< Where the scene's own model stands among them.
    bool byEpoch = false;           ///< The panes keep step in epochs instead of updates.

    /// The scene's own item and the rivals', in the order of the panes.
    template <class Item>
    std::vector<Item> inPaneOrder(Item own, std::vector<Item> others) const {
        others.insert(others.begin() + ownPane, std::move(own));
        return others;
    }

    friend bool operator==(const Comparison&, const Comparison&) = default;
};

/// An earlier run, whose boundary stays on the plot.
struct Ghost {
    QList<Row> points; ///< Of the scene's own table and inputs.
    Calibration calibration;
    ModelSetup model;
    std::int64_t step = 0; ///< As in Position.
    bool pinned = true;    ///< By the user, so that no ghost of the program's own replaces it.

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// All that a run depends on, as a plain value. Undo swaps scenes, and a file holds one.
struct Scene {
    QString name;
    Dataset data;
    std::optional<Recipe> recipe; ///< Where the points came from, until one is edited.
    double testFraction = 0;
    ScaleMode scaleMode = ScaleMode::Auto;
    Calibration calibration;
    Extent home;      ///< What the plot shows along its two inputs until the user pans or zooms.
    ModelSetup model; ///< The one that the sidebar sets up and the panels explain.
    Comparison comparison;
    std::optional<Ghost> ghost;

    bool comparing() const { return !comparison.rivals.empty(); }
    std::vector<ModelSetup> panes() const { return comparison.inPaneOrder(model, comparison.rivals); }
    /// One to maxPanes models, of which `own` becomes the scene's own.
    void setPanes(std::vector<ModelSetup> setups, int own);

    /// Replaces the points, then splits, calibrates and frames them afresh. Options are kept, but for
    /// starting weights, which suit only the data that they were set for.
    void load(const QString& newName, Dataset newData);
    void load(const Recipe& newRecipe);

    void setTestFraction(double fraction);
    void setScaleMode(ScaleMode mode);
    /// Learns from these columns instead. Throws as Dataset::chooseColumns does.
    void setColumns(std::vector<int> columns) { setColumns(std::move(columns), data.target); }
    /// The same with another target, or with none in order to classify.
    void setColumns(std::vector<int> columns, std::optional<int> target);
    /// Two different inputs, of more than two, for the plot's axes.
    void setAxes(std::array<int, 2> inputs);

    PlaneScaling axisScaling() const;
    Extent aroundPoints() const { return Extent::around(data.places(), axisScaling()); }
    /// What a learner gets. It takes time in proportion to the table.
    std::shared_ptr<const Problem> problem() const;

    /// For editing points by hand, which redoes neither the split nor the calibration.
    QList<Row>& editPoints();
    /// Renews the calibration if edits have left it far behind, and says whether it did.
    bool catchUpWithEdits();

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace halfplane
