#include "ui/models/network/hidden_space.h"

#include "ui/explain/prose_text.h"
#include "ui/figures/marker_labels.h"
#include "ui/figures/space3d.h"
#include "ui/models/network/focus.h"
#include "ui/models/shown_plane.h"
#include "ui/models/steady_camera.h"
#include "ui/scene/session.h"
#include "ui/widgets/space_widget.h"

#include <QComboBox>
#include <QFrame>
#include <QGridLayout>

#include <algorithm>

namespace halfplane {
namespace {

// The layer counts back from the last hidden one. An axis is 0 for automatic, a unit's number, or for the
// third axis noAxis.
constexpr const char* cameraKey = "bp.space";
constexpr const char* layerKey = "bp.space.layer";
constexpr std::array axisKeys{"bp.space.x", "bp.space.y", "bp.space.z"};
constexpr int noAxis = -1;

constexpr int mostDots = 3000;
constexpr int gridLines = 13;
constexpr int gridSteps = 96;
constexpr int sheetCells = 48;

int chosenLayer(const LayeredNetwork& network, const View& view) {
    return network.outputLayer() - 1 - view.choice(layerKey, network.outputLayer() - 1);
}

bool showsHiddenLayer(const Frame& frame) {
    return showsNetwork(frame) && hasHiddenLayer(frame.options);
}

class HiddenSpace {
    Q_DECLARE_TR_FUNCTIONS(HiddenSpace)

public:
    explicit HiddenSpace(const Showing& showing)
        : view_(showing.view), focus_(showing), network_(focus_.model.network), plane_(planeOf(showing)),
          layer_(chosenLayer(network_, view_)) {
        chooseUnits();
    }

    Space make(const Theme& theme) const {
        Space space{.flat = probes_.size() < 3};
        addDots(space, theme);
        for (std::size_t axis = 0; axis < probes_.size(); ++axis) {
            space.axes[axis] = rangeOf(space.dots, axis);
            space.axes[axis].name = focus_.notation.value(layer_, probes_[axis].unit);
        }
        if (space.flat) {
            addGrid(space, theme);
        } else {
            addSheet(space, theme);
        }
        QString caption = addBoundary(space, theme);
        if (!plane_.holdsEveryPoint()) {
            caption = sentences(
                {caption, tr("The grid covers only the slice; each point has all its own inputs.")});
        }
        if (const qsizetype points = focus_.frame.scene.data.points.size(); points > mostDots) {
            caption = sentences({caption, tr("%L1 of the %L2 points are shown.").arg(mostDots).arg(points)});
        }
        space.caption = words(caption);
        return space;
    }

private:
    /// The units, those that sway the next layer most coming first.
    std::vector<int> byInfluence() const {
        const int count = network_.units(layer_);
        const std::vector<double> values =
            network_.at(focus_.task.patterns, sampleOf(focus_.task.fitted, 256),
                        network_.probes(Probe::Quantity::Value, layer_));
        std::vector<double> influence(count);
        for (int unit = 0; unit < count; ++unit) {
            double low = values[unit];
            double high = low;
            for (std::size_t index = unit; index < values.size(); index += count) {
                low = std::min(low, values[index]);
                high = std::max(high, values[index]);
            }
            for (int next = 0; next < network_.units(layer_ + 1); ++next) {
                influence[unit] += (high - low) * std::abs(network_[{layer_ + 1, unit, next}]);
            }
        }
        std::vector<int> order = firstRows(count);
        std::ranges::sort(order, {}, [&](int unit) { return std::pair(-influence[unit], unit); });
        return order;
    }

    void chooseUnits() {
        const int count = network_.units(layer_);
        std::vector<int> units(std::min(count, view_.setting(axisKeys[2], 0) == noAxis ? 2 : 3));
        std::vector<int> spare = byInfluence();
        for (std::size_t axis = 0; axis < units.size(); ++axis) {
            units[axis] = view_.choice(axisKeys[axis], count + 1) - 1;
            std::erase(spare, units[axis]);
        }
        // In the order of their numbers, so that the axes do not swap whenever one overtakes another.
        spare.resize(std::ranges::count(units, -1));
        std::ranges::sort(spare);
        auto next = spare.begin();
        for (const int unit : units) {
            probes_.push_back({Probe::Quantity::Value, layer_, unit < 0 ? *next++ : unit});
        }
    }

