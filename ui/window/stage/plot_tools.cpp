#include "ui/window/stage/plot_tools.h"

#include "ui/figures/plot/plot.h"
#include "ui/models/remove_points.h"
#include "ui/scene/session.h"
#include "ui/window/stage/placement.h"

#include <QCursor>
#include <QLineF>
#include <QToolTip>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

constexpr double sprayRadius = 32;
constexpr double brushRadius = 16;

/// To the decimal that a pixel can tell, so that the number shown is the number used.
double rounded(double value, double pixel, double snap) {
    return roundedTo(snap > 0 ? snap * std::round(value / snap) : value, pixel);
}

Placement placementAt(const Session& session, const Pointer& pointer) {
    const std::shared_ptr<const ModelLayer>& layer = pointer.plot->layer();
    return {session.scene(), layer ? std::optional(layer->overlay.plane) : std::nullopt};
}

Vec2 placeAt(QPointF position, const Pointer& pointer) {
    const Viewport& viewport = pointer.viewport;
    const QRectF& area = viewport.area();
    const Vec2 exact = viewport.toData({std::clamp(position.x(), area.left() + 1, area.right() - 1),
                                        std::clamp(position.y(), area.top() + 1, area.bottom() - 1)});
    const Vec2 pixel = (1 / viewport.pixelsPerUnit()) * viewport.scaling().deviation;
    return {rounded(exact.x, pixel.x, pointer.snap.x), rounded(exact.y, pixel.y, pointer.snap.y)};
}

class Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    static Drag add(Session& session, const Pointer& press) {
        if (press.under.kind == Subject::Kind::Point && !press.other) {
            return movePoint(session, press);
        }
        const auto index = static_cast<int>(session.scene().data.points.size());
        if (!append(session, tr("Add a point"), press.position, press)) {
            return nullptr;
        }
        return follow(session, tr("Add a point"), index, press, {});
    }

    static Drag spray(Session& session, const Pointer& /*press*/) {
        return [&session,
                random = Random(session.scene().data.points.size())](const Pointer& pointer) mutable {
            const double angle = random.uniform(0, 2 * std::numbers::pi);
            const double distance = sprayRadius * std::sqrt(random.uniform());
            const QPointF position = pointer.position + distance * QPointF(std::cos(angle), std::sin(angle));
            if (pointer.viewport.area().contains(position)) {
                append(session, tr("Spray points"), position, pointer);
            }
        };
    }

    static Drag move(Session& session, const Pointer& press) {
        if (press.under.kind == Subject::Kind::Point) {
            return movePoint(session, press);
        }
        session.select(press.under);
        return panDrag(session, press);
    }

    static Drag erase(Session& session, const Pointer& press) {
        return brush(session, tr("Erase points"), press,
                     [&session](Scene& scene, const std::vector<int>& touched, int /*label*/) {
                         removePoints(scene, *session.player().frame(), touched);
                     });
    }

    static Drag relabel(Session& session, const Pointer& press) {
        return brush(session, tr("Relabel points"), press,
                     [](Scene& scene, const std::vector<int>& touched, int label) {
                         for (const int index : touched) {
                             if (scene.data.points.at(index).label != label) {
                                 scene.editPoints()[index].label = label;
                             }
                         }
                     });
    }

