#include "ui/models/testing/accuracy_map.h"

#include "ui/explain/number_text.h"

#include "ui/models/frame_display.h"
#include <algorithm>
#include <cmath>

namespace halfplane {

namespace {

/// Completed afresh, since an option may follow from an axis, as σ does from γ.
OptionValues firstCellOptions(const Frame& frame, const LearnerKind& kind, const OptionGrid& grid) {
    return kind.complete(grid.at(0, frame.options), *frame.problem);
}

} // namespace

AccuracyMap::AccuracyMap(const Frame& frame, const LearnerKind& kind, OptionGrid grid)
    : kind_(&kind), grid_(std::move(grid)), problem_(frame.problem),
      options_(firstCellOptions(frame, kind, grid_)), seed_(frame.scene.model.seed),
      validation_(*problem_, seed_), possible_(!validation_.folds().empty()) {
    const std::vector<double>& targets = problem_->training.values;
    if (fits() && std::ranges::adjacent_find(targets, std::not_equal_to()) == targets.end()) {
        possible_ = false; // R² is not defined
    }
}

bool AccuracyMap::holdsFor(const Frame& frame, const OptionGrid& grid) const {
    const Samples& ours = problem_->training;
    const Samples& theirs = frame.problem->training;
    return frame.scene.model.kind == kind_->id && frame.scene.model.seed == seed_ && grid == grid_ &&
           firstCellOptions(frame, *kind_, grid) == options_ && ours.inputs == theirs.inputs &&
           ours.classes == theirs.classes && ours.values == theirs.values &&
           problem_->target == frame.problem->target;
}

std::optional<ValidationScore> AccuracyMap::scoreNextCell(const std::stop_token& stop) const {
    return validation_.score(*kind_, grid_.at(scored(), options_), [&stop] { return stop.stop_requested(); });
}

std::optional<int> AccuracyMap::bestCell() const {
    const std::optional<int> cell = mostAccurateCell();
    return cell && beatsGuessing(*cell) ? cell : std::nullopt;
}

bool AccuracyMap::beatsGuessing(int cell) const {
    return fits() ? valueOf(cell) > 0 : scores_[cell].right > validation_.majorityCount();
}

double AccuracyMap::valueOf(int cell) const {
    return fits() ? scores_[cell].rSquared.value_or(0) : scores_[cell].accuracy();
}

QString AccuracyMap::textOf(double value) const {
    return fits() ? rSquaredText(value) : percentText(value);
}

std::optional<int> AccuracyMap::mostAccurateCell() const {
    const auto best = std::ranges::max_element(scores_, {}, [](const ValidationScore& score) {
        return score.converged() ? score.merit() : -HUGE_VAL;
    });
    if (best == scores_.end() || !best->converged()) {
        return std::nullopt;
    }
    return static_cast<int>(best - scores_.begin());
}

QString AccuracyMap::title() const {
    const auto folds = validation_.folds().size();
    const int used = validation_.pointCount();
    const int all = problem_->training.size();
    if (fits()) {
        return used < all ? tr("%1-fold R², on a sample of %L2 of %L3 points").arg(folds).arg(used).arg(all)
                          : tr("%1-fold R² on the %L2 training points").arg(folds).arg(all);
    }
    return used < all ? tr("%1-fold accuracy, on a sample of %L2 of %L3 points").arg(folds).arg(used).arg(all)
                      : tr("%1-fold accuracy on the %L2 training points").arg(folds).arg(all);
}

QString AccuracyMap::valuesText(int cell) const {
    const OptionValues options = grid_.at(cell);
    const auto phraseOf = [&](const OptionGrid::Axis& axis) {
        return axis.symbol + " = " + numberText(std::get<double>(options.at(axis.key)));
    };
    return grid_.up ? phraseOf(grid_.across) + ", " + phraseOf(*grid_.up) : phraseOf(grid_.across);
}

QString AccuracyMap::reading(int cell) const {
    if (cell >= scored()) {
        return tr("%1: not tried yet").arg(valuesText(cell));
    }
    const ValidationScore& score = scores_[cell];
    const QString accuracy = fits() ? fitText({.rmse = score.rmse.value_or(0), .rSquared = score.rSquared})
                                    : textOf(valueOf(cell));
    if (!score.converged()) {
        return tr("%1: %2, but %3 of %4 folds did not converge")
            .arg(valuesText(cell), accuracy)
            .arg(score.unconvergedFolds)
            .arg(validation_.folds().size());
    }
    if (fits()) {
        return (beatsGuessing(cell) ? tr("%1: %2") : tr("%1: %2, no better than the mean"))
            .arg(valuesText(cell), accuracy);
    }
    return (beatsGuessing(cell) ? tr("%1: %2 (%L3 of %L4)")
                                : tr("%1: %2 (%L3 of %L4), no better than naming the majority class"))
        .arg(valuesText(cell), accuracy)
        .arg(score.right)
        .arg(score.total);
}

QString AccuracyMap::obstacle(const Frame& frame) const {
    if (fits()) {
        return tr("Cross-validation needs three training points, whose targets are not all equal.");
    }
    if (const std::optional<int> lone = validation_.loneClass()) {
        return tr("%1 has only one training point. Cross-validation needs two of each class: one to learn "
                  "from while the other is tested.")
            .arg(frame.classTitle(*lone));
    }
    return tr("Cross-validation needs two classes, with at least two training points each.");
}

} // namespace halfplane
