#include "ui/figures/ticks.h"

#include <cmath>

namespace halfplane {

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= least) {
            return multiple * decade;
        }
    }
    return 10 * decade;
}

std::vector<double> multiplesBetween(double low, double high, double step) {
    std::vector<double> multiples;
    const double first = std::ceil(low / step);
    for (int index = 0; (first + index) * step <= high && index < 1000; ++index) {
        multiples.push_back((first + index) * step);
    }
    return multiples;
}

} // namespace halfplane
