#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/latex.h"
#include "ui/models/registry.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/points_model.h"
#include "ui/window/details/points_table.h"
#include "ui/window/details/step_panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSplitter>
#include <QTableView>

using namespace halfplane;
using testing::moveMouse;

namespace {

/// Li Hang's example 2.1, which ends after seven updates at w = (1, 1), b = −3.
Scene liHang() {
    return testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "perceptron",
                            {{"eta", 1.0}, {"order", "cyclic"}, {"on-line", "mistake"}, {"start", "zero"}});
}

/// The same, with a held-out point that the final line gets wrong.
Scene liHangWithATestPoint() {
    Scene scene = liHang();
    scene.editPoints() << Row{{0, 0}, 1, true};
    return scene;
}

// The table's columns with two inputs.
constexpr int numberColumn = 0;
constexpr int xColumn = 1;
constexpr int yColumn = 2;
constexpr int classColumn = 3;
constexpr int predictionColumn = 4;
constexpr int outputColumn = 5;

/// One panel on its own, showing a session.
template <class Panel>
struct Shown {
    explicit Shown(const Scene& scene, Position position = {Position::end}) : session(scene), panel(session) {
        session.player().setPhaseCount(static_cast<int>(presenterOf(scene.model).explainer.phases().size()));
        session.player().seek(position);
        panel.resize(380, 260);
        panel.show();
        settle();
    }

    template <class Child>
    Child& child(const QString& name = {}) {
        return *panel.template findChild<Child*>(name);
    }

    void settle() {
        const auto calm = [](const auto* part) { return !part || part->settled(); };
        const auto done = [&] {
            return session.player().settled() && calm(panel.template findChild<CardView*>()) &&
                   calm(panel.template findChild<PointsModel*>()) && calm(qobject_cast<ChartPanel*>(&panel));
        };
        QVERIFY(QTest::qWaitFor(done, 60'000));
    }

    Session session;
    Panel panel;
};

struct ShownTable : Shown<PointsTable> {
    using Shown::Shown;

    QTableView& view = panel.view();
    PointsModel& model = panel.model();
    QAbstractItemModelTester tester{&model};

    QPoint centre(int row, int column) const { return view.visualRect(model.index(row, column)).center(); }
    const QList<Row>& points() const { return session.scene().data.points; }

    QString column(int index) const {
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row) {
            cells << model.index(row, index).data().toString();
        }
        return cells.join(' ');
    }

    void click(int row, int column, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, centre(row, column));
    }

    void sortBy(int column) {
        const QHeaderView* header = view.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 8});
        settle();
    }

    template <class Editor>
    Editor* edit(int row, int column) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        click(row, column);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, centre(row, column));
        return view.findChild<Editor*>();
    }

    void finishEdit(QWidget* editor, const QString& keys) {
        QTest::keyClicks(editor, keys);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
        settle();
    }
};

QPoint firstSubjectIn(const CardView& cards) {
    for (int y = 0; y < cards.viewport()->height(); y += 4) {
        for (int x = 0; x < cards.viewport()->width(); x += 4) {
            if (cards.stack().subjectAt(QPointF(x, y + cards.verticalScrollBar()->value()))) {
                return {x, y};
            }
        }
    }
    return {};
}

} // namespace

class DetailPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::light()); }

    void choosingAPhaseSeeksAndScrolls() {
        Shown<StepPanel> shown(liHang(), {0});
        const auto& phases = shown.child<Segmented>();
        const auto& cards = shown.child<CardView>();
        const int last =
            static_cast<int>(presenterOf(shown.session.scene().model).explainer.phases().size()) - 1;
        QCOMPARE(phases.current(), -1);
        QTest::mouseClick(phases.button(0), Qt::LeftButton);
        shown.settle();
        QCOMPARE(shown.session.player().position(), (Position{1, last}));
        const int top = cards.verticalScrollBar()->value();
        QTest::mouseClick(phases.button(last), Qt::LeftButton);
        shown.settle();
        QCOMPARE(cards.stack().phase(), last);
        QVERIFY(cards.verticalScrollBar()->value() > top);
    }

    void cardsShareHoverAndSelection() {
        Shown<StepPanel> shown(liHang(), {2});
        auto& cards = shown.child<CardView>();
        const QPoint place = firstSubjectIn(cards);
        const QImage plain = cards.grab().toImage();
        shown.session.hover(Subject::point(2));
        QVERIFY(cards.grab().toImage() != plain);
        shown.session.hover({});
        moveMouse(*cards.viewport(), place);
        QCOMPARE(shown.session.hovered(), Subject::point(2)); // the second update corrects x₃
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, place);
        QCOMPARE(shown.session.view().selected, Subject::point(2));
        shown.panel.hide();
        QCOMPARE(shown.session.hovered(), Subject{});
    }

    void copiesACardAsLatex() {
        Shown<StepPanel> shown(liHang(), {2});
        auto& cards = shown.child<CardView>();
        cards.verticalScrollBar()->setValue(0);
        QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 20}, {});
        QApplication::sendEvent(cards.viewport(), &event);
        auto& menu = shown.child<QMenu>();
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions().constFirst()).center());
        QCOMPARE(QApplication::clipboard()->text(), toLatex(cards.stack().card(0)));
    }

    void hiddenCardsWaitAndAnEmptySceneHasNone() {
        Shown<StepPanel> shown(liHang(), {1});
        const auto& cards = shown.child<CardView>();
        shown.panel.hide();
        shown.session.document().edit("Clear", [](Scene& scene) { scene.editPoints().clear(); });
        shown.settle();
        QVERIFY(cards.stack().count() > 0);
        shown.panel.show();
        shown.settle();
        QCOMPARE(cards.stack().count(), 0);
        QVERIFY(!shown.child<Segmented>().isVisible());
    }

    void chartSeeksWithoutRedrawing() {
        Shown<ChartPanel> shown(liHang());
        const QRectF plot = shown.panel.chart()->plotArea();
        QTest::mouseClick(&shown.panel, Qt::LeftButton, {},
                          QPointF(plot.left() + plot.width() * 3 / 7, plot.center().y()).toPoint());
        QSignalSpy moved(&shown.session.player(), &Player::frameChanged);
        QVERIFY(moved.wait());
        QCOMPARE(shown.session.player().frame()->step, 3);
        QVERIFY(shown.panel.settled());
    }

    void chartKeepsItsChoicesInTheView() {
        Shown<ChartPanel> shown(liHangWithATestPoint());
        auto& log = shown.child<QCheckBox>();
        QTest::mouseClick(&log, Qt::LeftButton, {}, log.rect().center());
        shown.settle();
        QCOMPARE(shown.session.view().setting("perceptron.chart.log", 0), 1);
        QCOMPARE(shown.panel.chart()->leftScale().ticks().back().label, "10¹");
        QTest::mouseClick(shown.child<Segmented>().button(1), Qt::LeftButton);
        shown.settle();
        QCOMPARE(shown.panel.chart()->reading(*shown.panel.chart()->sampleAt(1000)),
                 (QStringList{"step: 7", "training error: 0%", "test error: 100%"}));
    }

    void tableShowsAndSortsTheModelsValues() {
        ShownTable table(liHangWithATestPoint());
        QCOMPARE(table.column(predictionColumn), "1 1 0 0");
        QCOMPARE(table.column(outputColumn), "3 4 −1 −3");
        QVERIFY(table.model.index(3, 0).data(PointsModel::heldOutRole).toBool());
        QVERIFY(table.model.index(3, 0).data(PointsModel::misclassifiedRole).toBool());
        QVERIFY(!table.model.index(2, 0).data(PointsModel::misclassifiedRole).toBool());
        table.click(0, 0);
        table.sortBy(outputColumn);
        QCOMPARE(table.column(numberColumn), "4 3 1 2");
        QVERIFY(table.view.selectionModel()->isRowSelected(2));
        table.sortBy(outputColumn);
        QCOMPARE(table.column(numberColumn), "2 1 3 4");
    }

    void tableEditsAreCheckedAndUndoable() {
        ShownTable table(liHang());
        table.sortBy(xColumn);
        table.finishEdit(table.edit<QLineEdit>(0, xColumn), "7.25");
        QCOMPARE(table.points()[2].values[0], 7.25);
        QCOMPARE(table.column(xColumn), "3 4 7.25");
        for (const char* bad : {"seven", "nan", "1e16"}) {
            table.finishEdit(table.edit<QLineEdit>(0, yColumn), bad);
            QVERIFY(table.child<QLabel>("warning").isVisible());
            QVERIFY(table.child<QLabel>("warning").text().contains(bad));
        }
        QTest::keyClick(table.edit<QComboBox>(0, classColumn), Qt::Key_Up);
        QCOMPARE(table.points()[0].label, 0);
        QCOMPARE(table.session.document().undoStack().count(), 2);
        table.session.document().undoStack().setIndex(0);
        QVERIFY(table.session.scene() == liHang());
    }

    void manyInputsComeLastAndCategoriesGoByName() {
        Scene scene;
        scene.load({DatasetId::Watermelon3});
        ShownTable table(scene);
        table.panel.resize(1000, 400);
        const int colour = table.model.columnOf({PointsModel::Input, 0});
        const int sugar = table.model.columnOf({PointsModel::Input, 7});
        QCOMPARE(table.model.columnOf({PointsModel::Class}), 1);
        QCOMPARE(sugar, table.model.columnCount() - 1);
        QCOMPARE(table.model.headerData(colour, Qt::Horizontal), "colour");
        QVERIFY(
            table.model.headerData(sugar, Qt::Horizontal, Qt::ToolTipRole).toString().contains("x₁₉: sugar"));
        QVERIFY(table.column(colour).startsWith("green dark dark green light")); // table 4.3 of the book

        QTest::keyClick(table.edit<QComboBox>(0, colour), Qt::Key_Down);
        table.settle();
        QVERIFY(table.column(colour).startsWith("dark dark dark green light"));
        table.finishEdit(table.edit<QLineEdit>(0, sugar), "0.25");
        const Matrix inputs = table.session.scene().data.inputs();
        QCOMPARE(inputs(0, 0), 0);
        QCOMPARE(inputs(0, 1), 1);
        QCOMPARE(inputs(0, 17), 0.697);
        QCOMPARE(inputs(0, 18), 0.25);

        table.sortBy(colour);
        QVERIFY(table.column(colour).endsWith("light light"));
    }

    void theLastOfHundredsOfColumnsCanBeReadAndEdited() {
        constexpr int width = 784;
        Dataset data;
        data.schema = Schema(width);
        data.columns.resize(width);
        std::iota(data.columns.begin(), data.columns.end(), 0);
        for (const int label : {0, 1}) {
            data.points << Row{Values(std::vector<double>(width, 123456 * label)), label};
        }
        Scene scene;
        scene.load("wide", data);
        ShownTable table(scene);
        const int last = table.model.columnCount() - 1;
        QCOMPARE(table.model.headerData(last, Qt::Horizontal), "x₇₈₄");
        table.click(1, 0);
        QTest::keyClick(&table.view, Qt::Key_End);
        QTRY_VERIFY(table.view.viewport()->rect().contains(table.centre(1, last)));
        QVERIFY(table.view.columnWidth(last) >=
                static_cast<QAbstractItemView&>(table.view).sizeHintForColumn(last));
        table.finishEdit(table.edit<QLineEdit>(1, last), "5");
        QCOMPARE(table.points()[1].values[width - 1], 5);
        QCOMPARE(table.points()[1].values[width - 2], 123456);
    }

    void deleteRemovesTheChosenPointsEvenIfTheirRanksChange() {
        ShownTable table(liHang());
        table.sortBy(outputColumn);
        table.click(0, 0);
        table.click(1, 0, Qt::ControlModifier);
        table.session.player().seek({0});
        table.settle();
        QTest::keyClick(&table.view, Qt::Key_Delete);
        table.settle();
        QCOMPARE(table.column(xColumn), "4");
        table.session.document().undoStack().undo();
        table.settle();
        QCOMPARE(table.model.rowCount(), 3);
    }

    void aLargeTableIsLinkedWithThePlot() {
        Scene scene = liHang();
        scene.load({DatasetId::Blobs, maxPoints});
        ShownTable table(scene, {1});
        moveMouse(*table.view.viewport(), table.centre(2, 1));
        QCOMPARE(table.session.hovered(), Subject::point(2));
        table.click(1, 1);
        QCOMPARE(table.session.view().selected, Subject::point(1));
        table.session.select(Subject::point(90'000));
        QVERIFY(table.view.selectionModel()->isRowSelected(90'000));
        QVERIFY(table.view.viewport()->rect().contains(table.centre(90'000, 1)));
        QVERIFY(table.view.columnWidth(numberColumn) >=
                static_cast<QAbstractItemView&>(table.view).sizeHintForColumn(numberColumn));

        table.panel.hide();
        const QSignalSpy refreshed(&table.model, &PointsModel::refreshed);
        table.session.player().step();
        QTRY_VERIFY(table.session.player().settled());
        QVERIFY(!table.model.settled() && refreshed.isEmpty());
    }

    void theNetworkCanBeDraggedAwayForTheCards() {
        Shown<StepPanel> shown(testing::sceneOf({{{0, 0}, 0}, {{1, 1}, 1}}, "bp", {}), {1});
        shown.panel.resize(380, 480); // high enough for the network to appear
        QTRY_VERIFY(shown.child<CardView>().height() < 300 && shown.child<QSplitter>().sizes().at(0) > 100);
        const int before = shown.child<CardView>().height();
        QSplitterHandle* handle = shown.child<QSplitter>().handle(1);
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, {100, -400});
        QTest::mouseRelease(handle, Qt::LeftButton);
        QTRY_VERIFY(shown.child<CardView>().height() > before + 100);
    }
};

HALFPLANE_TEST(DetailPanelsTest);
#include "detail_panels_test.moc"
