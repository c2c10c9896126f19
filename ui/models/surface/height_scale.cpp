#include "ui/models/surface/height_scale.h"

#include "ui/figures/ticks.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

constexpr int shades = 256;

} // namespace

HeightScale::HeightScale(const Relief& relief, bool ofError, const Theme& theme)
    : theme_(theme), ofError_(ofError) {
    const auto [lowest, highest] = std::ranges::minmax(relief.heights);
    high_ = std::max({highest, lowest * (1 + 1e-6), 1e-30}); // a level surface needs a scale too
    logarithmic_ = ofError && high_ > 10 * lowest;
    low_ = logarithmic_ ? std::max(lowest, 1e-5 * high_) : lowest;
}

QColor HeightScale::shade(double share) const {
    return ofError_ ? theme_.tint(theme_.valueColour(1 - share), 0.7)
                    : theme_.tint(theme_.softInk, 0.5 * share);
}

double HeightScale::shareOf(double height) const {
    height = std::clamp(height, low_, high_);
    return logarithmic_ ? std::log(height / low_) / std::log(high_ / low_) : (height - low_) / (high_ - low_);
}

std::vector<double> HeightScale::levels() const {
    if (!logarithmic_) {
        return multiplesBetween(low_, high_, roundStep((high_ - low_) / 16));
    }
    const std::vector multiples =
        high_ > 300 * low_ ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0, 1.5, 2.0, 3.0, 5.0, 7.0};
    std::vector<double> found;
    for (int power = static_cast<int>(std::floor(std::log10(low_))); std::pow(10.0, power) < high_; ++power) {
        for (const double multiple : multiples) {
            if (const double level = multiple * std::pow(10.0, power); level > low_ && level < high_) {
                found.push_back(level);
            }
        }
    }
    return found;
}

QImage HeightScale::pictureOf(const Relief& relief) const {
    const QImage palette = bar();
    QImage picture(relief.cells, relief.cells, QImage::Format_RGB32);
    for (int row = 0; row < relief.cells; ++row) {
        for (int column = 0; column < relief.cells; ++column) {
            const double middle = (relief.node(column, row) + relief.node(column + 1, row) +
                                   relief.node(column, row + 1) + relief.node(column + 1, row + 1)) /
                                  4;
            picture.setPixel(column, relief.cells - 1 - row,
                             palette.pixel(0, qRound((shades - 1) * (1 - shareOf(middle)))));
        }
    }
    return picture;
}

QImage HeightScale::bar() const {
    QImage picture(1, shades, QImage::Format_RGB32);
    for (int row = 0; row < shades; ++row) {
        picture.setPixelColor(0, row, shade(1 - row / (shades - 1.0)));
    }
    return picture;
}

} // namespace halfplane
