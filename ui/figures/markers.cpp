#include "ui/figures/markers.h"

#include "ui/raster/stamp.h"

#include <QCache>
#include <QPainter>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

/// Corners at `outer` and, between them if it is given, at `inner`; the first points up unless turned.
QPolygonF star(int corners, double outer, double inner = 0, double turn = 0) {
    QPolygonF polygon;
    const int count = inner > 0 ? 2 * corners : corners;
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / count);
        polygon << (inner > 0 && corner % 2 == 1 ? inner : outer) *
                       QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

/// Shapes of about equal weight; empty for the circle.
QPolygonF shapeOf(int label, double radius) {
    switch (label >= classlessLabel ? 1 : label) {
    case 0:
        return star(3, 1.35 * radius);
    case 1:
        return {};
    case 2:
        return star(4, 1.25 * radius);
    case 3:
        return star(3, 1.35 * radius, 0, 0.5);
    case 4:
        return star(4, 1.25 * radius, 0, 0.125);
    case 5:
        return star(5, 1.45 * radius, 0.7 * radius);
    case 6:
        return star(4, 1.5 * radius, 0.6 * radius, 0.125);
    case 7:
        return star(5, 1.15 * radius);
    case 8:
        return star(3, 1.35 * radius, 0, 0.25);
    default:
        return star(3, 1.35 * radius, 0, 0.75);
    }
}

constexpr int labelCount = classlessLabel + 1 + valueShades;

QColor colourOf(int label, const Theme& theme) {
    if (label > classlessLabel) {
        return theme.valueColour((label - classlessLabel - 1.0) / (valueShades - 1));
    }
    return label == classlessLabel ? theme.positive() : theme.classes.at(label);
}

/// Classes differ in lightness, so on white paper the lightest need a darker edge.
bool isPaleOn(const QColor& paper, const QColor& colour) {
    const auto luminance = [](const QColor& of) {
        return 0.21F * of.redF() * of.redF() + 0.72F * of.greenF() * of.greenF() +
               0.07F * of.blueF() * of.blueF();
    };
    return luminance(paper) > 0.5F && luminance(colour) > 0.45F;
}

struct Stamps {
    Theme theme;
    std::vector<Stamp> markers; ///< By label, filled and then hollow, as far as they have been needed.
    std::vector<Stamp> marks;
    std::vector<Stamp> patches; ///< By label.
};

double patchRadius(double markerRadius, const Theme& theme) {
    return 1.55 * markerRadius + 1.5 * theme.scale;
}

void paintPatch(QPainter& painter, int label, double markerRadius, const Theme& theme) {
    const double radius = patchRadius(markerRadius, theme);
    painter.setPen(QPen(theme.paper, 0.15 * markerRadius));
    painter.setBrush(theme.tint(theme.classes.at(label), theme.regionOpacity));
    painter.drawEllipse(QPointF(), radius, radius);
}

/// Calls `paint` for each index below `count`, at the painter's opacity times that index's own.
template <class Opacity, class Paint>
void paintFading(QPainter& painter, std::size_t count, const Opacity& opacityOf, const Paint& paint) {
    const double whole = painter.opacity();
    double present = 1;
    for (std::size_t index = 0; index < count; ++index) {
        if (const double own = opacityOf(index); own != present) {
            present = own;
            painter.setOpacity(whole * own);
        }
        paint(index);
    }
    painter.setOpacity(whole);
}

QRectF around(double reach) {
    return {-reach, -reach, 2 * reach, 2 * reach};
}

/// They are kept from one frame to the next, and last until this thread's next call.
Stamps& stampsFor(double radius, const Theme& theme) {
    thread_local QCache<double, Stamps> kept(8);
    if (Stamps* found = kept[radius]; found && found->theme == theme) {
        return *found;
    }
    auto* stamps = new Stamps{theme};
    for (const Mark mark : {Mark::Ring, Mark::Box, Mark::Mistake, Mark::Chosen}) {
        stamps->marks.emplace_back(around(1.55 * radius + (mark == Mark::Chosen ? 8 : 2.4) * theme.scale),
                                   [=](QPainter& painter) { paintMark(painter, mark, radius, theme); });
    }
    for (int label = 0; label < maxClasses; ++label) {
        stamps->patches.emplace_back(around(patchRadius(radius, theme) + 0.1 * radius),
                                     [=](QPainter& painter) { paintPatch(painter, label, radius, theme); });
    }
    kept.insert(radius, stamps);
    return *stamps;
}

} // namespace

double markerRadius(qsizetype pointCount) {
    return std::clamp(12.5 / std::pow(static_cast<double>(pointCount) + 1, 0.2), 1.3, 6.0);
}

int valueLabel(double share) {
    return classlessLabel + 1 + qRound(std::clamp(share, 0.0, 1.0) * (valueShades - 1));
}

