#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"

#include <QImage>

namespace halfplane {

/// A field's regions at every pixel of a viewport, and its curves in the model's space.
struct PaintedField {
    QImage regions;
    std::vector<Polyline> boundary;
    std::vector<std::vector<Polyline>> contours;

    /// Closed curves, filled by the even-odd rule.
    struct Patch {
        std::vector<Polyline> outline;
        QColor colour;
    };
    std::vector<Patch> patches; ///< Instead of `regions`, in a theme with banded regions.
};

class Projection;

/// The part of a plot that needs the model, worked out off the GUI thread.
struct ModelLayer {
    FramePtr frame;
    Viewport viewport;
    Overlay overlay;
    std::shared_ptr<const PaintedField> field; ///< Of overlay.shaded; null if there is none.
    std::vector<std::shared_ptr<const PaintedField>> boundaries; ///< Of overlay.boundaries.
    std::shared_ptr<const Projection> projection;                ///< Null if every point lies on the plane.
    std::vector<Polyline> curves; ///< Of overlay.curves, from left to right; empty for one that is no number.

    /// Where one of the frame's points lies, in the overlay's coordinates.
    Vec2 placeOf(int point) const;
};

/// Keeps the fields of the last layer, so that hovering and selecting cost no new ones.
class ModelLayerMaker {
public:
    /// Null after a stop request.
    std::shared_ptr<const ModelLayer> make(const FramePtr& frame, Overlay overlay, const Viewport& viewport,
                                           const Page& page, const std::stop_token& stop = {});

private:
    struct Recipe {
        Overlay::Shading shading;
        Grid grid;
        std::vector<std::pair<int, double>> levels;
        std::vector<std::uint32_t> palette;
        bool banded = false;
        bool seeThrough = false;

        friend bool operator==(const Recipe&, const Recipe&) = default;
    };

    static std::shared_ptr<const PaintedField> compute(const Recipe& recipe, const std::stop_token& stop);

    std::vector<std::pair<Recipe, std::shared_ptr<const PaintedField>>> kept_;
    std::shared_ptr<const Projection> projection_;
};

/// The palette of paintRegions for classes of these colours, fading to the theme's paper.
std::vector<std::uint32_t> regionPalette(const std::vector<QColor>& colours, const Theme& theme);

} // namespace halfplane
