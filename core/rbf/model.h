#pragma once

#include "core/field/predictor.h"
#include "core/rbf/centres.h"
#include "core/rbf/options.h"
#include "core/rbf/rule.h"

#include <variant>

namespace halfplane {

/// What stays the same throughout a run.
struct RbfTask {
    std::shared_ptr<const Problem> problem;
    RbfOptions options; ///< Completed.
    rbf::Rates rates;   ///< That of β is 0 if β is fixed.
    /// A row for each training point: its value, or 1 for its class and 0 for the others. Of two classes,
    /// only the positive one has an output.
    Matrix targets;

    /// E, the mean of E_k over the training points.
    double meanError(const RbfNetwork& network) const;
};

class RbfModel : public Predictor {
public:
    int inputCount() const override { return network.inputCount(); }
    int outputCount() const override { return network.outputCount(); }
    std::shared_ptr<const Field> restrictedTo(const Slice& slice) const override;

    /// ρ(·, cᵢ) of one unit, over a slice.
    std::shared_ptr<const Field> unitOn(const Slice& slice, int unit) const;

    RbfNetwork network;
    std::shared_ptr<const RbfTask> task;
    int rounds = 0;          ///< Of k-means so far. The steps after them are updates.
    bool clustering = false; ///< The next step is another round.

private:
    std::optional<std::vector<double>> outputsAt(const Matrix& inputs, const GiveUp& giveUp) const override;
};

namespace rbf {

/// Every number of one update.
struct DescentStep {
    std::int64_t epoch = 1; ///< The one that it belongs to, from 1.
    int row = 0;            ///< Of the training points.
    RbfNetwork before;
    RbfNetwork after;
    Pass pass;
    Matrix weightChanges;
    std::vector<double> biasChanges;
    std::vector<double> betaChanges; ///< As descent asks for them; see keptPositive.
    double errorBefore = 0;          ///< E_k
    double errorAfter = 0;
    bool overflowed = false; ///< The output had blown up, so nothing was changed and the run ended.
};

} // namespace rbf

using RbfRecord = std::variant<rbf::ClusterStep, rbf::DescentStep>;

} // namespace halfplane
