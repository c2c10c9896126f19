#pragma once

#include "core/data/point.h"

#include <QColor>
#include <QFont>

#include <array>

namespace halfplane {

/// Every colour and type size of the window and its figures.
struct Theme {
    QColor paper; ///< Behind plots and cards.
    QColor panel; ///< Behind the sidebars.
    QColor well;  ///< Tracks and the background of switches.
    QColor border;
    QColor grid; ///< Translucent, to lie over regions.
    QColor ink;
    QColor softInk;
    QColor accent;                          ///< Means "this step" everywhere, and nothing else.
    QColor warning;                         ///< Mistakes, and runs that end badly.
    QColor lit;                             ///< Translucent, behind what is hovered or selected.
    std::array<QColor, maxClasses> classes; ///< By label. They stay apart under colour blindness.
    double regionOpacity = 0.36;            ///< Of a class's colour, deep inside its region.
    double scale = 1;                       ///< Multiplies type, lines and markers.
    bool inkedMarkers = false;              ///< Markers have a rim of ink, not of paper.
    bool bandedRegions = false; ///< Regions are filled outlines, for a vector file, instead of pixels.
    bool seeThrough = false;    ///< Regions fade to nothing, not to paper.

    static Theme light();
    static Theme dark();
    static Theme print();

    /// The colours of weights and activations are those of the positive and the negative class.
    QColor positive() const { return classes[1]; }
    QColor negative() const { return classes[0]; }

    /// On the scale of a fit's target, from 0 for its least value to 1 for its greatest.
    QColor valueColour(double share) const;
    /// Of what a one-class model takes in.
    QColor inside() const { return classes[2]; }

    /// A colour thinned with paper: all paper at 0, the colour itself at 1.
    QColor tint(const QColor& colour, double share) const;

    /// The interface font at this many pixels before scaling. Body text is 14.
    QFont font(double pixels = 14, QFont::Weight weight = QFont::Normal) const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

QColor withAlpha(QColor colour, double alpha);

} // namespace halfplane
