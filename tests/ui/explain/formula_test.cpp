#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "ui/explain/latex.h"
#include "ui/explain/long_sum.h"
#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"

#include <QImage>
#include <QPainter>

#include <future>
#include <random>

using namespace halfplane;

namespace {

QString textOf(const Formula& substituted, double result) {
    const Equation equation({}, substituted, result);
    return equation.holds() ? equation.formula().toText() : "does not hold";
}

QImage pictureOf(const FormulaBox& box, int margin) {
    QImage image(qCeil(box.width()) + 2 * margin, qCeil(box.height()) + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    box.paint(painter, QPointF(margin, margin), Qt::black);
    return image;
}

QRect inkOf(const QImage& image) {
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            ink |= qGray(image.pixel(x, y)) < 160 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return ink;
}

Formula everyStructure() {
    return tex(
        uR"(\hat{y}_j^2 = \sum_{i=1}^{m} \frac{\|\mathbf{w}\|}{\sqrt{1 + e^{-x}}} + \binom{n}{k} #1 + #2)",
        {column({number(1e-9), number(-2)}), otherTerms(number(3), 12)});
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void writesNumbers() {
        QCOMPARE(numberText(-0.12), "−0.12");
        QCOMPARE(numberText(-0.0), "0");
        QCOMPARE(numberText(100), "100");
        QCOMPARE(numberText(1234.56), "1235");
        QCOMPARE(numberText(0.1235), "0.124");
        QCOMPARE(numberText(0.99996), "1");
        QCOMPARE(numberText(0.000142), "0.000142");
        QCOMPARE(numberText(2.5e-7), "2.5×10⁻⁷");
        QCOMPARE(numberText(-9.999e11), "−1×10¹²");
        QCOMPARE(digitsToTellApart(67.82, 67.84), 4);
        QCOMPARE(digitsToTellApart(1, 1), 3);
    }

    void keepsNumbersUnambiguous() {
        const Formula two = number(2);
        const Formula minus = number(-0.5);
        QCOMPARE(tex(u"#2 + #2 - #1#2", {two, minus}).toText(), "−0.5 + (−0.5) − 2(−0.5)");
        QCOMPARE(tex(u"#1#1 = #2^2", {two, minus}).toText(), "2 · 2 = (−0.5)^2");
        QCOMPARE(tex(u"a + #1 - #1", {tex(u"-b")}).toText(), "a − b − (−b)");
        QCOMPARE(tex(u"1/#1 + #1^2", {number(2e-9)}).toText(), "1/(2×10⁻⁹) + (2×10⁻⁹)^2");
        QCOMPARE(tex(u"w_{#1#1} w_{#2#1}", {integer(3), integer(12)}).toLatex(), "w_{3 3} w_{12 , 3}");
        QCOMPARE(words("From %2 to %1, 5%.", {two, minus}).toText(), "From −0.5 to 2, 5%.");
    }

    void foldsLongSums() {
        std::vector<Formula> numbers;
        std::vector<Formula> symbols;
        for (int i = 1; i <= 10; ++i) {
            numbers.push_back(number(i % 2 == 0 ? -i : i));
            symbols.push_back(tex(u"#1 x", {numbers.back()}));
        }
        QCOMPARE(sumOf({}).toText(), "0");
        QCOMPARE(sumOf(symbols, 3).toText(), "1x − 2x + ⋯ − 10x");
        QCOMPARE(textOf(sumOf(numbers, 3), -5), "1 − 2 + (−4) [8 more] = −5");
    }

    void shortensWhatIsLong() {
        const std::vector<double> a{1, -9, 2, 8, -3, 7, 6};
        const std::vector<double> ones(a.size(), 1);
        QCOMPARE(textOf(sumOfProducts(a, ones), 12).remove(' '), "−9·1+8·1+7·1+6·1+0[3more]=12");
        QCOMPARE(sumOfProducts(std::span(a).first(2), ones).toText().remove(' '), "1·1−9·1");
        QCOMPARE(longVector(a).toText().remove(' '), "(1,−9,2,…,7,6)");
        QCOMPARE(longVector(std::span(a).first(6)).toText().remove(' '), "(1,−9,2,8,−3,7)");
    }

    void refusesBadSource() {
        for (const QStringView source :
             {u"\\nonsense", u"{a", u"a}", u"(a", u"a)", u"#1", u"^2", u"\\frac{a}", u"x_", u"|a"}) {
            QVERIFY_THROWS_EXCEPTION(std::logic_error, tex(source));
        }
    }

    void exportsLatex() {
        QCOMPARE(
            tex(uR"(\hat{y} \gets \sgn(\mathbf{w}^\top x_i) ≤ \|\frac{α}{#1}\|)", {number(-2e-7)}).toLatex(),
            R"(\hat{y} \gets \operatorname{sgn} (\mathbf{w}^{\mathrm{T}} x_{i}) \le \left\|\frac{\alpha}{-2 \times 10^{-7}}\right\|)");
    }

    void showsTheDigitsThatACalculatorNeeds() {
        // With three digits, 1 + 1 − 2 · 0.802 would give 0.396.
        QCOMPARE(textOf(tex(u"1 + 1 - 2#1", {number(0.80163)}), 0.39674), "1 + 1 − 2 · 0.8016 = 0.397");
        QCOMPARE(
            textOf(tex(u"#1(#2 - #3)", {number(1.0 / 3), number(5.1234567), number(5.1231111)}), 0.0001152),
            "0.3333(5.123457 − 5.123111) = 0.000115");
        QCOMPARE(textOf(tex(u"#1 + #2 - #3", {number(0.1), number(0.2), number(0.3)}), 0.1 + 0.2 - 0.3),
                 "0.1 + 0.2 − 0.3 = 0");
        QCOMPARE(textOf(tex(u"\\sgn(#1 - #2)", {number(1.0001), number(1.0002)}), 0), "sgn(1 − 1.0002) = 0");
        QCOMPARE(textOf(tex(u"#1 \\cdot 3 = 6 = #2", {number(2), number(6)}), 6), "2 · 3 = 6");
    }

    void evaluatesWhatTextbooksWrite() {
        const Formula u = tuple(Vec2{3, -4});
        const std::vector<std::pair<Formula, double>> cases{
            {tex(u"\\|#1\\|^2 / 2", {u}), 12.5},
            {tex(u"#1^\\top #2 + |-1|", {u, column({number(1), number(2)})}), -4},
            {tex(u"\\frac{1}{1 + e^{-#1}}", {number(-2)}), 0.119203},
            {tex(u"\\exp(-1) \\ln 2 + \\tanh(1)"), 1.016589},
            {tex(u"\\clip(5, 0, \\min(2, \\infty)) - \\max\\{0, -3\\}"), 2},
            {tex(u"-\\tfrac12 \\sqrt{16} - 2^2"), -6}};
        for (const auto& [formula, value] : cases) {
            QVERIFY2(Equation({}, formula, value).holds(), qPrintable(formula.toText()));
        }
        QVERIFY(Equation({}, tex(u"#1 + 0.5#1", {u}), tuple(Vec2{4.5, -6})).holds());
        QVERIFY(!Equation({}, tex(u"#1 + 0.5#1", {u}), tuple(Vec2{4.5, 6})).holds());
    }

    void shownDigitsSurviveCancellation() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a test must repeat
        const auto uniform = [&random] { return static_cast<double>(random()) / 4294967296.0; };
        for (int trial = 0; trial < 500; ++trial) {
            const double a = (1 + uniform()) * std::pow(10, trial % 5 - 2);
            const double b = a * (1 - 0.5 * uniform() * std::pow(10, -(trial % 9)));
            const Equation equation({}, tex(u"#1 - #2", {number(a), number(b)}), a - b);
            const QStringList shown = equation.formula().toText().split(' ');
            const QString calculated = numberText(shown[0].toDouble() - shown[2].toDouble() + 1e-15 * a);
            QVERIFY2(calculated == shown[4], qPrintable(shown.join(' ')));
        }
    }

    void aResultShowsNoMoreDigitsThanItsTermsHold() {
        const double nearlyOne = 1 - 9.46253417e-10;
        const Formula sum = tex(u"#1 + (#2 - #3)", {number(8.926515e-9, 7), number(1), number(nearlyOne)});
        for (const int digits : {7, 9, 12}) {
            const Equation equation({}, sum, number(8.926515e-9 + (1 - nearlyOne), digits));
            QVERIFY2(equation.holds(), qPrintable(equation.formula().toText()));
            QVERIFY(equation.result().toText().startsWith("9.87"));
        }
    }

    void checkerFindsFaults() {
        const auto faultsOf = [](const Block& block) {
            return testing::cardFaults({{"Card", {}, 0, {block}}}).size();
        };
        QCOMPARE(faultsOf(Equation(tex(u"x"), tex(u"1 + 1"), 2)), 0);
        QCOMPARE(faultsOf(Equation(tex(u"x"), tex(u"1 + 1"), 2.1)), 1);
        QCOMPARE(faultsOf(Equation(tex(u"x"), tex(u"1 + y"), 2)), 1);
        QCOMPARE(faultsOf(CardTable{{}, {{number(std::nan("")), number(HUGE_VAL)}}}), 2);
        QCOMPARE(testing::cardText({{"Card", {}, 0, {tex(u"\\hat{y} = 1")}}}), "Card\nŷ = 1");
    }

    void inkStaysInsideTheBoxAtAnyWidth() {
        for (const Formula& formula :
             {everyStructure(), words("支持向量决定了间隔, and %1 wraps too.", {tex(u"f(x)")})}) {
            double lastHeight = 0;
            for (const double width : {1000.0, 160.0}) {
                const FormulaBox box(formula, 14, width);
                const QRect ink = inkOf(pictureOf(box, 10));
                QVERIFY(box.width() <= width && !box.shrunk());
                QVERIFY(QRectF(QPointF(9, 9), box.size() + QSizeF(2, 2)).contains(ink));
                QVERIFY(ink.width() > 0.9 * box.width());
                QVERIFY(std::exchange(lastHeight, box.height()) < box.height());
            }
        }
        const FormulaBox narrow(everyStructure(), 14, 40);
        QVERIFY(narrow.shrunk());
        QVERIFY(inkOf(pictureOf(narrow, 10)).right() <= 50);
    }

    void findsTheInnermostSubject() {
        const Formula inner = tex(u"x").about(Subject::point(4));
        const FormulaBox box(joined({tex(u"#1 + yyyy", {inner}).about(Subject::unit(1, 2)), tex(u"= 1000")}),
                             20);
        const double y = box.ascent() - 4;
        QCOMPARE(box.subjectAt({4, y}), Subject::point(4));
        QCOMPARE(box.subjectAt({50, y}), Subject::unit(1, 2));
        QCOMPARE(box.subjectAt({box.width() - 4, y}), Subject{});
    }

    void paintsAlikeOnEveryThread() {
        const FormulaBox box(everyStructure(), 14);
        auto first = std::async(std::launch::async, pictureOf, box, 2);
        auto second =
            std::async(std::launch::async, [] { return pictureOf(FormulaBox(everyStructure(), 14), 2); });
        const QImage here = pictureOf(box, 2);
        QCOMPARE(first.get(), here);
        QCOMPARE(second.get(), here);
    }
};

HALFPLANE_TEST(FormulaTest);
#include "formula_test.moc"
