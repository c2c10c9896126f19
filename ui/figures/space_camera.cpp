#include "ui/figures/space3d.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace halfplane {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

/// In the cube: across the first plane, or without one from one class's mean to the other's. Zero if there
/// is no such way.
Vec3 wayAcross(const Space& space) {
    Vec3 way{};
    if (!space.planes.empty()) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            way[axis] = space.planes.front().normal[axis] * (space.axes[axis].high - space.axes[axis].low);
        }
        return way;
    }
    std::map<int, std::pair<Vec3, int>> means;
    for (const Space::Dot& each : space.dots) {
        auto& [mean, count] = means[each.label];
        mean = between(mean, space.toCube(each.position), 1.0 / ++count);
    }
    for (std::size_t axis = 0; axis < 3 && means.size() == 2; ++axis) {
        way[axis] = means.rbegin()->second.first[axis] - means.begin()->second.first[axis];
    }
    return way;
}

} // namespace

Camera Camera::of(const View& view, const std::string& key) {
    return of(view, key, Camera());
}

Camera Camera::of(const View& view, const std::string& key, Camera unturned) {
    const bool saved = view.settings.contains(key + ".yaw") || view.settings.contains(key + ".pitch");
    const Camera usual = saved ? Camera() : unturned;
    return Camera{view.setting(key + ".yaw", usual.yaw), view.setting(key + ".pitch", usual.pitch)}.turned(
        {});
}

Camera Camera::separating(const Space& space) {
    const Camera usual;
    const Vec3 way = wayAcross(space);
    const double size = std::copysign(std::sqrt(dot(way, way)), way[2]);
    if (!std::isnormal(size)) {
        return usual;
    }
    // The eye is to be so far off the plane that it still looks like one: n · towards = glance. With n's
    // level part of length h at the bearing φ, n · towards = n₃ sin(pitch) − h cos(pitch) cos(yaw − φ).
    constexpr double glance = 0.14;
    const double level = std::hypot(way[0], way[1]) / std::abs(size);
    const double pitch = 0.17 + 0.2 * level;
    if (level < 0.1) {
        return {usual.yaw, pitch};
    }
    const double bearing = std::atan2(way[0] / size, way[1] / size);
    const double aside = std::acos(
        std::clamp((way[2] / size * std::sin(pitch) - glance) / (level * std::cos(pitch)), -1.0, 1.0));
    const double yaw = std::ranges::max({bearing - aside, bearing + aside}, {},
                                        [&usual](double each) { return std::cos(each - usual.yaw); });
    return Camera{yaw, pitch}.turned({});
}

void Camera::store(View& view, const std::string& key) const {
    view.settings[key + ".yaw"] = yaw;
    view.settings[key + ".pitch"] = pitch;
}

Camera Camera::turned(QPointF drag) const {
    constexpr double radiansPerPixel = 0.01;
    return {std::remainder(yaw + radiansPerPixel * drag.x(), 4 * quarterTurn),
            std::clamp(pitch + radiansPerPixel * drag.y(), -quarterTurn, quarterTurn)};
}

Camera::Axes Camera::axes() const {
    return {{std::cos(yaw), -std::sin(yaw), 0},
            {std::sin(yaw) * std::sin(pitch), std::cos(yaw) * std::sin(pitch), std::cos(pitch)},
            {-std::sin(yaw) * std::cos(pitch), -std::cos(yaw) * std::cos(pitch), std::sin(pitch)}};
}

} // namespace halfplane
