#include "tests/support/test.h"
#include "ui/figures/cards/card_stack.h"

#include <QImage>
#include <QPainter>

using namespace halfplane;

namespace {

std::vector<Card> cardsOf(int count) {
    std::vector<Card> cards;
    cards.reserve(count);
    for (int index = 0; index < count; ++index) {
        cards.push_back({"Title", "6.1", index, {tex(u"wwww = 1").about(Subject::point(index))}});
    }
    return cards;
}

QImage pictureOf(const CardStack& stack, Subject lit = {}) {
    QImage image(stack.size().toSize() + QSize(60, 0), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    stack.paint(painter, image.rect(), lit);
    return image;
}

int darkestIn(const QImage& image, const QRectF& area) {
    const QImage grey = image.copy(area.toRect()).convertToFormat(QImage::Format_Grayscale8);
    int darkest = 255;
    for (int y = 0; y < grey.height(); ++y) {
        darkest = std::min<int>(
            darkest, *std::min_element(grey.constScanLine(y), grey.constScanLine(y) + grey.width()));
    }
    return darkest;
}

} // namespace

class CardStackTest : public QObject {
    Q_OBJECT

private slots:
    void marksThePhaseAndFadesWhatIsToCome() {
        const Theme theme = Theme::light();
        const CardStack stack(cardsOf(3), 1, 300, theme);
        const QImage image = pictureOf(stack);
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(image.pixelColor(0, qRound(stack.rect(index).center().y())) == theme.accent, index == 1);
            QCOMPARE(darkestIn(image, stack.rect(index).adjusted(4, 4, -4, -4)) > 128, index == 2);
        }
    }

    void lightsAndFindsSubjects() {
        const CardStack stack(cardsOf(3), Card::noPhase, 300, Theme::light());
        QCOMPARE(stack.subjectAt(stack.rect(2).bottomLeft() + QPointF(30, -18)), Subject::point(2));
        QCOMPARE(stack.subjectAt(stack.rect(2).bottomRight() - QPointF(30, 18)), Subject{});
        const QImage plain = pictureOf(stack);
        const QImage lit = pictureOf(stack, Subject::point(1));
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(plain.copy(stack.rect(index).toRect()) != lit.copy(stack.rect(index).toRect()),
                     index == 1);
        }
    }

    void aDiagramStandsBesideWhereThereIsRoom() {
        QRectF painted;
        const Diagram diagram{{120, 100},
                              [&painted](QPainter&, const QRectF& rect, const Theme&) { painted = rect; }};
        const std::vector<Card> cards{{"Clip", {}, 0, {tex(u"L = 0"), diagram}}};
        const CardStack wide(cards, 0, 400, Theme::light());
        const CardStack narrow(cards, 0, 240, Theme::light());
        QVERIFY(wide.size().height() < narrow.size().height());
        pictureOf(wide);
        QVERIFY(painted.left() > 200 && wide.rect(0).contains(painted));
        pictureOf(narrow);
        QCOMPARE(painted.center().x(), 120);
    }

    void aWideTableStaysInsideItsCard() {
        const Formula name = words("a class with a very long name indeed");
        const CardTable table{{name, name, tex(u"x")},
                              {{number(-1.23e-9), name}, {name, name, number(1.0 / 3, 12)}}};
        const CardStack stack({{"Table", {}, Card::noPhase, {table}}}, 0, 260, Theme::light());
        const QImage image = pictureOf(stack);
        QVERIFY(darkestIn(image, {200, 20, 50, stack.size().height() - 30}) < 128);
        QVERIFY(darkestIn(image, {252, 0, 60, stack.size().height()}) > 200);
    }

    void aPageShowsEveryCardInColumnsThatSuitIt() {
        for (const QSize size : {QSize(1600, 400), QSize(400, 900)}) {
            const auto figure = cardsFigure(cardsOf(12), 0, {size});
            std::map<int, int> leftEdges;
            for (int x = size.width() - 1; x >= 0; x -= 8) {
                for (int y = 0; y < size.height(); y += 6) {
                    if (const Subject subject = figure->subjectAt(QPointF(x, y))) {
                        leftEdges[subject.index] = x;
                    }
                }
            }
            QCOMPARE(leftEdges.size(), 12);
            QCOMPARE(leftEdges[11] > leftEdges[0], size.width() > size.height());
        }
    }
};

HALFPLANE_TEST(CardStackTest);
#include "card_stack_test.moc"
