#include "ui/window/stage/pairs_popup.h"

#include "ui/figures/pairs/pairs_figure.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"
#include "ui/window/stage/plane_controls.h"

#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>

#include <QPushButton>
#include <algorithm>

namespace halfplane {
namespace {

void choosePair(Session& session, int across, int up) {
    const Dataset& dataset = session.scene().data;
    if (dataset.inputCount() <= 2) {
        if (dataset.columns != std::vector{across, up}) {
            session.document().edit(PairsPopup::tr("Change the inputs"),
                                    [&](Scene& scene) { scene.setColumns({across, up}); });
        }
        return;
    }
    const Encoder encoder = dataset.encoder();
    const auto inputOf = [&](int column) {
        return static_cast<int>(std::ranges::find(encoder.inputs(), Encoder::Input{column}) -
                                encoder.inputs().begin());
    };
    showAxes(session, {inputOf(across), inputOf(up)});
}

class PairsWidget : public FigureWidget {
public:
    explicit PairsWidget(Session& session) : FigureWidget(session, pairsFigure()) {}

protected:
    void mouseMoveEvent(QMouseEvent* event) override {
        setCursor(cellAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const PairsFigure::Cell* cell = cellAt(event->position());
            cell && event->button() == Qt::LeftButton) {
            choosePair(session(), cell->across, cell->up);
            window()->close();
        }
    }

private:
    /// Null too while the figure is still that of another table.
    const PairsFigure::Cell* cellAt(QPointF position) const {
        const Dataset& drawn = session().player().frame()->scene.data;
        const Dataset& dataset = session().scene().data;
        const auto* pairs = dynamic_cast<const PairsFigure*>(figure().get());
        return pairs && drawn.schema == dataset.schema && drawn.columns == dataset.columns
                   ? pairs->cellAt(position)
                   : nullptr;
    }
};

} // namespace

PairsPopup::PairsPopup(Session& session, QWidget& parent) : QFrame(&parent, Qt::Popup) {
    setObjectName("card");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(this);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(session.scene().data.inputCount() > 2
                                      ? tr("Click a pair to make it the plot's axes.")
                                      : tr("Click a pair to learn from those two columns."),
                                  "soft"),
                       1);
    QPushButton* leave = plainButton(tr("Close"), "quiet");
    connect(leave, &QPushButton::clicked, this, &QWidget::close);
    heading->addWidget(leave);
    column->addLayout(heading);
    column->addWidget(new PairsWidget(session), 1);
    setGeometry(QRect(parent.mapToGlobal(QPoint()), parent.size()));
}

} // namespace halfplane