void paintMarker(QPainter& painter, QPointF centre, int label, double radius, const Theme& theme,
                 bool hollow) {
    const QColor colour = colourOf(label, theme);
    // A well fitted value has the colour of its ground, and shows by its rim alone.
    const bool inked = theme.inkedMarkers || label > classlessLabel;
    // A rim of paper keeps overlapping markers apart. Tiny ones would be all rim.
    const bool pale = !inked && isPaleOn(theme.paper, colour);
    const double rimShare = inked || pale ? 0.14 : 0.22;
    const double rim = radius > 2.2 * theme.scale ? rimShare * radius : 0;
    const QColor edge = pale ? colour.darker(150) : colour;
    const QColor ownRim = pale ? edge : theme.paper;
    const QColor rimColour = inked ? theme.ink : ownRim;
    const auto paintShape = [&](double size) {
        if (const QPolygonF shape = shapeOf(label, size); shape.isEmpty()) {
            painter.drawEllipse(centre, size, size);
        } else {
            painter.drawPolygon(shape.translated(centre));
        }
    };
    if (hollow && label > classlessLabel) { // a bare ring would vanish likewise
        painter.setPen(QPen(theme.ink, std::max(1.6 * rim, 0.5 * theme.scale)));
        painter.setBrush(colour);
        paintShape(1.25 * radius);
        painter.setPen(QPen(theme.ink, 0.5 * theme.scale));
        painter.setBrush(std::ranges::max(theme.paper, theme.ink, {}, &QColor::lightness));
        paintShape(0.55 * radius);
        return;
    }
    const QPen outline(hollow ? edge : rimColour, hollow ? 0.33 * radius : rim, Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
    painter.setPen(outline.widthF() > 0 ? outline : QPen(Qt::NoPen));
    painter.setBrush(hollow ? theme.paper : colour);
    paintShape(hollow ? 0.8 * radius : radius);
}

void paintMark(QPainter& painter, Mark mark, double markerRadius, const Theme& theme) {
    const double radius = 1.55 * markerRadius + 1.5 * theme.scale;
    const double width = std::clamp(0.25 * markerRadius, 0.6 * theme.scale, 1.4 * theme.scale);
    painter.setPen(QPen(theme.ink, width, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    switch (mark) {
    case Mark::Ring:
        painter.drawEllipse(QPointF(), radius, radius);
        break;
    case Mark::Box:
        painter.drawRect(QRectF(-0.92 * radius, -0.92 * radius, 1.84 * radius, 1.84 * radius));
        break;
    case Mark::Mistake: // a cross behind the marker, so that it cannot be taken for a support vector's ring
        painter.setPen(QPen(theme.warning, 1.25 * width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
            painter.drawLine(0.85 * markerRadius * arm, 0.8 * radius * arm);
        }
        break;
    case Mark::Chosen:
        painter.setPen(QPen(theme.accent, 1.6 * theme.scale));
        painter.setBrush(withAlpha(theme.accent, 0.2));
        painter.drawEllipse(QPointF(), radius + 5 * theme.scale, radius + 5 * theme.scale);
        break;
    case Mark::Faded:
        painter.setPen(Qt::NoPen);
        for (const int place : {-1, 0, 1}) {
            painter.setBrush(withAlpha(theme.softInk, 0.6 - 0.35 * place));
            painter.drawEllipse(QPointF(2.2 * place * markerRadius, 0), markerRadius, markerRadius);
        }
        break;
    case Mark::Patch:
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.tint(theme.softInk, theme.regionOpacity));
        painter.drawEllipse(QPointF(), 1.2 * radius, 1.2 * radius);
        painter.setBrush(theme.softInk);
        painter.drawEllipse(QPointF(), markerRadius, markerRadius);
        break;
    }
}

void paintMarks(QPainter& painter, Mark mark, std::span<const QPointF> centres, double markerRadius,
                const Theme& theme, std::span<const double> opacities) {
    Stamp& stamp = stampsFor(markerRadius, theme).marks.at(static_cast<std::size_t>(mark));
    paintFading(
        painter, centres.size(), [&](std::size_t index) { return opacities.empty() ? 1 : opacities[index]; },
        [&](std::size_t index) { stamp.at(painter, centres[index]); });
}

double markersUnder(const QRectF& rect, std::span<const Marker> markers, double clearance) {
    const QRectF wide = rect.adjusted(-clearance, -clearance, clearance, clearance);
    return static_cast<double>(std::ranges::count_if(markers, [&](const Marker& marker) {
        const QPointF p = marker.centre;
        return p.x() > wide.left() && p.x() < wide.right() && p.y() > wide.top() && p.y() < wide.bottom();
    }));
}

void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius, const Theme& theme) {
    std::vector<Stamp>& stamps = stampsFor(radius, theme).markers;
    const auto highest = std::ranges::max_element(markers, {}, &Marker::label);
    const int wanted = highest == markers.end() ? 0 : 2 * std::min(highest->label + 1, labelCount);
    for (auto index = static_cast<int>(stamps.size()); index < wanted; ++index) {
        stamps.emplace_back(around(1.65 * radius), [=](QPainter& stamp) {
            paintMarker(stamp, {}, index / 2, radius, theme, index % 2 == 1);
        });
    }
    paintFading(
        painter, markers.size(), [&](std::size_t index) { return markers[index].opacity; },
        [&](std::size_t index) {
            const Marker& marker = markers[index];
            stamps.at(2 * marker.label + (marker.hollow ? 1 : 0)).at(painter, marker.centre);
        });
}

void paintPatches(QPainter& painter, std::span<const Marker> patches, double markerRadius,
                  const Theme& theme) {
    std::vector<Stamp>& stamps = stampsFor(markerRadius, theme).patches;
    for (const Marker& patch : patches) {
        stamps.at(patch.label).at(painter, patch.centre);
    }
}

} // namespace halfplane
