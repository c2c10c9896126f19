#include "ui/models/testing/test_view.h"

#include "ui/models/registry.h"
#include "ui/models/testing/confusion_figure.h"
#include "ui/models/testing/map_panel.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>

namespace halfplane {
namespace {

enum TestPage { ConfusionPage, MapPage, BothPages };

constexpr const char* pageKey = "test.page";
constexpr int usualTestPercent = 30;

TestPage chosenPage(const Frame& frame, const View& view, TestPage otherwise) {
    return presenterOf(frame).words.optionGrid(frame)
               ? static_cast<TestPage>(view.choice(pageKey, 2, otherwise))
               : ConfusionPage;
}

std::shared_ptr<const Figure> confusionFigure(const Showing& showing, const Page& page,
                                              const std::stop_token& /*stop*/) {
    return std::make_shared<ConfusionFigure>(*showing.frame, page);
}

std::shared_ptr<const Figure> filledMapFigure(const Showing& showing, const Page& page,
                                              const std::stop_token& stop) {
    const Presenter& presenter = presenterOf(*showing.frame);
    AccuracyMap map(*showing.frame, presenter.kind, *presenter.words.optionGrid(*showing.frame));
    while (map.hasWorkLeft()) {
        const std::optional<ValidationScore> score = map.scoreNextCell(stop);
        if (!score) {
            return nullptr;
        }
        map.add(*score);
    }
    return std::make_shared<MapFigure>(std::move(map), showing.frame, page);
}

struct FigurePair : Figure {
    std::shared_ptr<const Figure> first;
    std::shared_ptr<const Figure> second;
    QPointF offset; ///< Of the second.

    void paint(QPainter& painter) const override {
        first->paint(painter);
        painter.translate(offset);
        second->paint(painter);
        painter.translate(-offset);
    }
};

std::shared_ptr<const Figure> testFigure(const Showing& showing, const Page& page,
                                         const std::stop_token& stop) {
    if (const TestPage chosen = chosenPage(*showing.frame, showing.view, BothPages); chosen != BothPages) {
        return (chosen == MapPage ? filledMapFigure : confusionFigure)(showing, page, stop);
    }
    const double gap = 24 * page.theme.scale;
    auto pair = std::make_shared<FigurePair>();
    pair->offset = page.size.width() > page.size.height() ? QPointF((page.size.width() + gap) / 2, 0)
                                                          : QPointF(0, (page.size.height() + gap) / 2);
    Page half = page;
    half.size -= QSizeF(pair->offset.x(), pair->offset.y());
    pair->first = confusionFigure(showing, half, stop);
    pair->second = filledMapFigure(showing, half, stop);
    return pair->second ? pair : nullptr;
}

class TestPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(TestPanel)

public:
    explicit TestPanel(Session& session) : session_(session) {
        setObjectName("card");
        switch_->setAccessibleName(tr("Kind of test"));
        pages_->addWidget(makeConfusionPage());
        pages_->addWidget(new MapPanel(session));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 10, 12, 10);
        column->setSpacing(8);
        column->addWidget(switch_);
        column->addWidget(pages_, 1);

        connect(switch_, &Segmented::chosen, this, [this](int page) { session_.setSetting(pageKey, page); });
        connect(&session, &Session::viewChanged, this, &TestPanel::refresh);
        connect(&session.player(), &Player::frameChanged, this, &TestPanel::refresh);
        refresh();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        // So that an export shows the page that is on screen.
        session_.setSetting(pageKey, session_.view().choice(pageKey, 2));
    }

private:
    QWidget* makeConfusionPage() {
        QLabel* reason = plainLabel(tr("A fair test needs points that the model never saw."), "soft");
        reason->setWordWrap(true);
        QPushButton* holdOut = plainButton(tr("Hold out %1%").arg(usualTestPercent), "remedy");
        connect(holdOut, &QPushButton::clicked, this, [this] {
            session_.document().edit(tr("Hold out points"),
                                     [](Scene& scene) { scene.setTestFraction(usualTestPercent / 100.0); });
        });
        auto* row = new QHBoxLayout(offer_);
        row->setContentsMargins({});
        row->addWidget(reason, 1);
        row->addWidget(holdOut);

        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        auto* matrices = new FigureWidget(session_, confusionFigure);
        matrices->setObjectName("confusion");
        matrices->setAccessibleName(tr("Confusion matrices"));
        column->addWidget(matrices, 1);
        column->addWidget(offer_);
        return page;
    }

    void refresh() {
        const Frame& frame = *session_.player().frame();
        const TestPage page = chosenPage(frame, session_.view(), ConfusionPage);
        switch_->setVisible(presenterOf(frame).words.optionGrid(frame).has_value());
        switch_->setCurrent(page);
        pages_->setCurrentIndex(page);
        // With one point a class, there is none to spare.
        const Problem& problem = *frame.problem;
        offer_->setVisible(problem.learnable() && problem.heldOut.size() == 0 &&
                           problem.training.size() > problem.classCount());
    }

    Session& session_;
    Segmented* switch_ = new Segmented({tr("Confusion"), tr("Accuracy map")});
    QStackedWidget* pages_ = new QStackedWidget;
    QWidget* offer_ = new QWidget;
};

} // namespace

ModelView testView() {
    return {"test", QCoreApplication::translate("TestPanel", "Test"), [] { return FigureMaker(testFigure); },
            [](Session& session) { return new TestPanel(session); }};
}

} // namespace halfplane
