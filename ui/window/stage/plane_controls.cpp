#include "ui/window/stage/plane_controls.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/stage/held_inputs.h"

#include "ui/figures/column_name.h"
#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QStylePainter>

namespace halfplane {
namespace {

using Hold = PlaneChoice::Hold;
using Kind = PlaneChoice::Kind;

/// A list as wide as its present choice, not its longest, which leaves the row's room to the inputs' names.
class SnugList : public QComboBox {
public:
    SnugList() { connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry); }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(currentText()) + 46, QComboBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return {56, sizeHint().height()}; }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 32, 480));
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        // A unit goes first, since the plot's axis has it too.
        if (const qsizetype unit = option.currentText.lastIndexOf(" (");
            unit > 0 && fontMetrics().horizontalAdvance(option.currentText) > field.width()) {
            option.currentText.truncate(unit);
        }
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width());
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

QComboBox* makeList(const QString& objectName, const QString& name, const QString& help,
                    const QStringList& items = {}) {
    auto* list = new SnugList;
    list->setObjectName(objectName);
    list->setAccessibleName(name);
    list->setToolTip(plainToolTip(help));
    list->setFocusPolicy(Qt::TabFocus);
    list->setMaxVisibleItems(16);
    list->addItems(items);
    return list;
}

void enableItem(QComboBox& list, int index, bool enabled) {
    static_cast<QStandardItemModel*>(list.model())->item(index)->setEnabled(enabled);
}

void showKind(Session& session, Kind kind) {
    if (View view = session.view(); view.plane.kind != kind) {
        view.plane.kind = kind;
        view.extent.reset(); // it is in the units of the last plane
        session.setView(view);
    }
}

} // namespace

PlaneControls::PlaneControls(Session& session, QWidget* parent)
    : QWidget(parent), session_(session),
      kind_(makeList("plane", tr("Plane"),
                     tr("The plot is a flat slice through the space of all inputs. Along w, a linear model's "
                        "margin is exact."),
                     {tr("Two inputs"), tr("Principal components"), tr("Along w")})),
      axes_{makeList("across", tr("Input across"), tr("Input across")),
            makeList("up", tr("Input up"), tr("Input up"))},
      hold_(makeList("hold", tr("Other inputs"),
                     tr("Where the slice holds the inputs that it does not show. Through the selected point, "
                        "it follows each point that you click."),
                     {tr("Others typical"), tr("Others by sliders…"), tr("Through selected point")})),
      caption_(plainLabel(tr("Crossed points are wrong. Fainter ones are farther from the slice, and a disc "
                             "shows the region that a point is really in."),
                          "small")) {
    // Long names must not push the window wider.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    row->addWidget(plainLabel(tr("Slice")));
    for (QComboBox* list : {kind_, hold_}) { // only the inputs' names give way, since the axes repeat them
        list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    row->addWidget(kind_);
    for (const int axis : {0, 1}) {
        QComboBox* list = axes_.at(axis);
        row->addWidget(list);
        connect(list, &QComboBox::activated, this, [this, axis](int input) { chooseAxis(axis, input); });
    }
    row->addWidget(hold_);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(caption_);
    column->addLayout(row);

    connect(kind_, &QComboBox::activated, this,
            [this](int index) { showKind(session_, static_cast<Kind>(index)); });
    connect(hold_, &QComboBox::activated, this, &PlaneControls::chooseHold);
    connect(&session.document(), &Document::changed, this, &PlaneControls::followScene);
    connect(&session.player(), &Player::frameChanged, this, &PlaneControls::refresh);
    connect(&session, &Session::viewChanged, this, &PlaneControls::refresh);
    followScene();
}

void PlaneControls::followScene() {
    const Dataset& dataset = session_.scene().data;
    setHidden(dataset.inputCount() <= 2);
    if (dataset.inputCount() <= 2) {
        return;
    }
    caption_->setVisible(session_.scene().comparing());
    QStringList names = dataset.inputNames();
    const Encoder coding = dataset.encoder();
    for (int input = 0; input < names.size(); ++input) {
        const QString caption = inputCaption(dataset, coding.inputs()[input], input);
        names[input] = caption.isEmpty() ? names[input] : caption;
    }
    const bool renamed = std::exchange(inputNames_, names) != names;
    for (const int axis : {0, 1}) {
        QComboBox& list = *axes_.at(axis);
        if (renamed) {
            list.clear();
            list.addItems(inputNames_);
        }
        list.setCurrentIndex(dataset.axisInputs.at(axis));
        list.setToolTip(plainToolTip(tr("%1: %2").arg(list.accessibleName(), list.currentText())));
    }
    refresh();
}

void PlaneControls::refresh() {
    if (session_.scene().data.inputCount() <= 2) {
        return;
    }
    const Showing showing = session_.showing();
    const bool linear = showing.frame->model && !presenterOf(*showing.frame).pictures.normal(showing).empty();
    const PlaneChoice& choice = showing.view.plane;
    const bool alongInputs = choice.kind == Kind::Inputs;
    const bool lacksNormal = choice.kind == Kind::Normal && showing.frame->model && !linear;
    enableItem(*kind_, static_cast<int>(Kind::Normal), linear);
    enableItem(*hold_, static_cast<int>(Hold::Sliders), alongInputs);
    for (QComboBox* list : axes_) {
        list->setVisible(alongInputs);
    }
    hold_->setItemText(static_cast<int>(Hold::Typical),
                       alongInputs ? tr("Others typical") : tr("Through the mean"));
    // While a run plays, this must not take the choice from under an open list.
    const auto show = [](QComboBox& list, auto item) {
        if (list.currentIndex() != static_cast<int>(item)) {
            list.setCurrentIndex(static_cast<int>(item));
        }
    };
    show(*kind_, lacksNormal ? Kind::Principal : choice.kind);
    show(*hold_, choice.hold == Hold::Sliders && !alongInputs ? Hold::Typical : choice.hold);
}

void PlaneControls::chooseAxis(int axis, int input) {
    std::array<int, 2> inputs = session_.scene().data.axisInputs;
    if (inputs.at(1 - axis) == input) {
        std::swap(inputs[0], inputs[1]);
    }
    inputs.at(axis) = input;
    showAxes(session_, inputs);
}

void PlaneControls::chooseHold(int index) {
    View view = session_.view();
    view.plane.hold = static_cast<Hold>(index);
    session_.setView(view);
    if (view.plane.hold == Hold::Sliders) {
        (new HeldInputs(session_, *this))->show();
    }
}

void showAxes(Session& session, std::array<int, 2> inputs) {
    if (inputs != session.scene().data.axisInputs) {
        session.document().edit(PlaneControls::tr("Change the axes"),
                                [&](Scene& scene) { scene.setAxes(inputs); });
    }
    showKind(session, Kind::Inputs);
}

} // namespace halfplane
