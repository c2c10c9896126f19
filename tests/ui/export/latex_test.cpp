#include "tests/support/test.h"
#include "ui/explain/formula_node.h"
#include "ui/explain/latex.h"
#include "ui/explain/latex_width.h"

#include <QRegularExpression>

namespace halfplane::testing {
namespace {

Formula products(int count) {
    return sumOf(std::vector(count, tex(u"#1 \\cdot #2", {number(0.1234, 4), number(-5.678, 4)})), count);
}

} // namespace

class LatexTest : public QObject {
    Q_OBJECT

private slots:
    void aCardIsAFragmentOfADocument() {
        QVERIFY(
            toLatex(Card{"v₂⁽¹⁾"})
                .startsWith(
                    R"(\paragraph{v\textsubscript{2}\textsuperscript{(}\textsuperscript{1}\textsuperscript{)}})"));
        const Card card{"A & B",
                        "6.1",
                        0,
                        {Paragraph{words("50% of \\x_%1", {tex(u"n")})}, tex(u"b = 1"),
                         CardTable{{tex(u"i")}, {{integer(1)}}}}};
        QCOMPARE(toLatex(card),
                 "\\paragraph{A \\& B, Zhou (6.1)}\\mbox{}\\par\n"
                 "{\\raggedright 50\\% of \\textbackslash{}x\\_$n$\\par}\n\\[ b = 1 \\]\n\n"
                 "\\noindent\\begin{tabular}{r}\n$i$ \\\\ \\hline\n$1$ \\\\\n\\end{tabular}\n\n");
    }

    void widthsAreThoseOfLatex() {
        // Measured by pdfTeX with \settowidth, in an article of 10 pt.
        for (const auto& [formula, points] : {std::pair{products(3), 244.4},
                                              {tex(u"\\eta = K_{ii} + K_{jj} - 2 K_{ij}"), 94.7},
                                              {tex(u"L = \\max(0, \\alpha_j - \\alpha_i)"), 88.5}}) {
            QVERIFY2(10 * latexWidth(formula) >= points && 10 * latexWidth(formula) < 1.15 * points,
                     qPrintable(QString::number(latexWidth(formula))));
        }
    }

    void aLongFormulaBreaksAndLosesNothing_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("sum") << "y = #1 = 1";
        QTest::newRow("brackets") << "y = \\exp(-2 (#1)^2)";
        QTest::newRow("fraction") << "y = \\frac{#1}{2}";
        QTest::newRow("root") << "y = \\sqrt{#1}";
    }

    void aLongFormulaBreaksAndLosesNothing() {
        QFETCH(QString, source);
        const QString latex = displayLatex(tex(source, {products(9)}));
        QCOMPARE(latex.count("0.1234"), 9);
        QCOMPARE(latex.count("-5.678"), 9);
        QCOMPARE(latex.count('('), latex.count(')'));
        for (const QString& line : latex.split('\n')) { // four such products are wider than a page
            QVERIFY2(line.count("0.1234") <= 3 && line.count("0.1234") == line.count("5.678"),
                     qPrintable(latex));
        }
    }

    void aWideTableGoesOnUnderneath() {
        CardTable table{{tex(u"i")}, {{integer(7)}}};
        for (int column = 0; column < 8; ++column) {
            table.header.push_back(tex(u"w"));
            table.rows.front().push_back(number(-0.1234, 4));
        }
        const QString latex = toLatex(Card{.blocks = {table}});
        QCOMPARE(latex.count("\\begin{tabular}"), 2);
        QCOMPARE(latex.count("$7$"), 2);
        QCOMPARE(latex.count("-0.1234"), 8);
    }
};

HALFPLANE_TEST(LatexTest);

} // namespace halfplane::testing

#include "latex_test.moc"