    std::vector<Vec3> mapped(const Matrix& inputs) const {
        const std::vector<double> values = network_.at(inputs, probes_);
        std::vector<Vec3> images(inputs.rows(), {0.5, 0.5, 0.5});
        for (std::size_t index = 0; index < values.size(); ++index) {
            images[index / probes_.size()][index % probes_.size()] = values[index];
        }
        return images;
    }

    void addDots(Space& space, const Theme& theme) const {
        const QList<Row>& points = focus_.frame.scene.data.points;
        const MarkerLabels labels(focus_.frame.scene.data);
        Matrix inputs;
        for (const int index : sampleOf(firstRows(static_cast<int>(points.size())), mostDots)) {
            const bool chosen = focus_.step && !focus_.ended() && index == focus_.point();
            space.dots.push_back({{},
                                  labels.of(points[index]),
                                  points[index].heldOut,
                                  Subject::point(index),
                                  chosen ? theme.accent : QColor()});
            inputs.appendRow(focus_.frame.inputsOf(index));
        }
        const std::vector<Vec3> images = mapped(inputs);
        for (std::size_t index = 0; index < images.size(); ++index) {
            space.dots[index].position = images[index];
        }
    }

    /// All that a bounded unit can give, and otherwise what the points need.
    Space::Axis rangeOf(const std::vector<Space::Dot>& dots, std::size_t axis) const {
        const Activation activation = network_.architecture.hidden;
        if (activation == Activation::Sigmoid || activation == Activation::Tanh) {
            return {.low = activation == Activation::Tanh ? -1.0 : 0.0, .high = 1};
        }
        Space::Axis range{.low = 0, .high = 0};
        for (const Space::Dot& each : dots) {
            range.low = std::min(range.low, std::floor(each.position[axis]));
            range.high = std::max(range.high, std::ceil(each.position[axis]));
        }
        range.high = range.high > range.low ? range.high : 1;
        return range;
    }

    /// From (0, 0) at the plot's low corner to (1, 1) at its high one.
    Vec2 placeOnPlot(Vec2 share) const {
        const Vec2 low = plane_.scaling.toModel(plane_.home.low);
        const Vec2 high = plane_.scaling.toModel(plane_.home.high);
        return {std::lerp(low.x, high.x, share.x), std::lerp(low.y, high.y, share.y)};
    }

    /// The plot as these units bend it. With two classes it has the colours of the plot's regions.
    void addSheet(Space& space, const Theme& theme) const {
        std::vector<Vec2> positions;
        for (int row = 0; row <= sheetCells; ++row) {
            for (int column = 0; column <= sheetCells; ++column) {
                positions.push_back(placeOnPlot({1.0 * column / sheetCells, 1.0 * row / sheetCells}));
            }
        }
        const Matrix inputs = plane_.slice.at(positions);
        space.surface = {sheetCells, mapped(inputs), {}, {theme.well, theme.tint(theme.softInk, 0.5)}};
        if (const std::vector<int>& labels = focus_.frame.problem->labels;
            !focus_.frame.fits() && labels.size() == 2) {
            // The output's input less its threshold is linear in the last hidden layer, as the plane is.
            const int last = network_.outputLayer();
            space.surface->sides = network_.at(inputs, std::vector<Probe>{{Probe::Quantity::Net, last, 0}});
            space.surface->colours = {theme.classes[labels[0]], theme.classes[labels[1]]};
        }
    }

    void addGrid(Space& space, const Theme& theme) const {
        for (int line = 0; line < 2 * gridLines; ++line) {
            const double across = line % gridLines / (gridLines - 1.0);
            std::vector<Vec2> positions;
            for (int step = 0; step <= gridSteps; ++step) {
                const double along = static_cast<double>(step) / gridSteps;
                const Vec2 share = line < gridLines ? Vec2{across, along} : Vec2{along, across};
                positions.push_back(placeOnPlot(share));
            }
            space.curves.push_back(
                {mapped(plane_.slice.at(positions)), {withAlpha(theme.softInk, 0.3), 0.8}});
        }
    }

