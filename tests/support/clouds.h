#pragma once

#include "core/data/problem.h"
#include "core/data/random.h"

namespace halfplane::testing {

/// Normal clouds of unit variance in any number of inputs, one for each class.
struct Clouds {
    int points = 100;
    int inputs = 2;
    int classes = 2;
    double distance = 3; ///< About that between two centres. At 3, one point in 15 lies on the wrong side.
    int firstShare = 1;  ///< How many times as large as the others the first class is.
    double offset = 0;   ///< Added to every value.

    std::shared_ptr<const Problem> draw(Seed seed) const {
        Random random(seed);
        Matrix centres(classes, inputs);
        for (int label = 0; label < classes; ++label) {
            for (double& value : centres.row(label)) {
                value = offset + distance / std::sqrt(2 * inputs) * random.normal();
            }
        }
        Matrix values(points, inputs);
        std::vector<int> labels(points);
        for (int i = 0; i < points; ++i) {
            const int turn = (points - i) % (classes + firstShare - 1);
            labels[i] = turn < classes ? turn : 0;
            for (int k = 0; k < inputs; ++k) {
                values(i, k) = centres(labels[i], k) + random.normal();
            }
        }
        return makeProblem(values, labels);
    }
};

} // namespace halfplane::testing
