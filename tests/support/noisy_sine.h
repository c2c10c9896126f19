#pragma once

#include "core/data/problem.h"
#include "core/data/random.h"

#include <numbers>

namespace halfplane::testing {

/// y = sin x₁ with normal noise, over whole periods. Any other inputs are noise too.
struct NoisySine {
    int points = 100;
    int inputs = 1;
    double periods = 1;
    double inputUnit = 1;
    double targetUnit = 1;

    std::shared_ptr<const Problem> draw(Seed seed, ScaleMode scale = ScaleMode::Auto) const {
        Random random(seed);
        Matrix x(points, inputs);
        std::vector<double> y(points);
        for (int i = 0; i < points; ++i) {
            for (double& value : x.row(i)) {
                value = inputUnit * random.uniform(0, 2 * std::numbers::pi * periods);
            }
            y[i] = targetUnit * (std::sin(x(i, 0) / inputUnit) + 0.1 * random.normal());
        }
        return makeFitProblem(x, y, {}, calibrate(x, {}, {}, scale, Units::Measured, y));
    }
};

} // namespace halfplane::testing
