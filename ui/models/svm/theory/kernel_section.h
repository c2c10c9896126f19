#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/figures/theme.h"
#include "ui/models/svm/theory/shown_machine.h"

/// A section of the kernel is the function K(·, x) for one point x. It is also a hidden node of the network.
namespace halfplane {

/// The setting that shades the plot by the selected point's section.
inline constexpr const char* sectionKey = "kernel.section";

/// A hidden node's subject is a unit of this layer, with the index of its point.
inline constexpr int hiddenLayer = 1;

/// The point whose hidden node a subject names, if the frame has it.
std::optional<int> hiddenNodeOf(Subject subject, const Frame& frame);

/// A matrix of one row.
Matrix matrixOf(std::span<const double> x);

/// K(·, centre).
KernelExpansion sectionAt(const Kernel& kernel, std::span<const double> centre);

/// A sum of sections, with its largest magnitude on a grid and at one more place as the full shade.
Overlay::Shading shadingOf(const std::shared_ptr<const Field>& field, const Grid& grid, Vec2 peak);

/// By sign; but a Gaussian is never negative, and takes the colour of its point.
std::vector<QColor> sectionColours(const ShownMachine& shown, int point, const Theme& theme);

/// Shades the plot by K(·, x) instead of f while a hidden node is lit, or while the kernel's tab is open and
/// a point is selected. Call it last.
void addKernelSection(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme);

} // namespace halfplane