    /// If the output sees nothing but these units, its boundary is flat here. Returns the caption.
    QString addBoundary(Space& space, const Theme& theme) const {
        std::vector<int> units;
        units.reserve(probes_.size());
        for (const Probe& probe : probes_) {
            units.push_back(probe.unit);
        }
        const int last = network_.outputLayer();
        if (!std::ranges::is_permutation(units, firstRows(network_.units(layer_)))) {
            return tr("The points and the plot's grid, as %1 of this layer's %2 units see them.")
                .arg(units.size())
                .arg(network_.units(layer_));
        }
        if (layer_ + 1 < last || network_.outputCount() > 1 || focus_.frame.fits()) {
            return tr("The points and the plot's grid, as this layer sees them.");
        }
        Space::Plane plane{
            {}, -network_[{last, Parameter::threshold, 0}], {theme.ink, 1.6}, withAlpha(theme.ink, 0.1)};
        for (std::size_t axis = 0; axis < units.size(); ++axis) {
            plane.normal[axis] = network_[{last, units[axis], 0}];
        }
        space.planes.push_back(plane);
        return tr("The hidden layer bends the plot's grid, so that here the boundary ŷ = 0.5 is flat.");
    }

    const View& view_;
    NetworkFocus focus_;
    const LayeredNetwork& network_;
    Plane plane_;
    int layer_;
    std::vector<Probe> probes_;
};

class HiddenSpacePanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(HiddenSpace)

public:
    explicit HiddenSpacePanel(Session& session) : session_(session) {
        setObjectName("card");
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(8, 8, 8, 6);
        layer_ = addChoice(layerKey, tr("Hidden layer"));
        grid->addWidget(layer_, 0, 0, 1, 3);
        const std::array names{tr("First axis"), tr("Second axis"), tr("Third axis")};
        for (int axis = 0; axis < 3; ++axis) {
            axes_[axis] = addChoice(axisKeys[axis], names[axis]);
            grid->addWidget(axes_[axis], 1, axis);
        }
        auto* figure = new SpaceWidget(session, hiddenSpaceMaker(), cameraKey);
        figure->setAccessibleName(tr("Hidden space"));
        figure->setToolTip(tr("With three axes, drag to turn."));
        grid->addWidget(figure, 2, 0, 1, 3);
        grid->setRowStretch(2, 1);
        connect(&session.player(), &Player::frameChanged, this, &HiddenSpacePanel::refresh);
        connect(&session, &Session::viewChanged, this, &HiddenSpacePanel::refresh);
        refresh();
    }

private:
    QComboBox* addChoice(const char* key, const QString& name) {
        auto* box = new QComboBox;
        box->setObjectName(key);
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this,
                [this, box, key] { session_.setSetting(key, box->currentData().toDouble()); });
        return box;
    }

    void refresh() {
        const FramePtr frame = session_.player().frame();
        setEnabled(showsHiddenLayer(*frame));
        if (!showsHiddenLayer(*frame)) {
            return;
        }
        const LayeredNetwork& network = shownNetwork(*frame).network;
        const std::pair shape(network.outputLayer() - 1,
                              network.units(chosenLayer(network, session_.view())));
        if (std::exchange(shape_, shape) != shape) {
            refill(shape.first, shape.second);
        }
        for (QComboBox* box : {layer_, axes_[0], axes_[1], axes_[2]}) {
            const double value = session_.view().setting(box->objectName().toStdString(), 0);
            box->setCurrentIndex(std::max(0, box->findData(value)));
        }
    }

    void refill(int layers, int units) {
        layer_->clear();
        for (int back = 0; back < layers; ++back) {
            layer_->addItem(tr("Hidden layer %1").arg(layers - back), back);
        }
        layer_->setVisible(layers > 1);
        for (int axis = 0; axis < 3; ++axis) {
            QComboBox* box = axes_[axis];
            box->clear();
            box->addItem(tr("Strongest"), 0);
            if (axis == 2) {
                box->addItem(tr("None"), noAxis);
            }
            for (int unit = 1; unit <= units; ++unit) {
                box->addItem(tr("Unit %1").arg(unit), unit);
            }
            box->setVisible(units > 2); // fewer are all shown
        }
    }

    Session& session_;
    QComboBox* layer_;
    std::array<QComboBox*, 3> axes_{};
    std::pair<int, int> shape_; ///< The layers and units that the lists offer.
};

} // namespace

FigureMaker hiddenSpaceMaker() {
    return [camera = SteadyCamera()](const Showing& showing, const Page& page,
                                     const std::stop_token& /*stop*/) mutable {
        const Space space =
            showsHiddenLayer(*showing.frame) ? HiddenSpace(showing).make(page.theme) : Space();
        const Camera unturned = camera.follow(*showing.frame, Camera::separating(space));
        return spaceFigure(space, Camera::of(showing.view, cameraKey, unturned), showing, page);
    };
}

QWidget* makeHiddenSpacePanel(Session& session) {
    return new HiddenSpacePanel(session);
}

} // namespace halfplane
