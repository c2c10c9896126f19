#include "ui/figures/cards/card_hints.h"
#include "ui/figures/cards/card_stack.h"
#include "ui/models/shown_plane.h"
#include "ui/models/steady_camera.h"
#include "ui/models/svm/theory/lift_scene.h"
#include "ui/models/svm/theory/routes.h"
#include "ui/models/svm/theory/views.h"
#include "ui/models/theory/panel.h"
#include "ui/models/theory/sheet.h"
#include "ui/scene/session.h"
#include "ui/widgets/space_widget.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QToolTip>
#include <QVariantAnimation>

#include <algorithm>
#include <atomic>

namespace halfplane {
namespace {

constexpr const char* cameraKey = "lift";
constexpr const char* mapKey = "lift.map";
constexpr const char* riseKey = "lift.rise";

bool hasSquareKernel(const Showing& showing) {
    const std::optional<ShownMachine> shown = ShownMachine::of(showing);
    return shown && shown->problem().inPlane() && isSquareKernel(shown->kernel());
}

LiftChoice choiceOf(const Showing& showing) {
    const LiftChoice usual = hasSquareKernel(showing) ? LiftChoice::Square : LiftChoice::Height;
    return static_cast<LiftChoice>(
        showing.view.choice(mapKey, static_cast<int>(LiftChoice::Routes) + 1, static_cast<int>(usual)));
}

double riseOf(const View& view) {
    return std::clamp(view.setting(riseKey, 1), 0.0, 1.0);
}

class LiftFigure : public Sheet, public Turnable {
public:
    LiftFigure(const LiftScene& scene, Camera lifted, const Showing& showing, const Page& page)
        : Sheet(page) {
        addParagraph(words(scene.caption()), Qt::BottomEdge, theme().softInk, 11.5);
        camera_ = Camera::of(showing.view, cameraKey, LiftScene::cameraAt(riseOf(showing.view), lifted));
        space_ = spaceFigure(scene.at(riseOf(showing.view)), camera_, showing,
                             {room().size(), page.pixelRatio, page.theme});
        edgeOn_ = scene.edgeOn(camera_);
    }

    Subject subjectAt(QPointF position) const override { return space_->subjectAt(position); }
    Camera camera() const override { return camera_; }
    std::optional<Camera> edgeOn() const { return edgeOn_; }

private:
    void draw(QPainter& painter) const override { space_->paint(painter); }

    std::shared_ptr<const Figure> space_;
    Camera camera_;
    std::optional<Camera> edgeOn_;
};

/// Cards at the page's width, however tall that makes them.
struct CardColumn : Figure {
    void paint(QPainter& painter) const override { stack.paint(painter, {{}, stack.size()}, lit); }
    Subject subjectAt(QPointF position) const override { return stack.subjectAt(position); }

    CardStack stack;
    Subject lit;
};

/// Shows a CardColumn, whose symbols and terms explain themselves as those of a step do.
class CardColumnWidget : public FigureWidget {
public:
    using FigureWidget::FigureWidget;

protected:
    bool event(QEvent* event) override {
        const auto* column =
            event->type() == QEvent::ToolTip ? dynamic_cast<const CardColumn*>(figure().get()) : nullptr;
        if (!column) {
            return FigureWidget::event(event);
        }
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(),
                           hintAt(column->stack, help->pos(), session().scene().model.kind), this);
        return true;
    }
};

/// Turning and rising cost only the projection, since the scene is kept.
class LiftMaker {
public:
    std::shared_ptr<const Figure> operator()(const Showing& showing, const Page& page,
                                             const std::stop_token& stop) {
        const LiftChoice choice = choiceOf(showing);
        if (choice == LiftChoice::Routes) {
            return cardsFigure(routes_.cards(showing, stop), Card::noPhase, page);
        }
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        if (!shown) {
            return noteFigure(ShownMachine::absence(), page);
        }
        if (!suitsAnyInputs(choice) && !shown->problem().inPlane()) {
            return noteFigure(shown->needsTwoInputs(), page);
        }
        const Plane plane = planeOf(showing);
        const auto& scene = scene_.get({showing.frame, shown->index, choice, plane, page.theme}, stop, [&] {
            const std::optional<ChosenLift> chosen = chooser_.choose(choice, *shown, plane, stop);
            return chosen ? std::optional(LiftScene(choice, *chosen, *shown, plane, page.theme))
                          : std::nullopt;
        });
        if (!scene) {
            return noteFigure(ShownMachine::overflow(), page);
        }
        const Camera lifted = camera_.follow(*showing.frame, scene->separating(), static_cast<int>(choice));
        return std::make_shared<LiftFigure>(*scene, lifted, showing, page);
    }

private:
    LiftChooser chooser_;
    Routes routes_;
    SteadyCamera camera_;
    Kept<std::tuple<FramePtr, int, LiftChoice, Plane, Theme>, std::optional<LiftScene>> scene_;
};

class LiftPanel : public TheoryPanel {
    Q_DECLARE_TR_FUNCTIONS(LiftPanel)

public:
    explicit LiftPanel(Session& session) : TheoryPanel(session) {
        QBoxLayout& top = addRow();
        QComboBox& maps =
            addChoice(mapKey, tr("What to show"),
                      {tr("Height f(x) over the plane"), "φ = (x₁², √2 x₁x₂, x₂²)",
                       "φ = (x₁² − x₂², 2x₁x₂, x₁² + x₂²)/√2", "φ = (x₁, x₂, x₁² + x₂²)",
                       tr("Kernel principal components"), tr("Two routes, one answer")},
                      [](const Showing& showing) { return static_cast<int>(choiceOf(showing)); });
        maps.setMaximumWidth(qRound(380 * currentTheme().scale));
        top.setAlignment(Qt::AlignLeft);
        connect(&maps, &QComboBox::activated, this, &LiftPanel::letRise);
        addSpace();
        addRoutes();
        addControls();
    }

protected:
    void showEvent(QShowEvent* event) override {
        TheoryPanel::showEvent(event);
        if (window()->underMouse()) { // someone is watching
            letRise();
        }
    }

private:
    void addSpace() {
        // The animation is no part of the view, so a scene saved during it keeps the user's setting.
        const auto maker = [lift = LiftMaker(), share = share_](Showing showing, const Page& page,
                                                                const std::stop_token& stop) mutable {
            showing.view.settings[riseKey] = riseOf(showing.view) * share->load();
            return lift(showing, page, stop);
        };
        space_ = new SpaceWidget(session(), maker, cameraKey);
        space_->setToolTip(tr("Drag to turn."));
        addFigure(space_, tr("Feature space"));

        rising_.setObjectName("rising");
        rising_.setStartValue(0.0);
        rising_.setEndValue(1.0);
        rising_.setDuration(1100);
        rising_.setEasingCurve(QEasingCurve::InOutCubic);
        connect(&rising_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
            *share_ = value.toDouble();
            space_->refresh();
        });
    }

