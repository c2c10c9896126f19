#pragma once

#include "ui/figures/chart/chart_choice.h"
#include "ui/figures/chart/chart_scale.h"
#include "ui/figures/chart/series_line.h"
#include "ui/figures/figure.h"

#include <QCoreApplication>
#include <QPolygonF>
#include <QRectF>

class QPen;

namespace halfplane {

/// A run's history, laid out as a chart. Only the GUI thread may paint it.
class RunChart {
public:
    /// `stepsPerTick` is as in ChartChoice.
    RunChart(ChartSpec spec, std::shared_ptr<const History> history, const QRectF& area, const Theme& theme,
             Step stepsPerTick = 1);

    /// The axes, curves and legend.
    void paint(QPainter& painter) const;
    /// The mark of the present step, which is cheap to move.
    void paintCursor(QPainter& painter, Step step) const;
    /// Marks the curves at a sample, and writes out their values there.
    void paintReading(QPainter& painter, const Sample& sample) const;

    const QRectF& plotArea() const { return plot_; }
    const ChartScale& leftScale() const { return left_; }
    const std::vector<ChartScale::Tick>& stepTicks() const { return bottom_; }
    /// Under the horizontal axis. It says if that is uneven, and if a curve skips steps.
    QString axisTitle() const;
    /// The unbroken stretches of a series, thinned to what the plot's width can show.
    std::vector<QPolygonF> curve(const ChartSpec::Series& series) const;

    /// The name in the legend at this position, if there is one.
    QString seriesAt(QPointF position) const;
    /// The step under a horizontal position, kept within the run.
    Step stepAt(double x) const;
    /// The sample nearest to it; null if there are none.
    const Sample* sampleAt(double x) const;
    /// The step, and then a line for each series.
    QStringList reading(const Sample& sample) const;

private:
    ChartScale scaleOf(bool rightAxis, int most) const;
    SeriesLine lineOf(const ChartSpec::Series& series) const;
    const std::vector<Sample>& samplesOf(const ChartSpec::Series& series) const;
    Sample counterpart(const ChartSpec::Series& series, const Sample& sample) const;
    double xOf(double step) const;
    QPointF placeOf(const ChartSpec::Series& series, QPointF corner) const;
    QPen penOf(const ChartSpec::Series& series) const;
    bool hasRightAxis() const;
    void paintBand(QPainter& painter, const ChartSpec::Series& series) const;
    void paintDots(QPainter& painter, const QPolygonF& dots, const ChartSpec::Series& series) const;
    void paintLegend(QPainter& painter) const;

    ChartSpec spec_;
    std::shared_ptr<const History> history_;
    QRectF area_;
    Theme theme_;
    double stepsPerTick_;
    QRectF plot_;
    QRectF legend_;
    std::vector<QRectF> legendRows_; ///< Of each series.
    StepScale steps_;                ///< In the transport's units, so that it is the timeline's scale.
    std::vector<ChartScale::Tick> bottom_;
    ChartScale left_;
    ChartScale right_;
    std::vector<std::vector<QPolygonF>> curves_; ///< Of each series.

    Q_DECLARE_TR_FUNCTIONS(RunChart)
};

/// A model's chart as the user has chosen it, with its title and cursor. Only on the GUI thread.
void paintRunChart(QPainter& painter, const ChartSpec& modelSpec, const Showing& showing, const Page& page);

} // namespace halfplane
