#include "ui/window/sidebar/thumbnails.h"

#include "ui/figures/markers.h"
#include "ui/figures/plot/viewport.h"
#include "ui/widgets/style.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

class Thumbnail : public QPushButton {
public:
    explicit Thumbnail(DatasetId dataset)
        : points_(generate({dataset, taskOf(dataset) == Task::Fit ? 40 : 90, 0.05})) {
        setObjectName("thumbnail");
        setAccessibleName(Dataset::builtInTitle(dataset));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(44);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (Point& point : points_) {
            point.label = taskOf(dataset) == Task::Fit ? classlessLabel : point.label;
        }
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        const Viewport viewport(rect().adjusted(3, 3, -3, -3),
                                Extent::around(positionsOf(points_).places(), {}), {});
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Point& point : points_) {
            paintMarker(painter, viewport.toDevice(point.position), point.label,
                        points_.size() < 20 ? 1.8 : 1.2, currentTheme());
        }
    }

    void nextCheckState() override {} // the scene decides which one is checked

private:
    std::vector<Point> points_;
};

/// Watermelon 3.0 has the same melons as 3.0α, and shares its thumbnail.
DatasetId pictured(DatasetId dataset) {
    return dataset == DatasetId::Watermelon3 ? DatasetId::Watermelon : dataset;
}

std::vector<DatasetId> offered(const Scene& scene, bool all) {
    using enum DatasetId;
    if (scene.data.target) {
        return {Line, Sine, StepFunction, Outliers, MelonSugar};
    }
    std::vector sets{Blobs, Xor, Circles, Moons, Overlap, Spiral, Watermelon, Iris};
    if (!all) {
        sets.resize(4);
        if (scene.recipe && std::ranges::count(sets, pictured(scene.recipe->dataset)) == 0) {
            sets.push_back(pictured(scene.recipe->dataset));
        }
    }
    return sets;
}

} // namespace

Thumbnails::Thumbnails(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    for (std::size_t index = 0; index < datasetNames.size(); ++index) {
        const auto dataset = static_cast<DatasetId>(index);
        if (pictured(dataset) != dataset) {
            continue;
        }
        const QString title = Dataset::builtInTitle(dataset);
        QPushButton* thumbnail = buttons_[dataset] = new Thumbnail(dataset);
        thumbnail->setToolTip(isMeasured(dataset) ? title
                                                  : tr("%1. Click again for another sample.").arg(title));
        if (dataset == DatasetId::Watermelon) {
            thumbnail->setToolTip(tr("%1. Click again for %2, with all eight attributes.")
                                      .arg(title, Dataset::builtInTitle(DatasetId::Watermelon3)));
        }
        connect(thumbnail, &QPushButton::clicked, this, [this, dataset] { emit chosen(dataset); });
        thumbnail->setParent(this);
    }
}

void Thumbnails::follow(const Scene& scene, bool all) {
    if (const std::vector<DatasetId> wanted = offered(scene, all); std::exchange(shown_, wanted) != wanted) {
        auto* grid = static_cast<QGridLayout*>(layout());
        for (const auto& [dataset, button] : buttons_) {
            grid->removeWidget(button);
            button->setVisible(std::ranges::count(wanted, dataset) > 0);
        }
        const int columns = wanted.size() == 5 ? 5 : 4;
        for (const DatasetId dataset : wanted) {
            grid->addWidget(buttons_.at(dataset), grid->count() / columns, grid->count() % columns);
        }
    }
    for (const auto& [dataset, button] : buttons_) {
        button->setChecked(scene.recipe && pictured(scene.recipe->dataset) == dataset);
    }
}

} // namespace halfplane
