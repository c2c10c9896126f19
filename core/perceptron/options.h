#pragma once

#include "core/data/features.h"
#include "core/data/problem.h"
#include "core/learner/learner.h"
#include "core/learner/option_table.h"

namespace halfplane {

struct PerceptronOptions {
    enum class Form {
        Primal,
        Dual,   ///< It also keeps α. It always starts from zero, since only then is w = Σ αⱼ yⱼ xⱼ.
        Pocket, ///< Its answer is the ŵ with the fewest mistakes so far.
    };

    enum class Order {
        Random, ///< Any misclassified point, each as likely as the others.
        Cyclic, ///< The next misclassified point after the last one used, going round.
    };

    /// What becomes of a point with wᵀx + b = 0.
    enum class OnLine {
        Positive, ///< sgn(0) = 1, as Zhou Zhihua has it.
        Mistake,  ///< It is wrong for both classes, as Li Hang has it.
    };

    enum class Start { Zero, Random };

    Form form = Form::Primal;
    double eta = 1;
    Order order = Order::Random;
    OnLine onLine = OnLine::Positive;
    Start start = Start::Zero; ///< The dual form has no such choice, and completes it to Zero.
    /// If not empty, it replaces `start`: one ŵ for all machines, or one for each in turn. The dual form
    /// refuses any but zeros.
    std::vector<double> weights;
    ExtraFeatures features;       ///< Only with two inputs.
    std::optional<Step> maxSteps; ///< Of all machines together. The default depends on separability.

    /// A perceptron names classes; it cannot fit values.
    static bool canLearn(const Problem& problem) {
        return problem.task == Task::Classify && problem.learnable();
    }
    PerceptronOptions completed(const Problem& problem) const;
};

const OptionTable<PerceptronOptions>& perceptronOptionTable();

} // namespace halfplane
