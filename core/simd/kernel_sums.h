#pragma once

#include "core/simd/kernel_parameters.h"

#include <array>
#include <span>

namespace halfplane::simd {

/// The term coefficient · K(·, (x, y)) of one output.
struct KernelTerm {
    double x = 0;
    double y = 0;
    double coefficient = 0;
    int output = 0;
    /// What inputs off the plane add to the inner product, or to a Laplacian's ‖x − z‖². A Gaussian has none.
    double offset = 0;
};

/// One number for each position of a batch.
using Batch = std::array<double, 32>;

/// Adds each term, at the first `count` positions, to sums[its output]. Neighbouring
/// terms with one centre share their kernel values.
void addKernelTerms(const KernelParameters& kernel, std::span<const KernelTerm> terms, const Batch& x,
                    const Batch& y, int count, std::span<Batch> sums);

/// Node i of `count` lies at origin + (first + i) · step.
struct LatticeAxis {
    double origin = 0;
    double step = 0;
    int first = 0;
    int count = 0;
};

/// The number of a lattice's columns is a multiple of this.
inline constexpr int latticeColumnMultiple = 8;

/// Values at evenly spaced nodes, row by row.
struct Lattice {
    LatticeAxis columns;
    LatticeAxis rows;
    double* values = nullptr;
};

/// Adds Gaussian terms to the nodes that are within `reach` of their centres along both axes.
void addGaussians(double gamma, double reach, std::span<const KernelTerm> terms, const Lattice& lattice);

/// Adds terms of the sigmoid kernel to every node.
void addSigmoids(const KernelParameters& kernel, std::span<const KernelTerm> terms, const Lattice& lattice);

} // namespace halfplane::simd