private:
    using BrushEdit = std::function<void(Scene&, const std::vector<int>& touched, int label)>;

    static bool append(Session& session, const QString& description, QPointF position,
                       const Pointer& pointer) {
        const Dataset& data = session.scene().data;
        if (const std::int64_t most = std::min<std::int64_t>(maxPoints, maxValues / data.inputCount());
            data.points.size() >= most) {
            QToolTip::showText(QCursor::pos(), most == maxPoints
                                                   ? tr("A scene holds at most %L1 points.").arg(maxPoints)
                                                   : tr("A scene with %L1 inputs holds at most %L2 points.")
                                                         .arg(data.inputCount())
                                                         .arg(most));
            return false;
        }
        const std::optional<Values> values = placementAt(session, pointer).added(placeAt(position, pointer));
        if (values) {
            session.document().continuePointGesture(
                description, [&](Scene& scene) { scene.editPoints().append({*values, pointer.label}); });
        }
        return values.has_value();
    }

    static Drag movePoint(Session& session, const Pointer& press) {
        session.select(press.under);
        return follow(session, tr("Move a point"), press.under.index, press,
                      press.plot->centreOf(press.under.index) - press.position);
    }

    /// A click that wobbles by a pixel or two leaves the point exactly where it is.
    static Drag follow(Session& session, const QString& description, int index, const Pointer& press,
                       QPointF grip) {
        return [=, &session, start = press.position, placement = placementAt(session, press),
                grasped = session.scene().data.points[index].values,
                moving = false](const Pointer& pointer) mutable {
            moving = moving || QLineF(start, pointer.position).length() > 3;
            const Dataset& data = session.scene().data;
            if (moving && index < data.points.size() && placement.suits(data)) {
                session.document().continuePointGesture(description, [&](Scene& scene) {
                    scene.editPoints()[index].values =
                        placement.moved(grasped, placeAt(pointer.position + grip, pointer));
                });
            }
        };
    }

    /// Applies to every point that the brush sweeps over, however fast it moves.
    static Drag brush(Session& session, const QString& description, const Pointer& press,
                      const BrushEdit& apply) {
        return [=, &session, last = press.position](const Pointer& pointer) mutable {
            const QPointF from = std::exchange(last, pointer.position);
            const QPointF sweep = pointer.position - from;
            const QList<Row>& points = session.scene().data.points;
            std::vector<int> touched;
            for (int index = 0; index < points.size(); ++index) {
                const QPointF offset = pointer.plot->centreOf(index) - from;
                const double along =
                    QPointF::dotProduct(offset, sweep) / std::max(1e-9, QPointF::dotProduct(sweep, sweep));
                const QPointF gap = offset - std::clamp(along, 0.0, 1.0) * sweep;
                if (QPointF::dotProduct(gap, gap) <= brushRadius * brushRadius &&
                    pointer.viewport.area().contains(from + offset)) {
                    touched.push_back(index);
                }
            }
            session.document().continuePointGesture(
                description, [&](Scene& scene) { apply(scene, touched, pointer.label); });
        };
    }
};

/// Keeps the view where points may lie.
void showPart(Session& session, const Viewport& viewport, const QRectF& part) {
    const Extent extent = viewport.extentOf(part);
    const double reach = std::max({-extent.low.x, -extent.low.y, extent.high.x, extent.high.y});
    if (reach <= 4 * maxCoordinate && extent.low.x < extent.high.x && extent.low.y < extent.high.y) {
        session.setExtent(extent);
    }
}

} // namespace

std::vector<Tool> plotTools() {
    // Where the target is a colour, a place on the plot does not say what a new point's should be.
    const auto placeSaysAll = [](const Dataset& data) { return !data.target || data.plotsTarget(); };
    return {
        {Tools::tr("Add"),
         Tools::tr("Click to add a point, right-click for the other class, or drag a point. Shift snaps to "
                   "the grid."),
         Qt::Key_A, Qt::CrossCursor, 0, false, Tools::add, placeSaysAll,
         Tools::tr("Click to add a point, or drag one. Shift snaps to the grid.")},
        {Tools::tr("Spray"),
         Tools::tr("Hold the button to scatter points; the right button sprays the other class."), Qt::Key_S,
         Qt::CrossCursor, sprayRadius, true, Tools::spray, placeSaysAll,
         Tools::tr("Hold the button to scatter points.")},
        {Tools::tr("Move"), Tools::tr("Drag a point, or drag the background to pan. The wheel zooms."),
         Qt::Key_M, Qt::OpenHandCursor, 0, false, Tools::move},
        {Tools::tr("Erase"), Tools::tr("Brush over points to remove them."), Qt::Key_E, Qt::CrossCursor,
         brushRadius, false, Tools::erase},
        {Tools::tr("Label"),
         Tools::tr("Brush over points to give them the chosen class; the right button gives the other."),
         Qt::Key_L, Qt::CrossCursor, brushRadius, false, Tools::relabel,
         [](const Dataset& data) { return !data.target; }},
    };
}

Drag panDrag(Session& session, const Pointer& press) {
    return [&session, press, moved = false](const Pointer& pointer) mutable {
        moved = moved || pointer.position != press.position;
        if (moved) {
            showPart(session, press.viewport,
                     press.viewport.area().translated(press.position - pointer.position));
        }
    };
}

void zoom(Session& session, const Viewport& viewport, QPointF about, double factor) {
    const QRectF& area = viewport.area();
    showPart(session, viewport, {about + (area.topLeft() - about) / factor, area.size() / factor});
}

} // namespace halfplane
