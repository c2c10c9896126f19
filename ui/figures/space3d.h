#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/plot/overlay.h"

#include <array>
#include <cmath>
#include <functional>

namespace halfplane {

using Vec3 = std::array<double, 3>;

inline double dot(const Vec3& a, const Vec3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline Vec3 between(const Vec3& a, const Vec3& b, double share) {
    return {std::lerp(a[0], b[0], share), std::lerp(a[1], b[1], share), std::lerp(a[2], b[2], share)};
}

struct Space;

/// From where a Space is seen, in radians. The third axis points up.
struct Camera {
    struct Axes {
        Vec3 right{};
        Vec3 up{};
        Vec3 towards{}; ///< The eye.
    };

    double yaw = -0.6;
    double pitch = 0.4;

    /// A view keeps its angles in the settings `key`.yaw and `key`.pitch.
    static Camera of(const View& view, const std::string& key);
    /// `unturned` is for a view that has no angles yet.
    static Camera of(const View& view, const std::string& key, Camera unturned);
    /// Almost along the space's first plane, or without one across the gap between two classes.
    static Camera separating(const Space& space);
    void store(View& view, const std::string& key) const;

    /// After a drag by this many pixels.
    Camera turned(QPointF drag) const;
    Axes axes() const;
};

/// A figure that tells from where it is seen, so that a drag can start there.
class Turnable {
public:
    virtual ~Turnable() = default;
    virtual Camera camera() const = 0;
};

/// Points, curves and planes in a box, which is drawn as a cube whatever the ranges of its axes.
struct Space {
    struct Axis {
        Formula name;
        double low = 0;
        double high = 1; ///< Above `low`.

        /// A value on it, with the digits that a hundredth of its length needs.
        QString textOf(double value) const;
    };
    struct Dot {
        Vec3 position{};
        int label = 0;
        bool hollow = false;
        Subject subject;
        QColor ring; ///< Invalid for none.
        std::optional<Mark> mark;
    };
    /// Only its parts inside the box are drawn.
    struct Curve {
        std::vector<Vec3> corners;
        Stroke stroke;
    };
    /// normalᵀp + offset = 0, within the box.
    struct Plane {
        Vec3 normal{};
        double offset = 0;
        Stroke stroke;
        QColor fill; ///< Invalid for none.
    };

    /// A shaded surface over the first two axes, beneath all else. Curves are faint where it hides them.
    struct Ground {
        std::function<double(Vec2 place)> heightAt;
        std::function<QColor(double height)> colourOf;
    };

    /// A shaded sheet, which may fold. Dots and curves are faint where it hides them.
    struct Surface {
        int cells = 0;           ///< Along each side.
        std::vector<Vec3> nodes; ///< Row by row, one more than the cells each way.
        std::vector<double>
            sides; ///< For each node, negative for the first colour. Empty for the second alone.
        std::array<QColor, 2> colours;
    };

    /// A round mark that is not one of the points, over all else.
    struct Bead {
        Vec3 position{};
        QColor colour;
        Formula name;
        bool hollow = false;
    };

    std::array<Axis, 3> axes;
    bool flat = false; ///< Seen from straight above, without the third axis. Upright planes become lines.
    std::vector<Dot> dots;
    std::vector<Curve> curves;
    std::vector<Plane> planes; ///< The dots behind the first are painted under them, and the others over.
    Formula caption;
    std::optional<Ground> ground;
    std::vector<Bead> beads;
    std::optional<Surface> surface;

    /// The box is the cube from −1 to 1.
    Vec3 toCube(Vec3 position) const;
};

/// A parallel projection. It lights the showing's hovered and selected subjects.
std::shared_ptr<const Figure> spaceFigure(const Space& space, Camera camera, const Showing& showing,
                                          const Page& page);

} // namespace halfplane
