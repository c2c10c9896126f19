#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/models/surface/height_scale.h"
#include "ui/models/surface/section.h"
#include "ui/models/theory/sheet.h"

#include <QCoreApplication>

namespace halfplane {

/// What the flat and the solid picture of a section share: its words, and the look of its tracks.
class SectionFigure : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(SectionFigure)

public:
    static constexpr auto solidKey = "surface.solid";
    static constexpr auto cameraKey = "surface";

    static bool isSolid(const View& view) { return view.setting(solidKey, 0) != 0; }

    const Section& section() const { return section_; }

    /// The place of the section under a pixel, in a flat picture.
    virtual std::optional<Vec2> placeAt(QPointF /*position*/) const { return {}; }

protected:
    SectionFigure(Section section, const Page& page);

    const HeightScale& scale() const { return scale_; }
    std::array<Formula, 2> axisNames() const;
    Formula heightName() const { return tex(section_.constraints ? u"L" : u"E"); }

    Stroke pastStroke(const Section::Track& track) const;
    Stroke aheadStroke(const Section::Track& track) const;
    QColor dotColour(const Section::Track& track) const;
    /// Its pane's letter, in a comparison.
    Formula letterOf(const Section::Track& track) const;

private:
    const Frame& frame() const { return *section_.own().shown.frame(); }
    QString planeSentence() const;
    QString solutionsSentence() const;
    QStringList remarks() const;

    Section section_;
    HeightScale scale_;
};

/// Contours, or a perceptron's constraints, seen from above.
std::shared_ptr<const Figure> flatSection(Section section, const Showing& showing, const Page& page);

/// The surface in three dimensions.
std::shared_ptr<const Figure> solidSection(Section section, const Showing& showing, const Page& page);

} // namespace halfplane
