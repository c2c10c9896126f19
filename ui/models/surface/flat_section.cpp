#include "core/perceptron/step.h"
#include "core/theory/sample.h"
#include "ui/explain/number_text.h"
#include "ui/figures/clipping.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/surface/section_figure.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostLines = 200;

// In pixels, before the theme's scale.
constexpr double barRoom = 52;
constexpr double barWidth = 8;

class FlatSection : public SectionFigure {
    Q_DECLARE_TR_FUNCTIONS(FlatSection)

public:
    FlatSection(Section made, const Showing& showing, const Page& page)
        : SectionFigure(std::move(made), page), picture_(scale().pictureOf(section().relief)),
          bar_(scale().bar()) {
        const QRectF free = room().marginsRemoved(axisMargins(theme()) + QMarginsF(0, 0, scaled(barRoom), 0));
        const double side = std::floor(std::max(8.0, std::min(free.width(), free.height())));
        const Square& square = section().relief.square;
        const QPointF corner = (free.center() - QPointF(side, side) / 2).toPoint();
        viewport_ = {{corner, QSizeF(side, side)}, {square.at({0, 0}), square.at({1, 1})}, {}};

        addBar();
        if (section().constraints) {
            addConstraints(showing);
        } else {
            addContours();
        }
        for (const Section::Track& track : section().tracks) {
            addTrack(track);
        }
    }

    std::optional<Vec2> placeAt(QPointF position) const override {
        return area().contains(position) ? std::optional(viewport_.toModel(position)) : std::nullopt;
    }

    Subject subjectAt(QPointF position) const override {
        const auto distance = [&](const Overlay::Line& line) {
            return std::abs(dot(line.w, viewport_.toModel(position)) + line.b) / length(line.w) *
                   viewport_.pixelsPerUnit();
        };
        const auto nearest = std::ranges::min_element(layer_.overlay.lines, {}, distance);
        const bool hit = nearest != layer_.overlay.lines.end() && distance(*nearest) <= scaled(4);
        return hit && area().contains(position) ? nearest->subject : Subject();
    }

private:
    const QRectF& area() const { return viewport_.area(); }
    QRectF barRect() const {
        return {area().right() + scaled(14), area().top() + scaled(20), scaled(barWidth),
                std::max(1.0, area().height() - scaled(20))};
    }

    void addBar() {
        const QRectF bar = barRect();
        addLabel(heightName(), {bar.center().x(), bar.top() - scaled(3)}, Qt::AlignBottom, theme().ink, 13);
        double lastY = bar.bottom() + scaled(20);
        for (const double level : scale().levels()) {
            if (const double y = bar.bottom() - scale().shareOf(level) * bar.height();
                lastY - y >= scaled(20)) {
                addLabel(words(numberText(level, 8)), {bar.right() + scaled(3), y}, Qt::AlignLeft, {}, 10.5);
                lastY = y;
            }
        }
    }

    void addContours() {
        for (const double level : scale().levels()) {
            for (std::vector<Vec2>& curve : section().relief.contour(level)) {
                layer_.overlay.paths.push_back({std::move(curve), {withAlpha(theme().softInk, 0.55), 0.8}});
            }
        }
    }

    /// Every line of a small set. Of a large one a sample, and those that bound the solutions.
    std::vector<int> drawnRows(const Samples& training) const {
        std::vector<int> rows = sampleByClass(training.classes, mostLines);
        const Hull& corners = section().solutions;
        for (std::size_t index = 0; training.size() > mostLines && index < corners.size(); ++index) {
            const Vec2 middle = 0.5 * (corners[index] + corners[(index + 1) % corners.size()]);
            const auto nearest =
                std::ranges::min_element(*section().constraints, {}, [middle](const Constraint& each) {
                    return each.marginAt(middle) / length(each.normal);
                });
            rows.push_back(static_cast<int>(nearest - section().constraints->begin()));
        }
        return rows;
    }

