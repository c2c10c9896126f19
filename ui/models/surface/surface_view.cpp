#include "ui/models/surface/surface_view.h"

#include "core/network/network.h"
#include "ui/models/shown_model.h"
#include "ui/models/surface/section_figure.h"
#include "ui/models/theory/panel.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/space_widget.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QMouseEvent>

namespace halfplane {
namespace {

/// In the window a figure may be unfinished, and then its widget asks again.
FigureMaker surfaceMaker(bool inWindow) {
    return [inWindow, maker = std::make_shared<SectionMaker>()](const Showing& showing, const Page& page,
                                                                const std::stop_token& stop) {
        const std::optional<ShownWeights> own = ShownWeights::of(showing.frame, showing.view);
        if (!own) {
            return noteFigure(SectionFigure::tr("There are no weights to show until the model can learn."),
                              page);
        }
        std::optional<Section> section = maker->make(showing, *own, inWindow, stop);
        if (!section) {
            return std::shared_ptr<const Figure>();
        }
        if (SectionFigure::isSolid(showing.view)) {
            return solidSection(std::move(*section), showing, page);
        }
        section->takesClicks = inWindow && own->startsAnywhere();
        return flatSection(std::move(*section), showing, page);
    };
}

/// Dragging turns the solid picture, and a click on the flat one starts the run there.
class SurfaceWidget : public SpaceWidget {
    Q_DECLARE_TR_FUNCTIONS(SurfaceWidget)

public:
    explicit SurfaceWidget(Session& session)
        : SpaceWidget(session, surfaceMaker(true), SectionFigure::cameraKey) {
        setObjectName("surface");
        connect(this, &FigureWidget::figureChanged, this, [this] {
            setFocusPolicy(solid() ? Qt::TabFocus : Qt::NoFocus);
            if (shown() && !shown()->section().finished) {
                refresh();
            }
        });
    }

    const SectionFigure* shown() const { return dynamic_cast<const SectionFigure*>(figure().get()); }

    /// Left to themselves, the axes would follow the next run's path.
    void keepAxes(std::array<int, 2> axes) {
        View view = session().view();
        view.settings[Section::axisKeys[0]] = axes[0];
        view.settings[Section::axisKeys[1]] = axes[1];
        session().setView(view);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const std::optional<Vec2> place = placeAt(event->position());
        if (!place || event->button() != Qt::LeftButton) {
            SpaceWidget::mousePressEvent(event);
            return;
        }
        const Section section = shown()->section();
        if (section.axes) {
            keepAxes(*section.axes);
        }
        session().player().reset();
        applyRemedy(session(), *section.own().shown.frame(),
                    {tr("Start from here"), [&](Scene& scene) { section.startAt(*place, scene); }});
        showNotice(*window(),
                   section.axes
                       ? tr("Training now starts from the weights that you clicked, so the path is new. Undo "
                            "brings the old one back.")
                       : tr("Training now starts from the weights that you clicked. The path is new, and the "
                            "cut has turned to follow it. Undo brings the old ones back."));
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (solid()) {
            SpaceWidget::mouseMoveEvent(event);
            return;
        }
        session().hover(subjectAt(event->position()));
        setCursor(placeAt(event->position()) ? Qt::CrossCursor : Qt::ArrowCursor);
    }

private:
    bool solid() const { return SectionFigure::isSolid(session().view()); }
    std::optional<Vec2> placeAt(QPointF position) const {
        return shown() && shown()->section().takesClicks ? shown()->placeAt(position) : std::nullopt;
    }
};

class SurfacePanel : public TheoryPanel {
    Q_DECLARE_TR_FUNCTIONS(SurfacePanel)

public:
    SurfacePanel(Session& session, const QString& title)
        : TheoryPanel(session), surface_(new SurfaceWidget(session)) {
        addFigure(surface_, title);
        QBoxLayout& row = addRow();
        addChoice(Section::planeKey, tr("Cut"), {tr("Along the path"), tr("Two weights")}, Section::choiceOf)
            .setToolTip(tr("Cut through the weights where the path shows best, or vary just two of them."));
        row.addWidget(lists_[0] = makeList(0, tr("Weight across")));
        row.addWidget(lists_[1] = makeList(1, tr("Weight up")));
        row.addStretch();

        auto* solid = new QCheckBox(tr("3D"));
        solid->setFocusPolicy(Qt::TabFocus);
        connect(solid, &QCheckBox::clicked, this,
                [&session](bool on) { session.setSetting(SectionFigure::solidKey, on ? 1 : 0); });
        row.addWidget(solid);

        follow([solid](const Showing& showing) { solid->setChecked(SectionFigure::isSolid(showing.view)); });
        connect(surface_, &FigureWidget::figureChanged, this, &SurfacePanel::showAxes);
    }

private:
    QComboBox* makeList(int axis, const QString& name) {
        auto* list = new QComboBox;
        list->hide();
        list->setObjectName(Section::axisKeys.at(axis));
        list->setAccessibleName(name);
        list->setFocusPolicy(Qt::TabFocus);
        // A network may have tens of thousands of weights, too many to measure.
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setIconSize({0, 0});
        list->setMinimumContentsLength(3);
        auto* items = new QListView;
        items->setUniformItemSizes(true);
        list->setView(items);
        connect(list, &QComboBox::activated, this, [this, axis](int index) {
            if (axes_.at(1 - axis) == index) {
                std::swap(axes_[0], axes_[1]);
            }
            axes_.at(axis) = index;
            surface_->keepAxes(axes_);
        });
        return list;
    }

    void showAxes() {
        const Section* section = surface_->shown() ? &surface_->shown()->section() : nullptr;
        for (QComboBox* list : lists_) {
            list->setVisible(section && section->axes);
        }
        if (!section || !section->axes) {
            return;
        }
        const ShownWeights& own = section->own().shown;
        if (const auto& run = own.frame()->problem; namedRun_.lock() != run) {
            namedRun_ = run;
            if (const QStringList names = own.names(); std::exchange(names_, names) != names) {
                for (QComboBox* list : lists_) {
                    list->clear();
                    list->addItems(names);
                }
            }
        }
        axes_ = *section->axes;
        for (const int axis : {0, 1}) {
            // Setting it again would move the highlight of an open list.
            if (lists_.at(axis)->currentIndex() != axes_.at(axis)) {
                lists_.at(axis)->setCurrentIndex(axes_.at(axis));
            }
        }
    }

    SurfaceWidget* surface_;
    std::array<QComboBox*, 2> lists_{};
    std::array<int, 2> axes_{};
    QStringList names_;
    std::weak_ptr<const Problem> namedRun_;
};

} // namespace

ModelView surfaceView(const LearnerKind& kind) {
    const bool network = &kind == &networkKind();
    const QString title = network ? SurfacePanel::tr("Error surface") : SurfacePanel::tr("Weight space");
    return ModelView{.id = "surface",
                     .title = title,
                     .figure = [] { return surfaceMaker(false); },
                     .widget = [title](Session& session) { return new SurfacePanel(session, title); },
                     .applies = [network](const Frame& frame) { return network || frame.namesClasses(); }};
}

} // namespace halfplane
