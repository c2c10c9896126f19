#pragma once

#include "ui/models/presenter.h"

class QFontMetrics;

/// What is said and drawn of any frame: by its presenter, or in its place while there is no model.
namespace halfplane {

Sentence sentenceOf(const Showing& showing);

/// Says that the model gives every training point one and the same class; empty if it does not.
QString oneClassRemark(const Frame& frame);

/// A verdict on separability, which holds only for the features that the model was given.
QString withScope(const QString& verdict, const Frame& frame);

/// With enough digits that a score short of 1 does not read as 1, and none for mere rounding about 0.
QString rSquaredText(double rSquared);

/// "RMSE 0.12, R² 0.97", without R² where the targets do not vary.
QString fitText(const FitScore& score);

/// "57 of 60 right · 13 support vectors".
QString scoreOf(const Frame& frame);

/// The same, but counted at the view's threshold if that decides instead.
QString shownScore(const Showing& showing);

/// As many of a score's parts as fit in this width, so that no number is cut.
QString fittedScore(const QString& score, const QFontMetrics& metrics, int width);

/// The frame's rule, at the view's threshold if it has one and there are two classes.
DecisionRule shownRule(const Showing& showing);

/// On the plane that is shown. Like planeOf(), it is not for the GUI thread.
Overlay overlayOf(const Showing& showing, const Viewport& viewport, const Theme& theme, double glide = 1);

/// On this plane, which may be that of an earlier frame with the same inputs and scaling.
Overlay overlayOn(const Plane& plane, const Showing& showing, const Viewport& viewport, const Theme& theme,
                  double glide = 1);

} // namespace halfplane
