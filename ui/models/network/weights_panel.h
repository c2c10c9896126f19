#pragma once

class QWidget;

namespace halfplane {

class Session;

/// The network view over a table of every weight and threshold, whose starting values can be typed in.
QWidget* makeWeightsPanel(Session& session);

} // namespace halfplane
