#include "ui/figures/plot/overlay_footing.h"

#include "ui/figures/clipping.h"

#include <algorithm>

namespace halfplane {
namespace {

double shareThatFits(Vec2 foot, std::span<const Vec2> arrows, const Viewport& viewport) {
    const double inset = 0.03 * std::min(viewport.area().width(), viewport.area().height());
    const QRectF room = viewport.area().adjusted(inset, inset, -inset, -inset);
    double share = 1;
    for (const Vec2 arrow : arrows) {
        const QLineF whole(viewport.toDevice(foot), viewport.toDevice(foot + arrow));
        if (!room.contains(whole.p2()) && whole.length() > 0) {
            const std::optional<QLineF> part = clipSegment(whole, room);
            share = std::min(share, part ? QLineF(whole.p1(), part->p2()).length() / whole.length() : 0);
        }
    }
    return share;
}

} // namespace

Footing footingOn(const QLineF& line, double wanted, std::span<const Vec2> arrows, const Viewport& viewport) {
    constexpr int tries = 40;
    Footing best{viewport.toModel(line.center()), 0};
    for (int attempt = 0; attempt <= 2 * tries && best.share < 1; ++attempt) {
        const int away = (attempt + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
        const Vec2 foot = viewport.toModel(
            line.pointAt(std::clamp(wanted + static_cast<double>(away) / tries, 0.05, 0.95)));
        if (const double share = shareThatFits(foot, arrows, viewport); share > best.share) {
            best = {foot, share};
        }
    }
    return best;
}

} // namespace halfplane