    void addRoutes() {
        auto* cards = new CardColumnWidget(session(), [routes =
                                                           Routes()](const Showing& showing, const Page& page,
                                                                     const std::stop_token& stop) mutable {
            auto column = std::make_shared<CardColumn>();
            column->stack = {routes.cards(showing, stop), Card::noPhase, page.size.width() - 2, page.theme};
            column->lit = showing.hovered;
            return column;
        });
        connect(cards, &FigureWidget::figureChanged, this, [cards] {
            cards->setMinimumHeight(
                qRound(dynamic_cast<const CardColumn&>(*cards->figure()).stack.size().height()));
        });
        routes_ = new QScrollArea;
        routes_->setWidgetResizable(true);
        routes_->setVerticalScrollBarPolicy(
            Qt::ScrollBarAlwaysOn); // one that came and went would rewrap the cards
        routes_->setWidget(cards);
        addFigure(cards, tr("Two routes, one answer"), routes_);
    }

    void addControls() {
        QBoxLayout& row = addRow();
        QLabel* label = plainLabel(tr("Flat ↔ lifted"), "soft");
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setObjectName(riseKey);
        slider->setAccessibleName(label->text());
        slider->setFocusPolicy(Qt::TabFocus);
        connect(slider, &QSlider::valueChanged, this,
                [this](int percent) { session().setSetting(riseKey, percent / 100.0); });
        row.addWidget(label);
        row.addWidget(slider, 1);

        QPushButton& edge = addButton(tr("Edge on"), [this] { lookAlongPlane(); });
        edge.setToolTip(tr("Look along the separating plane."));
        connect(space_, &FigureWidget::figureChanged, this,
                [this, &edge] { edge.setEnabled(edgeOn().has_value()); });
        QPushButton& setUp =
            addSetUp(tr("Use (xᵀz)²"),
                     {{"kernel", std::string("poly")}, {"degree", 2.0}, {"coef0", 0.0}, {"gamma", 1.0}});

        follow([this, label, slider, &edge, &setUp](const Showing& showing) {
            const bool routes = choiceOf(showing) == LiftChoice::Routes;
            routes_->setVisible(routes);
            for (QWidget* widget : std::initializer_list<QWidget*>{space_, label, slider, &edge}) {
                widget->setVisible(!routes);
            }
            const std::optional<ShownMachine> shown = ShownMachine::of(showing);
            const bool listable = shown && shown->kernel().isPolynomial() && isInnerProduct(shown->kernel());
            setUp.setVisible(shown && shown->problem().inPlane() && !hasSquareKernel(showing) &&
                             !(routes && listable));
            const QSignalBlocker quiet(slider);
            slider->setValue(qRound(100 * riseOf(showing.view)));
        });
    }

    std::optional<Camera> edgeOn() const {
        const auto* figure = dynamic_cast<const LiftFigure*>(space_->figure().get());
        return figure ? figure->edgeOn() : std::nullopt;
    }

    void lookAlongPlane() {
        if (const std::optional<Camera> camera = edgeOn()) {
            View view = session().view();
            camera->store(view, cameraKey);
            view.settings.erase(riseKey);
            session().setView(view);
        }
    }

    void letRise() {
        rising_.stop();
        *share_ = 0;
        rising_.start();
    }

    SpaceWidget* space_ = nullptr;
    QScrollArea* routes_ = nullptr;
    QVariantAnimation rising_{this};
    std::shared_ptr<std::atomic<double>> share_ = std::make_shared<std::atomic<double>>(1); ///< Of the rise.
};

} // namespace

ModelView liftView() {
    return {"lift", LiftPanel::tr("Feature space"), [] { return FigureMaker(LiftMaker()); },
            [](Session& session) { return new LiftPanel(session); }};
}

} // namespace halfplane
