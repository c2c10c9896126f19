#pragma once

#include "core/training/cross_validation.h"
#include "ui/models/option_grid.h"
#include "ui/scene/frame.h"

#include <QCoreApplication>
#include <stop_token>

namespace halfplane {

/// The cross-validated accuracy, or a fit's R², over a grid of options, as far as it has been worked out.
class AccuracyMap {
public:
    /// With no cell scored yet.
    AccuracyMap(const Frame& frame, const LearnerKind& kind, OptionGrid grid);

    /// Whether these scores hold for another frame too: nothing but the axes' own options, the held-out
    /// points and the place in the run may differ.
    bool holdsFor(const Frame& frame, const OptionGrid& grid) const;

    const OptionGrid& grid() const { return grid_; }
    /// Of the first cells.
    const std::vector<ValidationScore>& scores() const { return scores_; }
    int scored() const { return static_cast<int>(scores_.size()); }
    bool fits() const { return problem_->task == Task::Fit; }
    bool possible() const { return possible_; }
    bool hasWorkLeft() const { return possible() && scored() < grid_.size(); }

    /// The slow part, which is not for the GUI thread. Empty after a stop request.
    std::optional<ValidationScore> scoreNextCell(const std::stop_token& stop) const;
    void add(const ValidationScore& score) { scores_.push_back(score); }

    /// The first of the most accurate cells among those that converged.
    std::optional<int> mostAccurateCell() const;
    /// That cell, if it does better than always naming the majority class, or the mean target.
    std::optional<int> bestCell() const;

    /// The accuracy or the R² of a cell that has been scored.
    double valueOf(int cell) const;
    /// "97.5%" or "0.975"
    QString textOf(double value) const;
    /// What the colours stand for.
    QString title() const;
    /// "C = 10, γ = 0.3"
    QString valuesText(int cell) const;
    /// A cell's values and its score.
    QString reading(int cell) const;
    /// Why a map is not possible.
    QString obstacle(const Frame& frame) const;

private:
    bool beatsGuessing(int cell) const;

    const LearnerKind* kind_;
    OptionGrid grid_;
    std::shared_ptr<const Problem> problem_;
    OptionValues options_; ///< Of the first cell.
    Seed seed_;
    CrossValidation validation_;
    bool possible_;
    std::vector<ValidationScore> scores_;

    Q_DECLARE_TR_FUNCTIONS(AccuracyMap)
};

} // namespace halfplane
