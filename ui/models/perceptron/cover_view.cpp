#include "ui/models/perceptron/cover_view.h"

#include "core/theory/cover.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/chart/chart_scale.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/panel.h"
#include "ui/models/theory/sheet.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"

#include <QBoxLayout>
#include <QPainter>

namespace halfplane {
namespace {

constexpr const char* sizeKey = "cover.size";
constexpr const char* drawKey = "cover.draw";
constexpr const char* marksKey = "cover.marks";
constexpr std::array sizes{4, 6, 10, 15, 20, 28};
constexpr int mostLabellings = 1024;

int sizeChoice(const Showing& showing) {
    return showing.view.choice(sizeKey, sizes.size(), 4);
}

Seed drawOf(const Showing& showing) {
    return showing.view.choice(drawKey, maxSeed);
}

/// The share of labellings that are separable against the number of features: found, and by the formula.
class CoverFigure : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(CoverFigure)

public:
    CoverFigure(const CoverExperiment& experiment, int trainingPoints, const Page& page)
        : Sheet(page), points_(experiment.pointCount()) {
        addParagraph(words(tr("More features make more labellings separable. They are added in the order %1"),
                           {tex(u"1, x_1, x_2, x_1^2, x_1 x_2, x_2^2, x_1^3, \\ldots")}),
                     Qt::TopEdge, theme().ink, 13);
        addParagraph(words(account(experiment, trainingPoints)), Qt::BottomEdge, theme().softInk, 11.5);
        plot_ = room().adjusted(scaled(42), scaled(26), -scaled(10), -scaled(38));
        addAxes();
        for (int features = 1; features <= points_; ++features) {
            formula_ << placeOf(features, coverShare(points_, features));
            found_ << placeOf(features, experiment.share(features));
        }
        addLegend();
        if (experiment.ownFeatures) {
            own_ = {placeOf(*experiment.ownFeatures, 0), placeOf(*experiment.ownFeatures, 1)};
        }
    }

private:
    static QString account(const CoverExperiment& experiment, int trainingPoints) {
        const int points = experiment.pointCount();
        const QString tried = experiment.exhaustive
                                  ? tr("All %L1 labellings of %2 of your %L3 training points.")
                                  : tr("%L1 random labellings of %2 of your %L3 training points.");
        return sentences(
            {tried.arg(experiment.labellings).arg(points).arg(trainingPoints),
             experiment.ownFeatures
                 ? tr("Dashed: their own classes need M = %1.").arg(*experiment.ownFeatures)
                 : QString(),
             tr("Points on a line or a grid can fall short of the formula."),
             experiment.undecided > 0
                 ? tr("Too close to call, and counted as not separable: %L1.").arg(experiment.undecided)
                 : QString()});
    }

    QPointF placeOf(double features, double share) const {
        return {plot_.left() + plot_.width() * features / points_, plot_.bottom() - plot_.height() * share};
    }

    void addAxes() {
        for (const int percent : {0, 25, 50, 75, 100}) {
            const QLineF line(placeOf(0, percent / 100.0), placeOf(points_, percent / 100.0));
            gridLines_ << line;
            addLabel(words(tr("%1%").arg(percent)), line.p1() - QPointF(scaled(6), 0), Qt::AlignRight);
        }
        const ChartScale across = ChartScale::between(0, points_, 7, 1);
        for (const ChartScale::Tick& tick : across.ticks()) {
            addLabel(words(tick.label), placeOf(tick.share * points_, 0) + QPointF(0, scaled(6)),
                     Qt::AlignTop);
        }
        addLabel(words(tr("features %1"), {tex(u"M")}), {plot_.center().x(), plot_.bottom() + scaled(20)},
                 Qt::AlignTop);
        addLabel(words(tr("share that is separable")), {scaled(4), plot_.top() - scaled(10)},
                 Qt::AlignLeft | Qt::AlignBottom);
    }

