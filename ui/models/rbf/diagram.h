#pragma once

#include "ui/figures/figure.h"

namespace halfplane {

/// The inputs, the units and the outputs, each mapped over the plot, with the weights between them.
std::shared_ptr<const Figure> rbfDiagram(const Showing& showing, const Page& page,
                                         const std::stop_token& stop = {});

} // namespace halfplane
