#pragma once

#include "ui/figures/plot/model_layer.h"

#include <QLineF>
#include <QPolygonF>

class QPen;

namespace halfplane {

QPen penOf(const Stroke& stroke, const Theme& theme);

QPolygonF toDevice(const std::vector<Vec2>& corners, const Viewport& viewport);

/// The visible part of a line.
std::optional<QLineF> visiblePart(const Overlay::Line& line, const Viewport& viewport);

/// The layer may have been made for another pan or zoom: its picture is then stretched into place.
void paintRegionsOf(QPainter& painter, const ModelLayer& layer, const Viewport& viewport);

/// Paths, circles, curves, lines, contours and boundaries.
void paintCurvesOf(QPainter& painter, const ModelLayer& layer, const Viewport& viewport, const Theme& theme);

/// The subject of a line, a curve or a circle's rim that passes this near to a place on the device.
Subject subjectNear(QPointF position, double reach, const ModelLayer& layer, const Viewport& viewport);

/// Arrows go over the points, where a crowd cannot hide them.
void paintArrowsOf(QPainter& painter, const Overlay& overlay, const Viewport& viewport, const Theme& theme);

/// Places along the arrows, for labels to keep clear of.
std::vector<QPointF> placesOnArrows(const Overlay& overlay, const Viewport& viewport);

} // namespace halfplane
