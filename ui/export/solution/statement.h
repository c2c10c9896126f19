#pragma once

#include "core/network/model.h"
#include "core/rbf/model.h"
#include "core/svm/machine_problem.h"
#include "ui/export/handout/handout.h"
#include "ui/models/perceptron/focus.h"

namespace halfplane {

/// The words with which a worked solution or a homework sheet sets its problem.
class Statement {
public:
    /// Of more weights than this, none are listed.
    static constexpr std::size_t mostListedWeights = 60;

    /// What is asked, the points, and what training starts from. The frame is at step 0, and has a model.
    static Handout::Section of(const Showing& start);

    /// Which class has which y, and what counts as a mistake.
    static std::vector<Block> perceptronRules(const PerceptronFocus& focus, int machine);
    /// The signs of the classes, the kernel and the bounds.
    static std::vector<Block> svmRules(const Frame& frame, const MachineProblem& problem);
    /// The units and the error.
    static std::vector<Block> networkRules(const LayeredNetwork& network);
    static Card weightsOf(const LayeredNetwork& network, const std::vector<Parameter>& parameters);
    static std::vector<Block> rbfRules(const RbfTask& task);

    Q_DECLARE_TR_FUNCTIONS(Statement)
};

} // namespace halfplane
