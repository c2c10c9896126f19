#include "ui/window/stage/view_controls.h"

#include "ui/explain/glossary.h"
#include "ui/models/overlay_words.h"
#include "ui/models/perceptron/notation.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace halfplane {

ViewControls::ViewControls(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    // Its contents change with the model, and must not push the window wider.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(qRound(26 * currentTheme().scale));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->setAlignment(Qt::AlignLeft);
    connect(&session.player(), &Player::frameChanged, this, &ViewControls::refresh);
    connect(&session, &Session::viewChanged, this, &ViewControls::refresh);
    refresh();
}

void ViewControls::resizeEvent(QResizeEvent* /*event*/) {
    fitCaptions();
}

/// Where the row is too narrow, the lists do without their captions, which their tooltips repeat.
void ViewControls::fitCaptions() {
    int needed = -layout()->spacing();
    for (const QWidget* each : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        needed += each->sizeHint().width() + layout()->spacing();
    }
    for (QLabel* caption : findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        caption->setVisible(needed <= width());
    }
}

void ViewControls::refresh() {
    const Frame& frame = *session_.player().frame();
    std::vector<ViewControl> wanted =
        frame.model ? presenterOf(frame).pictures.viewControls(frame) : std::vector<ViewControl>();
    if (speaksPlainly(session_.view())) { // words are the same in either book
        std::erase_if(wanted, [](const ViewControl& control) { return control.key == notationKey; });
    }
    if (wanted != controls_) {
        controls_ = wanted;
        updaters_.clear();
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const ViewControl& control : controls_) {
            addControl(control);
        }
        fitCaptions();
    }
    for (const auto& updater : updaters_) {
        updater();
    }
}

void ViewControls::addControl(const ViewControl& control) {
    const auto choose = [this, control](int value) {
        if (control.remembered) {
            rememberSetting(control.key, value);
        }
        session_.setSetting(control.key, value);
    };
    QWidget* widget = nullptr;
    if (control.choices.isEmpty()) {
        auto* box = new QCheckBox(control.label);
        connect(box, &QCheckBox::clicked, this, choose);
        updaters_.emplace_back([this, box, control] {
            box->setChecked(session_.view().choice(control.key, 2, control.initial) == 1);
        });
        widget = box;
    } else {
        auto* list = new QComboBox;
        list->addItems(control.choices);
        list->setAccessibleName(control.label);
        connect(list, &QComboBox::activated, this, choose);
        updaters_.emplace_back([this, list, control] {
            list->setCurrentIndex(session_.view().choice(control.key, list->count(), control.initial));
        });
        layout()->addWidget(plainLabel(control.label));
        widget = list;
    }
    widget->setObjectName(QString::fromStdString(control.key));
    widget->setToolTip(
        glossaryTip(control.label, session_.player().frame()->scene.model.kind, control.label));
    widget->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(widget);
}

} // namespace halfplane
