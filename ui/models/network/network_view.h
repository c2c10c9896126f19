#pragma once

#include "ui/figures/figure.h"

namespace halfplane {

/// Every unit as a heat map of what it computes, with the values or gradients of the phase flowing between.
std::shared_ptr<const Figure> networkFigure(const Showing& showing, const Page& page,
                                            const std::stop_token& stop = {});

} // namespace halfplane