    /// In the lower right corner, which the rising curve leaves free.
    void addLegend() {
        const QPointF corner = plot_.bottomRight() - QPointF(scaled(8), 0);
        legendDot_ = corner - QPointF(scaled(8), scaled(62));
        legendLine_ = {corner - QPointF(scaled(16), scaled(46)), corner - QPointF(0, scaled(46))};
        addLabel(words(tr("your points")), corner - QPointF(scaled(22), scaled(62)), Qt::AlignRight,
                 theme().ink);
        addLabel(words(tr("Cover's formula")), corner - QPointF(scaled(22), scaled(46)), Qt::AlignRight,
                 theme().ink);
        addLabel(tex(u"2^{1-P} \\sum_{k<M} \\binom{P-1}{k}"), corner - QPointF(0, scaled(20)), Qt::AlignRight,
                 theme().ink, 9.5);
    }

    void draw(QPainter& painter) const override {
        painter.setPen(QPen(theme().grid, scaled(1)));
        painter.drawLines(gridLines_);
        if (own_) {
            painter.setPen(QPen(theme().softInk, scaled(1.2), Qt::DashLine));
            painter.drawLine(*own_);
        }
        painter.setPen(QPen(theme().ink, scaled(1.8), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(formula_);
        painter.drawLine(legendLine_);
        painter.setPen(QPen(theme().paper, scaled(1)));
        painter.setBrush(theme().positive());
        for (const QPointF centre : found_ + QList{legendDot_}) {
            painter.drawEllipse(centre, scaled(4), scaled(4));
        }
    }

    int points_;
    QRectF plot_;
    QList<QLineF> gridLines_;
    QPolygonF formula_;
    QPolygonF found_;
    std::optional<QLineF> own_;
    QPointF legendDot_;
    QLineF legendLine_;
};

FigureMaker coverMaker() {
    using Key = std::tuple<std::shared_ptr<const Problem>, int, Seed>;
    return [kept = Kept<Key, std::optional<CoverExperiment>>()](
               const Showing& showing, const Page& page,
               const std::stop_token& stop) mutable -> std::shared_ptr<const Figure> {
        const std::shared_ptr<const Problem>& problem = showing.frame->problem;
        if (problem->inputCount() != 2) {
            return noteFigure(CoverFigure::tr("Cover's experiment builds its features from exactly two "
                                              "inputs. Choose two columns to try it."),
                              page);
        }
        const int size = sizes.at(sizeChoice(showing));
        const auto& experiment = kept.get({problem, size, drawOf(showing)}, stop, [&] {
            return CoverExperiment::run(problem->training, size, mostLabellings, drawOf(showing),
                                        [&] { return stop.stop_requested(); });
        });
        if (!experiment) {
            return nullptr;
        }
        if (experiment->pointCount() < 2) {
            return noteFigure(CoverFigure::tr("Cover's experiment needs points in at least two places."),
                              page);
        }
        return std::make_shared<CoverFigure>(*experiment, problem->training.size(), page);
    };
}

QWidget* coverPanel(Session& session) {
    auto* panel = new TheoryPanel(session);
    panel->announceAs(marksKey);
    panel->addFigure(new FigureWidget(session, coverMaker()), CoverFigure::tr("Cover's experiment"));

    QStringList labels;
    for (const int size : sizes) {
        labels << CoverFigure::tr("Up to P = %1 points").arg(size);
    }
    QBoxLayout& row = panel->addRow();
    panel->addChoice(sizeKey, CoverFigure::tr("Points in the experiment"), labels, sizeChoice);
    row.addStretch();
    panel->addButton(CoverFigure::tr("Draw again"), [&session] {
        session.setSetting(drawKey, static_cast<double>(drawOf(session.showing()) + 1));
    });
    return panel;
}

} // namespace

ModelView coverView() {
    return {"cover", CoverFigure::tr("Capacity"), coverMaker, coverPanel};
}

void addCoverMarks(Overlay& overlay, const Showing& showing) {
    if (showing.view.setting(marksKey, 0) == 0 || showing.frame->problem->inputCount() != 2) {
        return;
    }
    const Samples& training = showing.frame->problem->training;
    for (const int sample : CoverExperiment::draw(training, sizes.at(sizeChoice(showing)), drawOf(showing))) {
        overlay.marks.push_back({training.points[sample], Mark::Ring});
    }
    overlay.legend.push_back({Mark::Ring, words(CoverFigure::tr("in Cover's experiment"))});
}

} // namespace halfplane
