#include "ui/window/stage/shared_legend.h"

#include "ui/explain/glossary.h"
#include "ui/models/plot_figure.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/stage/live_plot.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace halfplane {
namespace {

/// Its type is between the panes' own and the window's.
Page pageOf(QSize size) {
    Theme theme = currentTheme();
    theme.scale *= 0.92;
    return {size, 1, theme};
}

} // namespace

SharedLegend::SharedLegend(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    setAccessibleName(tr("Legend"));
}

void SharedLegend::follow(const std::vector<const LivePlot*>& plots) {
    entries_.clear();
    kinds_.clear();
    for (const LivePlot* plot : plots) {
        if (const std::shared_ptr<const ModelLayer>& layer = plot->plot().layer()) {
            addNewEntries(entries_, layer->overlay.legend);
            for (const Overlay::LegendEntry& entry : layer->overlay.legend) {
                kinds_.insert(entry.text.toText(), layer->frame->scene.model.kind);
            }
        }
    }
    update();
}

int SharedLegend::heightForWidth(int width) const {
    return 4 + static_cast<int>(
                   legendHeight(session_.scene().data, entries_, pageOf({width, parentWidget()->height()})));
}

Legend SharedLegend::legend() const {
    const Page page = pageOf(size());
    return Legend::inStrip(session_.scene().data, entries_, legendStrip(page, height()), page.theme);
}

bool SharedLegend::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = legend().termAt(help->pos());
    QToolTip::showText(help->globalPos(), glossaryTip(text, kinds_.value(text, session_.scene().model.kind)),
                       this);
    return true;
}

void SharedLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    legend().paint(painter);
}

} // namespace halfplane
