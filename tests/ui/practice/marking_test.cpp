#include "tests/support/test.h"
#include "ui/practice/marking.h"
#include "ui/practice/typed_number.h"

using namespace halfplane;

class MarkingTest : public QObject {
    Q_OBJECT

    using Verdict = Marking::Verdict;

private slots:
    void readsWhatStudentsType() {
        const QList<std::pair<QString, double>> cases{{"1/3", 0.333333333333},
                                                      {"0.5*(1-0.73)", 0.135},
                                                      {"2×0.1", 0.2},
                                                      {"√2", 1.414213562373},
                                                      {"2√2", 2.828427124746},
                                                      {"sqrt(8)/2", 1.414213562373},
                                                      {"exp(-1)", 0.367879441171},
                                                      {"e^-1", 0.367879441171},
                                                      {"1/(1+e^(−0.5))", 0.622459331202},
                                                      {"−.25", -0.25},
                                                      {" + 3. ", 3},
                                                      {"０．５＊（１－０．７３）", 0.135},
                                                      {"0。25", 0.25},
                                                      {"2……3", 8},
                                                      {"【1+2】÷4", 0.75},
                                                      {"0,436", 0.436},
                                                      {"1，5", 1.5},
                                                      {"2³", 8},
                                                      {"2.5×10⁻⁷", 2.5e-7},
                                                      {"1E-3", 0.001},
                                                      {"2½", 2.5},
                                                      {"-¼", -0.25},
                                                      {"-2^2", -4},
                                                      {"2^3^2", 512},
                                                      {"2**3", 8},
                                                      {"1-2-3", -4},
                                                      {"8/4/2", 1},
                                                      {"1--2", 3},
                                                      {"0.6(1-0.6)(0-0.6)", -0.144},
                                                      {"w₁ = 1/2", 0.5},
                                                      {"≈ 0.4", 0.4},
                                                      {"75%", 0.75},
                                                      {"ln 2", 0.693147180560},
                                                      {"tanh(1)", 0.761594155956}};
        for (const auto& [text, value] : cases) {
            const TypedNumber typed = TypedNumber::read(text);
            QVERIFY2(typed.value, qPrintable(text + ": " + typed.error));
            QVERIFY2(std::abs(typed.value.value_or(0) - value) < 1e-11, qPrintable(text));
        }
    }

    void namesWhatCannotBeRead() {
        const QList<std::pair<QString, QString>> cases{{"", "Type a number"},
                                                       {"1,234", "1.234 or 1234"},
                                                       {"(1,2)", "one number"},
                                                       {"1, 2", "one number"},
                                                       {"(1+2", "not closed"},
                                                       {"1+2)", "never opened"},
                                                       {"1+", "at the end"},
                                                       {"1*/2", "before “/”"},
                                                       {"()", "before “)”"},
                                                       {"1 2", "no sign"},
                                                       {"1.2.3", "no sign"},
                                                       {"half", "“half”"},
                                                       {"2x3", "“x”"},
                                                       {"不知道", "“不知道”"},
                                                       {"1/0", "zero"},
                                                       {"√-1", "no value"},
                                                       {"ln(0)", "no value"},
                                                       {"9^9^9", "no value"},
                                                       {"1e999", "no value"},
                                                       {"1e-999+", "at the end"},
                                                       {"1/2√2", "brackets"},
                                                       {QString(500, '('), "too long"},
                                                       {QString(199, '('), "at the end"}};
        for (const auto& [text, cause] : cases) {
            const Marking marking = markNumber(text, {1});
            QVERIFY2(marking.verdict == Verdict::Unreadable && !marking.counts(), qPrintable(text));
            QVERIFY2(marking.message.contains(cause), qPrintable(text + ": " + marking.message));
        }
    }

    void marksToTheDigitsShown() {
        const Expected output{0.435806, {{0.5354, "added"}}};
        const QList<std::pair<QString, Verdict>> cases{{"0.436", Verdict::Right},  {"0.4358", Verdict::Right},
                                                       {"0.4364", Verdict::Right}, {"0.435", Verdict::Rough},
                                                       {"0.44", Verdict::Rough},   {"0.4", Verdict::Rough},
                                                       {"0.43", Verdict::Wrong},   {"0.439", Verdict::Wrong},
                                                       {"-0.436", Verdict::Wrong}, {"0", Verdict::Wrong}};
        for (const auto& [text, verdict] : cases) {
            QVERIFY2(markNumber(text, output).verdict == verdict, qPrintable(text));
        }
        QCOMPARE(markNumber("0.535", output).message, "added");
        QCOMPARE(markNumber("0.54", output).slip, 0);
        QCOMPARE(markNumber("0.5", output).slip, -1);

        QVERIFY(markNumber("0.1*3-0.3", {0}).right());
        QVERIFY(!markNumber("0.001", {0}).right());
        QVERIFY(markNumber("2", {2.2}).verdict == Verdict::Wrong);
        QVERIFY(markNumber("2.01", {2}).verdict == Verdict::Wrong);
        QVERIFY(markNumber("1230", {1234}).verdict == Verdict::Wrong);
        QVERIFY(markNumber("0.438", {.value = 0.435806, .leeway = 0.002}).right());
        QVERIFY(markNumber("0.44", {.value = 0.435806, .digits = 2}).right());
    }

    void marksAPoint() {
        const Expected third{3, {{1, "correct"}}};
        for (const QString text : {"3", "x3", " X_3 ", "x₃", "３", "i = 3"}) {
            QVERIFY2(markPoint(text, third, 4).right(), qPrintable(text));
        }
        QCOMPARE(markPoint("x1", third, 4).message, "correct");
        for (const QString text : {"5", "0", "2.5", "", "99999999999"}) {
            QVERIFY2(markPoint(text, third, 4).message.contains("from 1 to 4"), qPrintable(text));
        }
    }
};

HALFPLANE_TEST(MarkingTest);
#include "marking_test.moc"
