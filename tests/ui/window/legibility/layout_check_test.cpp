#include "tests/support/test.h"
#include "tests/ui/window/legibility/layout_check.h"
#include "ui/explain/typesetting/formula_box.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace halfplane {
namespace {

/// Fills a window: soundly if `room` is 1, and with a fault if it is a small share of that.
using Planter = std::function<void(QWidget& window, double room)>;

constexpr auto longText = "Support vector machine";

class Canvas : public QWidget {
public:
    Canvas(QWidget& parent, std::function<void(QPainter&)> paint)
        : QWidget(&parent), paint_(std::move(paint)) {
        setGeometry(10, 10, 300, 100);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paint_(painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

Planter narrowed(const std::function<QWidget*(QWidget*)>& make) {
    return [=](QWidget& window, double room) { make(&window)->setGeometry(10, 10, qRound(300 * room), 60); };
}

Planter painted(const std::function<void(QPainter&, double room)>& paint) {
    return [=](QWidget& window, double room) {
        new Canvas(window, [=](QPainter& painter) { paint(painter, room); });
    };
}

Planter elided(const QString& text) {
    return painted([=](QPainter& painter, double room) {
        painter.drawText(0, 30, painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(300 * room)));
    });
}

void paintFormula(QPainter& painter, QPointF corner) {
    FormulaBox(tex(u"\\hat{y}_j = f(\\beta_j - \\theta_j)"), 15).paint(painter, corner, Qt::black);
}

} // namespace

/// The walks through the window prove something only if these faults would fail them.
class LayoutCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aPlantedFaultIsFound_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<Planter>("plant");
        const auto row = [](const char* name, const QString& fault, const Planter& plant) {
            QTest::newRow(name) << fault << plant;
        };
        row("beyond the parent", "is cut by its parent", [](QWidget& window, double room) {
            (new QWidget(&window))->setGeometry(qRound(400 * (1 - room)), 10, 200, 30);
        });
        row("siblings", "overlaps", [](QWidget& window, double room) {
            (new QWidget(&window))->setGeometry(0, 0, 100, 30);
            (new QWidget(&window))->setGeometry(qRound(100 * room), 0, 100, 30);
        });
        row("label", "too small", narrowed([](QWidget* window) { return new QLabel(longText, window); }));
        row("wrapped label", "too small", narrowed([](QWidget* window) {
                auto* label = new QLabel(QString("%1 %1").arg(longText), window);
                label->setWordWrap(true);
                return label;
            }));
        row("button", "too small",
            narrowed([](QWidget* window) { return new QPushButton(longText, window); }));
        row("field", "cuts", narrowed([](QWidget* window) { return new QLineEdit(longText, window); }));
        row("combo box", "cuts", narrowed([](QWidget* window) {
                auto* list = new QComboBox(window);
                list->addItem(longText);
                return list;
            }));
        row("header", "too narrow a column", [](QWidget& window, double room) {
            auto* table = new QTableWidget(0, 1, &window);
            table->setHorizontalHeaderLabels({longText});
            table->setColumnWidth(0, qRound(300 * room));
            table->setGeometry(0, 0, 380, 100);
        });
        row("scrolling", "scrolls sideways", narrowed([](QWidget* window) {
                auto* area = new QScrollArea(window);
                area->setWidget(new QWidget);
                area->widget()->setFixedSize(200, 500);
                return area;
            }));
        row("elided", "elides", elided(QString("%1, Open…").arg(longText)));
        row("elided Chinese", "elides", elided("支持向量机的对偶问题"));
        row("text beyond its widget", "cuts", painted([](QPainter& painter, double room) {
                painter.drawText(QPointF(300 * (1 - room), 30), longText);
            }));
        row("text beyond its box", "cuts", painted([](QPainter& painter, double room) {
                painter.drawText(QRectF(0, 0, 300 * room, 30), Qt::TextSingleLine, longText);
            }));
        row("text over text", "paints “two” over “one”", painted([](QPainter& painter, double room) {
                painter.drawText(QPointF(0, 30), "one");
                painter.drawText(QPointF(0, 30 + 20 * room), "two");
            }));
        row("formula beyond its widget", "cuts a formula",
            painted([](QPainter& painter, double room) { paintFormula(painter, {300 * (1 - room), 0}); }));
        row("formula over formula", "paints a formula over a formula",
            painted([](QPainter& painter, double room) {
                paintFormula(painter, {});
                paintFormula(painter, {0, 30 * room});
            }));
    }

    void aPlantedFaultIsFound() {
        QFETCH(const QString, fault);
        QFETCH(const Planter, plant);
        const auto faultsWith = [&](double room) {
            QWidget window;
            window.resize(400, 200);
            plant(window, room);
            window.show();
            QCoreApplication::processEvents();
            return testing::layoutFaults(window).join('\n');
        };
        QCOMPARE(faultsWith(1), "");
        const QString found = faultsWith(0.18);
        QVERIFY2(found.contains(fault), qPrintable(found));
    }
};

HALFPLANE_TEST(LayoutCheckTest);

} // namespace halfplane

#include "layout_check_test.moc"
