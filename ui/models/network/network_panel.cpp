#include "ui/models/network/network_panel.h"

#include "ui/figures/network_diagram.h"
#include "ui/models/network/network_view.h"
#include "ui/models/network/presenter.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace halfplane {
namespace {

constexpr const char* tableKey = "network.table";
constexpr int firstLayerUnits = 4;

QPushButton* roundButton(int by, const QString& name, QWidget* parent) {
    const int radius = qRound(10 * currentTheme().scale);
    QPushButton* button = plainButton(by > 0 ? "+" : "−", {}, name);
    button->setParent(parent);
    button->setAccessibleName(name);
    button->setFixedSize(2 * radius + 1, 2 * radius + 1);
    button->setStyleSheet(QString("QPushButton { padding: 0 0 1px 0; border-radius: %1px; }").arg(radius));
    return button;
}

} // namespace

NetworkPanel::NetworkPanel(Session& session)
    : DiagramPanel(session, networkFigure), count_(plainLabel({}, "strong")) {
    for (const int by : {-1, 1}) {
        const auto side = by < 0 ? &Buttons::fewer : &Buttons::more;
        layerButtons_.*side = roundButton(by, by < 0 ? tr("Remove a layer") : tr("Add a layer"), this);
        connect(layerButtons_.*side, &QPushButton::clicked, this, [this, by] { changeLayers(by); });
    }
    for (int layer = 0; layer < maxHiddenLayers; ++layer) {
        for (const int by : {-1, 1}) {
            const QString name = by < 0 ? tr("Remove a unit from layer %1") : tr("Add a unit to layer %1");
            QPushButton* button = roundButton(by, name.arg(layer + 1), &diagram());
            connect(button, &QPushButton::clicked, this, [this, layer, by] { changeUnits(layer, by); });
            (by < 0 ? unitButtons_.at(layer).fewer : unitButtons_.at(layer).more) = button;
        }
    }
    int place = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(tr("Hidden layers")),
                                                           layerButtons_.fewer, count_, layerButtons_.more}) {
        controls().insertWidget(place++, widget);
    }
    addSwitch(tableKey, tr("Table"), tr("List every weight, and type starting weights."));
    connect(&diagram(), &FigureWidget::figureChanged, this, &NetworkPanel::refresh);
    refresh();
}

bool NetworkPanel::wantsTable(const View& view) {
    return !isStaged(view) || view.setting(tableKey, 0) != 0;
}

std::vector<int> NetworkPanel::layers() const {
    std::vector<int> layers;
    for (const OptionValues* options :
         {&session().scene().model.options(), &session().player().frame()->options}) {
        const auto found = options->find("hidden");
        if (const auto* list =
                found == options->end() ? nullptr : std::get_if<std::vector<double>>(&found->second)) {
            for (const double units : *list) {
                layers.push_back(static_cast<int>(units));
            }
            break;
        }
    }
    std::erase(layers, 0);
    return layers;
}

void NetworkPanel::setLayers(const QString& description, const std::vector<int>& layers) {
    editShownModel(session(), description, [&layers](Scene& scene) {
        scene.model.set("hidden", layers.empty() ? std::vector{0.0}
                                                 : std::vector<double>(layers.begin(), layers.end()));
        networkWords().reconcile(scene.model, "hidden");
    });
}

void NetworkPanel::changeLayers(int by) {
    std::vector<int> units = layers();
    if (const std::ptrdiff_t count = std::ssize(units) + by; count >= 0 && count <= maxHiddenLayers) {
        const int likeTheLast = units.empty() ? firstLayerUnits : units.back();
        units.resize(count, likeTheLast);
        setLayers(by < 0 ? tr("Remove a layer") : tr("Add a layer"), units);
    }
}

void NetworkPanel::changeUnits(int layer, int by) {
    std::vector<int> units = layers();
    if (layer < std::ssize(units) && units[layer] + by >= 1 && units[layer] + by <= maxHiddenUnits) {
        units[layer] += by;
        setLayers(by < 0 ? tr("Remove a unit") : tr("Add a unit"), units);
    }
}

void NetworkPanel::refresh() {
    const std::vector<int> units = layers();
    count_->setText(QString::number(units.size()));
    layerButtons_.fewer->setEnabled(!units.empty());
    layerButtons_.more->setEnabled(std::ssize(units) < maxHiddenLayers);

    const auto* figure = dynamic_cast<const DiagramFigure*>(diagram().figure().get());
    for (int layer = 0; layer < maxHiddenLayers; ++layer) {
        const auto [fewer, more] = unitButtons_.at(layer);
        const std::optional<QRectF> title = figure && hasControls() && layer < std::ssize(units)
                                                ? figure->titleRect(layer + 1)
                                                : std::nullopt;
        fewer->setVisible(title.has_value());
        more->setVisible(title.has_value());
        if (title) {
            const int top = qRound(title->center().y() - more->height() / 2.0);
            fewer->move(qRound(title->left()) - 4 - fewer->width(), top);
            more->move(qRound(title->right()) + 4, top);
            fewer->setEnabled(units[layer] > 1);
            more->setEnabled(units[layer] < maxHiddenUnits);
        }
    }
}

} // namespace halfplane
