#pragma once

#include "core/theory/gram.h"
#include "ui/figures/figure.h"

namespace halfplane {

/// The Gram matrix of the training points, or of a sample of them.
struct OrderedGram {
    /// By class, and within a class by x₁. Null if the kernel's values overflow.
    static std::shared_ptr<const OrderedGram> of(const Kernel& kernel, const Samples& training);

    Kernel kernel;
    std::vector<int> samples; ///< Index into Problem::training of each row.
    Gram gram;
};

/// Its heat map and its eigenvalues, under a verdict on Mercer's condition.
std::shared_ptr<const Figure> gramFigure(const std::shared_ptr<const OrderedGram>& matrix,
                                         const Showing& showing, const Page& page);

} // namespace halfplane
