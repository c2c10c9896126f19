#include "ui/models/diagram_panel.h"

#include "ui/figures/network_diagram.h"
#include "ui/scene/session.h"
#include "ui/scene/staging.h"
#include "ui/widgets/figure_widget.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace halfplane {

DiagramPanel::DiagramPanel(Session& session, FigureMaker maker)
    : session_(session), diagram_(new FigureWidget(session, std::move(maker))), controls_(new QHBoxLayout) {
    setObjectName("card");
    diagram_->setObjectName("diagram");
    diagram_->setAccessibleName(tr("Network"));
    auto* row = new QWidget;
    row->setLayout(controls_);
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controls_->setContentsMargins(6, 0, 6, 0);
    controls_->addStretch();
    addSwitch(diagramWeightsKey, tr("Weights on the edges"),
              tr("Write each weight on its edge. Pointing at a unit always shows its own."));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(2);
    column->addWidget(row);
    column->addWidget(diagram_, 1);
    connect(&session, &Session::viewChanged, this, &DiagramPanel::showControls);
    showControls();
}

void DiagramPanel::resizeEvent(QResizeEvent* /*event*/) {
    showControls();
}

void DiagramPanel::showControls() {
    controls_->parentWidget()->setVisible(hasControls() && controls_->sizeHint().width() + 12 <= width());
}

bool DiagramPanel::isStaged(const View& view) {
    return Staging::of(view).view == "network";
}

bool DiagramPanel::hasControls() const {
    return isStaged(session_.view()) && session_.view().setting(controlsKey, 1) != 0;
}

void DiagramPanel::addSwitch(const char* key, const QString& label, const QString& help) {
    auto* box = new QCheckBox(label);
    box->setToolTip(help);
    box->setFocusPolicy(Qt::TabFocus);
    const auto follow = [this, box, key] { box->setChecked(session_.view().setting(key, 0) != 0); };
    connect(box, &QCheckBox::clicked, this, [this, key](bool on) { session_.setSetting(key, on ? 1 : 0); });
    connect(&session_, &Session::viewChanged, box, follow);
    follow();
    controls_->addWidget(box);
}

} // namespace halfplane
