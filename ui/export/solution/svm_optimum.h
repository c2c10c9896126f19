#pragma once

#include "core/svm/model.h"
#include "ui/export/handout/handout.h"

namespace halfplane {

/// The optimum of a C-SVM's machine as a textbook finds it: from the support vectors, without SMO.
class SvmOptimum {
public:
    /// One for each machine, if this is the end of a C-SVM's run that converged with a kernel that is an
    /// inner product; otherwise none. Few points are trained again until only rounding is left.
    static std::vector<SvmOptimum> allOf(const Showing& end, const ExportProgress& progress);

    const Machine& machine() const { return *machine_; }
    /// Among the machine's multipliers, ascending.
    const std::vector<int>& supportVectors() const { return support_; }
    /// The points on the margin are so few that no other α gives the same linear machine.
    bool alphaIsUnique() const;
    /// Whether some support vector has α = C.
    bool hasSlack() const;

    Formula pointNumber(int i) const;
    Formula supportNumbers() const;
    Formula alpha(int i) const { return alpha_[i]; }
    /// Empty but for the linear kernel.
    Formula w() const;
    Formula b() const { return plane_.back(); }
    /// Empty where w = 0.
    Formula marginWidth() const;

    /// The equations, their solution, and the check of KKT.
    Handout::Section section(const QString& heading) const;

private:
    SvmOptimum(Showing showing, int index);

    const MachineProblem& problem() const { return machine_->problem(); }
    bool isBounded(int i) const;
    Formula alphaSymbol(int i) const;
    Formula signedSum(const std::function<Formula(int)>& term) const;
    Card equations() const;
    Card solution() const;
    std::vector<Block> classifier() const;
    Card check() const;
    CardTable checkOfEach() const;
    CardTable checkByCase() const;

    Showing showing_;
    const Machine* machine_;
    std::vector<int> support_;
    std::vector<Formula> alpha_;
    std::vector<Formula> plane_; ///< w, if there is one, and then b.

    Q_DECLARE_TR_FUNCTIONS(SvmOptimum)
};

} // namespace halfplane
