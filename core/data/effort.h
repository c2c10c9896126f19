#pragma once

#include "core/data/give_up.h"

namespace halfplane {

/// Work that a search may still do. It is counted in operations, so that no answer depends on a clock.
class Effort {
public:
    /// `giveUp` must outlive this.
    Effort(double operations, const GiveUp& giveUp) : left_(operations), giveUp_(giveUp) {}

    void spend(double operations) {
        left_ -= operations;
        unasked_ += operations;
        if (unasked_ >= betweenQuestions) {
            unasked_ = 0;
            left_ = givesUp(giveUp_) ? 0 : left_;
        }
    }

    bool affords(double operations) const { return left_ > operations; }
    bool exhausted() const { return !affords(0); }

private:
    static constexpr double betweenQuestions = 1e6;

    double left_;
    double unasked_ = 0;
    const GiveUp& giveUp_;
};

} // namespace halfplane