    void addConstraints(const Showing& showing) {
        const Frame& frame = *showing.frame;
        const Samples& training = frame.problem->training;
        const auto colourOf = [&](int row) {
            return theme().classes.at(frame.problem->labels[training.classes[row]]);
        };
        const auto add = [&](int row, const Stroke& stroke, bool ticked) {
            const Constraint& constraint = (*section().constraints)[row];
            const Overlay::Line line{constraint.normal, constraint.offset, stroke,
                                     Subject::point(training.points[row])};
            if (const std::optional<QLineF> part = visiblePart(line, viewport_)) {
                layer_.overlay.lines.push_back(line);
                if (ticked) {
                    addTicks(*part, constraint.normal, stroke.colour);
                }
            }
        };

        const bool few = training.size() <= 20;
        for (const int row : drawnRows(training)) {
            add(row,
                few ? Stroke{colourOf(row), 1.3}
                    : Stroke{withAlpha(colourOf(row), training.size() > 60 ? 0.22 : 0.5), 0.8},
                few);
        }
        if (training.size() > mostLines) {
            addLabel(words(tr("a sample of the lines")), area().bottomLeft() + QPointF(scaled(4), -scaled(2)),
                     Qt::AlignLeft | Qt::AlignBottom, theme().ink);
        }
        layer_.overlay.paths.push_back({section().solutions,
                                        {theme().classes[2], 1.2},
                                        Overlay::Path::Ends::Closed,
                                        withAlpha(theme().classes[2], 0.35)});

        const PerceptronFocus focus(frame, showing.view);
        if (focus.step && focus.step->machine == focus.index) {
            add(focus.step->point, {theme().accent, 1.6}, true);
        }
        for (const Subject subject : {showing.view.selected, showing.hovered}) {
            const auto found = std::ranges::find(training.points, subject.index);
            if (subject.kind == Subject::Kind::Point && found != training.points.end()) {
                const auto row = static_cast<int>(found - training.points.begin());
                add(row, {theme().lit, 7}, false);
                add(row, {colourOf(row), 1.8}, true);
            }
        }
    }

    /// Short strokes on the side that a line allows.
    void addTicks(const QLineF& part, Vec2 normal, const QColor& colour) {
        const Vec2 tick = scaled(5) / viewport_.pixelsPerUnit() / length(normal) * normal;
        const int count = static_cast<int>(part.length() / scaled(16));
        for (int index = 0; index < count; ++index) {
            const Vec2 foot = viewport_.toModel(part.pointAt((index + 0.5) / count));
            layer_.overlay.paths.push_back({{foot, foot + tick}, {colour, 1}});
        }
    }

    void addTrack(const Section::Track& track) {
        tracks_.overlay.paths.push_back({track.ahead, aheadStroke(track)});
        tracks_.overlay.paths.push_back({track.past, pastStroke(track)});

        const QPointF now = viewport_.toDevice(track.past.back());
        if (const double gap = scaled(5);
            track.before && QLineF(viewport_.toDevice(*track.before), now).length() > 3 * gap) {
            QLineF arrow(viewport_.toDevice(*track.before), now);
            arrow.setLength(arrow.length() - gap);
            tracks_.overlay.paths.push_back({{*track.before, viewport_.toModel(arrow.p2())},
                                             {dotColour(track), 2.2},
                                             Overlay::Path::Ends::Arrow});
        }
        // Each pane's letter has a corner of its own, since their dots may meet.
        const QPointF corner(track.pane % 2 == 0 ? -1 : 1, track.pane < 2 ? -1 : 1);
        addLabel(letterOf(track), now + scaled(10) * corner, {}, dotColour(track), 13);
    }

    void draw(QPainter& painter) const override {
        painter.drawImage(area(), picture_);
        painter.drawImage(barRect(), bar_);
        painter.setPen(QPen(theme().border, scaled(1)));
        painter.drawRect(barRect());
        paintCurvesOf(painter, layer_, viewport_, theme());
        paintAxes(painter, viewport_, {}, axisNames(), theme());
        paintCurvesOf(painter, tracks_, viewport_, theme());
        paintArrowsOf(painter, tracks_.overlay, viewport_, theme());

        for (const Section::Track& track : section().tracks) {
            painter.setPen(QPen(pastStroke(track).colour, scaled(1.5)));
            painter.setBrush(theme().paper);
            painter.drawEllipse(viewport_.toDevice(track.past.front()), scaled(3), scaled(3));
        }
        for (const Section::Track& track : section().tracks) {
            painter.setPen(QPen(theme().paper, scaled(1.2)));
            painter.setBrush(dotColour(track));
            painter.drawEllipse(viewport_.toDevice(track.past.back()), scaled(5), scaled(5));
        }
    }

    Viewport viewport_;
    QImage picture_;
    QImage bar_;
    ModelLayer layer_;
    ModelLayer tracks_; ///< Over the layer's lines.
};

} // namespace

std::shared_ptr<const Figure> flatSection(Section section, const Showing& showing, const Page& page) {
    return std::make_shared<FlatSection>(std::move(section), showing, page);
}

} // namespace halfplane
