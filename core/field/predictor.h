#pragma once

#include "core/data/give_up.h"
#include "core/data/slice.h"
#include "core/field/decision_rule.h"
#include "core/field/field.h"

#include <optional>

namespace halfplane {

/// A model at one moment of its run: outputs for inputs in the model's space. It never changes, so any thread
/// may read it.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual int inputCount() const = 0;
    virtual int outputCount() const = 0;

    /// Output o for row p is at index p · outputCount + o. Throws std::invalid_argument unless there is a
    /// column for each input.
    std::vector<double> evaluate(const Matrix& inputs) const;
    /// The same, or nothing if it gave up.
    std::optional<std::vector<double>> evaluateUnless(const Matrix& inputs, const GiveUp& giveUp) const;

    /// The same outputs over a slice, in closed form, so that a pixel costs the same for any number of
    /// inputs. The field may outlive this predictor.
    virtual std::shared_ptr<const Field> restrictedTo(const Slice& slice) const = 0;

private:
    /// As evaluateUnless, on inputs of the right width.
    virtual std::optional<std::vector<double>> outputsAt(const Matrix& inputs,
                                                         const GiveUp& giveUp) const = 0;
};

} // namespace halfplane
