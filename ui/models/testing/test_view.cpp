#include "ui/models/testing/test_view.h"

#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/models/testing/confusion_figure.h"
#include "ui/models/testing/map_panel.h"
#include "ui/models/testing/roc_figure.h"
#include "ui/models/testing/roc_widget.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QtMath>

#include "ui/models/testing/fit_figure.h"
#include "ui/report/judgement.h"
#include <algorithm>

namespace halfplane {
namespace {

/// Saved scenes hold these numbers.
enum TestPage { ConfusionPage, MapPage, RocPage, FitPage, PageCount };

constexpr const char* pageKey = "test.page";
constexpr int usualTestPercent = 30;

/// In the order of the switch.
std::vector<TestPage> pagesOf(const Frame& frame) {
    std::vector pages{frame.fits() ? FitPage : ConfusionPage};
    if (hasTwoClasses(frame)) {
        pages.push_back(RocPage);
    }
    if (frame.answer != Answer::Inside && presenterOf(frame).words.optionGrid(frame)) {
        pages.push_back(MapPage);
    }
    return pages;
}

TestPage chosenPage(const std::vector<TestPage>& pages, const View& view) {
    const auto chosen = static_cast<TestPage>(view.choice(pageKey, PageCount));
    return std::ranges::count(pages, chosen) > 0 ? chosen : pages.front();
}

std::shared_ptr<const Figure> confusionFigure(const Showing& showing, const Page& page,
                                              const std::stop_token& /*stop*/) {
    return std::make_shared<ConfusionFigure>(showing, page);
}

std::shared_ptr<const Figure> fitFigure(const Showing& showing, const Page& page,
                                        const std::stop_token& /*stop*/) {
    return std::make_shared<FitFigure>(*showing.frame, page);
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
    const std::vector<TestPage> pages = pagesOf(*showing.frame);
    const TestPage chosen = chosenPage(pages, showing.view);
    if (chosen == RocPage) {
        return std::make_shared<RocFigure>(showing, page);
    }
    const auto scoresFigure = showing.frame->fits() ? fitFigure : confusionFigure;
    if (showing.view.settings.contains(pageKey) || pages.back() != MapPage) {
        return (chosen == MapPage ? filledMapFigure : scoresFigure)(showing, page, stop);
    }
    const double gap = 24 * page.theme.scale;
    auto pair = std::make_shared<FigurePair>();
    pair->offset = page.size.width() > page.size.height() ? QPointF((page.size.width() + gap) / 2, 0)
                                                          : QPointF(0, (page.size.height() + gap) / 2);
    Page half = page;
    half.size -= QSizeF(pair->offset.x(), pair->offset.y());
    pair->first = scoresFigure(showing, half, stop);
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
        pages_->addWidget(roc_);
        auto* fit = new FigureWidget(session, fitFigure);
        fit->setObjectName("fit");
        fit->setAccessibleName(tr("Predicted against actual"));
        pages_->addWidget(fit);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 10, 12, 10);
        column->setSpacing(8);
        column->addWidget(switch_);
        column->addWidget(pages_, 1);
        column->addWidget(makeOffer());
        column->addWidget(makeThresholdRow());

        connect(switch_, &Segmented::chosen, this,
                [this](int index) { session_.setSetting(pageKey, offered_.at(index)); });
        connect(&session, &Session::viewChanged, this, &TestPanel::refresh);
        connect(&session.player(), &Player::frameChanged, this, &TestPanel::refresh);
        refresh();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        // So that an export shows the page that is on screen.
        session_.setSetting(pageKey, session_.view().choice(pageKey, PageCount));
    }

private:
    QWidget* makeOffer() {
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

        return offer_;
    }

    QWidget* makeConfusionPage() {
        auto* matrices = new FigureWidget(session_, confusionFigure);
        matrices->setObjectName("confusion");
        matrices->setMaximumWidth(qRound(700 * currentTheme().scale));
        matrices->setAccessibleName(tr("Confusion matrices"));
        connect(matrices, &FigureWidget::figureChanged, matrices, [matrices] {
            matrices->setMinimumHeight(
                qCeil(static_cast<const ConfusionFigure&>(*matrices->figure()).leastHeight()));
        });
        auto* scroller = new QScrollArea;
        scroller->setWidget(matrices);
        scroller->setWidgetResizable(true);
        scroller->setAlignment(Qt::AlignHCenter);
        scroller->setFocusPolicy(Qt::TabFocus);
        return scroller;
    }

    QWidget* makeThresholdRow() {
        connect(reset_, &QPushButton::clicked, this, [this] { roc_->setThreshold({}); });
        thresholdNote_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout(thresholdRow_);
        row->setContentsMargins({});
        row->addWidget(thresholdNote_, 1);
        row->addWidget(reset_);
        return thresholdRow_;
    }

    void refresh() {
        const Frame& frame = *session_.player().frame();
        if (std::vector<TestPage> pages = pagesOf(frame); pages != offered_) {
            offered_ = std::move(pages);
            const QStringList titles{tr("Confusion"), frame.fits() ? tr("R² map") : tr("Accuracy map"),
                                     tr("ROC"), tr("Scores")};
            QStringList labels;
            for (const TestPage each : offered_) {
                labels << titles[each];
            }
            switch_->setLabels(labels);
        }
        const TestPage page = chosenPage(offered_, session_.view());
        switch_->setVisible(offered_.size() > 1);
        switch_->setCurrent(static_cast<int>(std::ranges::find(offered_, page) - offered_.begin()));
        pages_->setCurrentIndex(page);

        const bool moved = shownRule(session_.showing()) != frame.rule;
        thresholdRow_->setVisible(page == RocPage || (page == ConfusionPage && moved));
        thresholdNote_->setText(moved ? tr("The threshold has been moved.")
                                      : tr("Drag the dot along the curve."));
        reset_->setEnabled(moved);
        // With one point a class, there is none to spare.
        const Problem& problem = *frame.problem;
        offer_->setVisible(page == offered_.front() && problem.learnable() && problem.heldOut.size() == 0 &&
                           problem.training.size() > (frame.fits() ? 2 : problem.classCount()));
    }

    Session& session_;
    Segmented* switch_ = new Segmented;
    std::vector<TestPage> offered_;
    QStackedWidget* pages_ = new QStackedWidget;
    QWidget* offer_ = new QWidget;
    RocWidget* roc_ = new RocWidget(session_);
    QWidget* thresholdRow_ = new QWidget;
    QLabel* thresholdNote_ = plainLabel({}, "soft");
    QPushButton* reset_ = plainButton(tr("Reset threshold"), "remedy", tr("Back to the model's own"));
};

} // namespace

ModelView testView() {
    return {"test",
            QCoreApplication::translate("TestPanel", "Test"),
            [] { return FigureMaker(testFigure); },
            [](Session& session) { return new TestPanel(session); },
            false,
            [](const Frame& frame) { return frame.answer != Answer::Inside; }};
}

} // namespace halfplane
