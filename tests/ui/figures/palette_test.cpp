#include "tests/support/test.h"
#include "ui/figures/markers.h"

#include <QImage>
#include <QPainter>
#include <QVector3D>

using namespace halfplane;

namespace {

using Rows = std::array<QVector3D, 3>;

struct Vision {
    const char* name;
    Rows matrix; ///< Of linear RGB.
};

/// Machado, Oliveira and Fernandes (2009), at full severity.
const std::array<Vision, 4> visions{{
    {"full colour", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286F, 1.052583F, -0.204868F},
       {0.114503F, 0.786281F, 0.099216F},
       {-0.003882F, -0.048116F, 1.051998F}}}},
    {"deuteranopia",
     {{{0.367322F, 0.860646F, -0.227968F},
       {0.280085F, 0.672501F, 0.047413F},
       {-0.011820F, 0.042940F, 0.968881F}}}},
    {"tritanopia",
     {{{1.255528F, -0.076749F, -0.178779F},
       {-0.078411F, 0.930809F, 0.147602F},
       {0.004733F, 0.691367F, 0.303900F}}}},
}};

QVector3D operator*(const Rows& rows, QVector3D v) {
    return {QVector3D::dotProduct(rows[0], v), QVector3D::dotProduct(rows[1], v),
            QVector3D::dotProduct(rows[2], v)};
}

QVector3D each(QVector3D v, float (*function)(float)) {
    return {function(v.x()), function(v.y()), function(v.z())};
}

/// In Ottosson's Oklab, times 100: x is the lightness, and a distance of about 2 can just be seen.
QVector3D seen(const QColor& colour, const Vision& vision = visions[0]) {
    const Rows toCones{{{0.4122215F, 0.5363325F, 0.0514460F},
                        {0.2119035F, 0.6806995F, 0.1073970F},
                        {0.0883025F, 0.2817188F, 0.6299787F}}};
    const Rows toLab{{{0.2104543F, 0.7936178F, -0.0040720F},
                      {1.9779985F, -2.4285922F, 0.4505937F},
                      {0.0259040F, 0.7827718F, -0.8086758F}}};
    const QVector3D linear = each({colour.redF(), colour.greenF(), colour.blueF()}, [](float c) {
        return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
    });
    const QVector3D shown = each(vision.matrix * linear, [](float c) { return std::clamp(c, 0.0F, 1.0F); });
    return 100 * (toLab * each(toCones * shown, [](float c) { return std::cbrt(c); }));
}

float distance(const QColor& one, const QColor& other, const Vision& vision) {
    return seen(one, vision).distanceToPoint(seen(other, vision));
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void theSimulationMergesWhatIsKnownToMerge() {
        COMPARE_NEAR(seen(Qt::red).distanceToPoint({62.80F, 22.49F, 12.58F}), 0, 0.02);
        const QColor red(0xd0, 0x50, 0x40);
        const QColor olive(0x80, 0x88, 0x30);
        QVERIFY(distance(red, olive, visions[0]) > 15 && distance(red, olive, visions[2]) < 4);
        const QColor blue(0x46, 0xa5, 0xea);
        const QColor green(0x2f, 0xc7, 0x9b);
        QVERIFY(distance(blue, green, visions[0]) > 15 && distance(blue, green, visions[3]) < 6);
    }

    void aHeldOutPointShowsOnItsOwnColour() {
        const Theme theme = Theme::light();
        for (const double value : {0.0, 0.5, 1.0}) {
            QImage image(21, 21, QImage::Format_RGB32);
            image.fill(theme.valueColour(value));
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            paintMarker(painter, {10.5, 10.5}, valueLabel(value), 5.6, theme, true);
            QCOMPARE(image.pixelColor(10, 10), theme.paper);
            QVERIFY(distance(image.pixelColor(17, 10), theme.valueColour(value), visions[0]) > 25); // its rim
        }
    }

    void classesStayApart_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    /// The first classes, which most data have, lie farthest apart, and do so in lightness alone.
    void classesStayApart() {
        QFETCH(const bool, dark);
        const Theme theme = dark ? Theme::dark() : Theme::light();
        for (const Vision& vision : visions) {
            for (int label = 0; label < maxClasses; ++label) {
                const QColor colour = theme.classes.at(label);
                QVERIFY2(distance(colour, theme.paper, vision) > 17, qPrintable(colour.name()));
                for (int other = 0; other < label; ++other) {
                    const float apart = distance(colour, theme.classes.at(other), vision);
                    const QString pair = QString("%1 and %2 are %3 apart in %4")
                                             .arg(other)
                                             .arg(label)
                                             .arg(apart)
                                             .arg(vision.name);
                    QVERIFY2(apart > (label < 4 ? 15 : 9), qPrintable(pair));
                    QVERIFY2(label >= 4 ||
                                 std::abs(seen(colour).x() - seen(theme.classes.at(other)).x()) > 7.5F,
                             qPrintable(pair));
                }
            }
        }
    }
};

HALFPLANE_TEST(PaletteTest);
#include "palette_test.moc"
