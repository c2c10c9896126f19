#include "core/simd/targets.h"
#include "tests/support/test.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/answers.h"
#include "ui/lessons/condition.h"
#include "ui/lessons/lesson_file.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace halfplane;

namespace {

/// Li Hang's points under a hard margin: w = (½, ½), b = −2, α = (¼, 0, ¼).
QByteArray lessonWith(const QByteArray& page) {
    return R"({"format": "halfplane-lesson", "version": 1, "title": "Margins",
               "scene": {"points": [[3, 3, 1], [4, 3, 1], [1, 1, 0]], "scale": "none",
                         "model": {"kind": "svm", "options": {"svm": {"kernel": "linear", "hard-margin": true}}}},
               "pages": [)" +
           page + "]}";
}

LessonPage pageOf(const QByteArray& page) {
    return lessonFromBytes(lessonWith(page)).pages.first();
}

QString refusalOf(const QByteArray& bytes) {
    try {
        lessonFromBytes(bytes);
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

/// Without their signs. Scripts, fractions and the numbers of the books' examples claim nothing.
QSet<QString> numbersIn(QString text) {
    static const QRegularExpression names(R"([_^]\d|\\tfrac12|(example|例) \d\.\d|3\.0α)");
    static const QRegularExpression number(R"(\d+(\.\d+)?)");
    QSet<QString> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text.remove(names))) {
        numbers << match.captured();
    }
    return numbers - QSet<QString>{"0", "1", "2"};
}

QSet<QString> formulasIn(const QString& text) {
    const QStringList stretches = text.split('$');
    QSet<QString> formulas;
    for (qsizetype index = 1; index < stretches.size(); index += 2) {
        formulas << stretches[index];
    }
    return formulas;
}

/// Those in a page's checks, in its options, and in its points if they are few.
QSet<QString> checkedNumbers(const LessonPage& page) {
    const QJsonObject scene = QJsonDocument::fromJson(sceneToBytes(page.start)).object();
    QJsonObject checked{{"claims", page.claims}, {"model", scene["model"]}};
    if (page.start.scene.data.points.size() < 10) {
        checked["points"] = scene["points"];
    }
    if (page.prediction) {
        checked["predicted"] = page.prediction->claims;
        checked["answer"] = page.prediction->fact.isEmpty() ? QString() : page.prediction->number;
    }
    if (page.task) {
        checked["goal"] = page.task->goal;
        checked["solved"] = page.task->claims;
    }
    static const QRegularExpression keys(R"("[\w.-]*":)");
    return numbersIn(QString(QJsonDocument(checked).toJson()).remove(keys));
}

void addEveryPage() {
    QTest::addColumn<LessonPage>("page");
    for (const Lesson& lesson : builtInLessons()) {
        for (int page = 0; page < lesson.pageCount(); ++page) {
            QTest::addRow("%s %d", qPrintable(lesson.id), page + 1) << lesson.pages[page];
        }
    }
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void theCourseHasShortLessons() {
        QSet<QString> ids;
        for (const Lesson& lesson : builtInLessons()) {
            ids << lesson.id;
            QVERIFY(lesson.pageCount() >= 3 && lesson.pageCount() <= 7);
            QVERIFY(!lesson.title.en.isEmpty() && !lesson.title.zh.isEmpty());
        }
        QVERIFY(ids.size() >= 18 && ids.size() == std::ssize(courseContents()));
    }

    void claimsAndTasksHoldOnEveryTarget_data() { addEveryPage(); }

    void claimsAndTasksHoldOnEveryTarget() {
        QFETCH(LessonPage, page);
        QVERIFY(page.prediction || page.task);
        QVERIFY(!page.task || page.task->solution);
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const QStringList problems = problemsOf(page);
            QVERIFY2(problems.isEmpty(), qPrintable(target.c_str() + (": " + problems.join(' '))));
        }
    }

    void bothLanguagesSayOnlyNumbersThatAreChecked_data() { addEveryPage(); }

    void bothLanguagesSayOnlyNumbersThatAreChecked() {
        QFETCH(LessonPage, page);
        static const QRegularExpression formulas(R"(\$[^$]*\$)");
        const QSet<QString> checked = checkedNumbers(page);
        for (const LessonText& text : textsOf(page)) {
            const QSet<QString> unchecked = numbersIn(text.en) - checked;
            QVERIFY2(unchecked.isEmpty(), qPrintable(unchecked.values().join(' ') + " in " + text.en));
            if (!QString(text.en).remove(formulas).isEmpty()) {
                QVERIFY2(!text.zh.isEmpty() && text.zh != text.en, qPrintable(text.en));
                QVERIFY2(numbersIn(text.zh) == numbersIn(text.en), qPrintable(text.zh));
                QVERIFY2(formulasIn(text.zh) == formulasIn(text.en), qPrintable(text.zh));
            }
        }
    }

    void aConditionComparesAsItIsWritten_data() {
        QTest::addColumn<QByteArray>("claims");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char* claims, bool holds) {
            QTest::newRow(claims) << QByteArray(claims) << holds;
        };
        row(R"({"b": -2, "w": [0.5, 0.5], "status": "converged", "at_end": true})", true);
        row(R"({"b": -2.001})", false);
        row(R"({"w": [0.5]})", false);
        row(R"({"margin": "2.83", "alpha.3": 0.25, "support_vectors.count": 2})", true);
        row(R"({"margin": "2.82"})", false);
        row(R"({"margin": {"min": 2.8, "max": 2.9}, "options.kernel": "linear", "table.3.2": 1.5})", true);
        row(R"({"margin": {"max": 2.8}})", false);
        row(R"({"last.kappa": 8, "gram.values.1.2": 21, "panes.1.dual": 0.25})", true);
        row(R"({"panes.2.dual": 0.25})", false);
        row(R"({"alpha.0": 0.25})", false);
        row(R"({"alpha.4": {"min": 0}})", false);
        row(R"({"recall": [1, 1], "precision.2": 1, "confusion": [[1, 0], [0, 2]]})", true);
        row(R"({"nonsense": 0})", false);
    }

    void aConditionComparesAsItIsWritten() {
        QFETCH(QByteArray, claims);
        QFETCH(bool, holds);
        QCOMPARE(problemsOf(pageOf(R"({"claims": )" + claims + '}')).isEmpty(), holds);
    }

    void aTaskMustBeOpenAndSolvable() {
        QCOMPARE(problemsOf(pageOf(R"({"task": {"goal": {"accuracy": 1}}})")),
                 QStringList{"The task is done from the start."});
        QCOMPARE(problemsOf(
                     pageOf(R"({"task": {"goal": {"points": 1}, "solution": {"edits": {"2": "remove"}}}})")),
                 QStringList{"After the solution: “points” is 2, not 1."});
        // One class has no model, and so no facts about one.
        QCOMPARE(
            problemsOf(pageOf(R"({"scene": {"edits": {"3": "remove"}}, "claims": {"table.1.1": 0}})")).size(),
            1);
    }

    void aPredictionIsCheckedAgainstTheModel() {
        const auto problems = [](const QByteArray& prediction) {
            return problemsOf(pageOf(R"({"prediction": )" + prediction + '}')).join('\n');
        };
        QCOMPARE(problems(R"({"number": "2.83", "fact": "margin", "slips": [{"number": "1.41"}]})"), "");
        QCOMPARE(problems(R"({"number": "1.41", "fact": "margin", "after": {"edits": {"3": [2, 2]}}})"), "");
        QVERIFY(problems(R"({"number": "1.41", "fact": "margin"})").contains("“margin” is 2.828"));
        QCOMPARE(problems(R"({"number": "2.8", "slips": [{"number": "2.83"}]})"),
                 "The slip 2.83 is the right answer.");
        QCOMPARE(problems(R"({"choices": ["a", "b"], "answer": 1, "claims": {"b": 2}})"),
                 "The prediction's answer: “b” is -2, not 2.");
    }

    void aPageMustHaveWhatItShows() {
        const auto problems = [](const QByteArray& page) {
            return problemsOf(lessonFromBytes(lessonWith(page).replace("\"version\": 1", "\"version\": 2")))
                .join('\n');
        };
        QCOMPARE(problems(R"({"cards": ["dual", "dule"]})"), "Page 1: This page never has a card “dule”.");
        QVERIFY(problems(R"({"view": "points", "show": []})").contains("is in the panel"));
        QCOMPARE(problems(R"({"view": "points", "show": [], "place": "stage"})"), "");
        QVERIFY(problems(R"({"show": [], "prediction": {"number": "1", "show": ["legend"]}})")
                    .contains("needs “legend”"));
    }

    void aTypedAnswerIsRightToItsDigits_data() {
        QTest::addColumn<QString>("number");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("right");
        const auto row = [](const char* number, const char* typed, bool right) {
            QTest::addRow("%s for %s", typed, number) << number << typed << right;
        };
        row("2.83", "2*sqrt(2)", true);
        row("2.83", "2.82", false);
        row("-0.5", "−1/2", true);
        row("-0.5", "0.5", false);
        row("0.00", "0.004", true);
        row("0", "0.25", false);
        row("3", "3.4", false);
        row("3", "0.1*30", true);
    }

    void aTypedAnswerIsRightToItsDigits() {
        QFETCH(QString, number);
        QFETCH(QString, typed);
        QFETCH(bool, right);
        QCOMPARE(markAnswer({.number = number}, typed).right, right);
    }

    void anEditHasAValueForEachColumnLearntFrom() {
        const auto edited = [](const QString& dataset, const QString& edit) {
            const QString lesson = R"({"format": "halfplane-lesson", "version": 2, "pages": [{
                "scene": {"recipe": {"dataset": "%1", "points": 0, "noise": 0, "seed": 1},
                          "model": {"kind": "perceptron"}, "edits": {"1": %2}},
                "claims": {"w.count": 19}}]})";
            return lesson.arg(dataset, edit).toUtf8();
        };
        const Row iris =
            lessonFromBytes(edited("iris", "[2, 1]")).pages.first().start.scene.data.points.first();
        QCOMPARE(iris.values, Values(std::array{5.1, 3.5, 2.0, 1.0}));

        const LessonPage melon =
            lessonFromBytes(
                edited("watermelon3", R"(["light", "curly", "dull", "clear", "flat", "soft", 0.5, 0.25])"))
                .pages.first();
        QCOMPARE(melon.start.scene.data.points.first().values,
                 Values(std::array<double, 8>{2, 0, 1, 0, 2, 1, 0.5, 0.25}));
        QCOMPARE(problemsOf(melon), QStringList());
        QVERIFY(refusalOf(
                    edited("watermelon3", R"(["blue", "curly", "dull", "clear", "flat", "soft", 0.5, 0.25])"))
                    .contains("must name one of its column's categories"));
        QVERIFY(refusalOf(edited("watermelon3", "[1, 2]")).contains("edits.1"));
    }

    void aSavedLessonComesBackTheSame() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("copy.halfplane-lesson");
        for (Lesson lesson : builtInLessons()) {
            lesson.id.clear();
            saveLesson(path, lesson);
            QVERIFY(isLesson(readFile(path)));
            QVERIFY(lessonFromBytes(readFile(path)) == lesson);
        }
        const QByteArray before = readFile(path);
        QVERIFY_THROWS_EXCEPTION(FileError, saveLesson(path, {}));
        QCOMPARE(readFile(path), before);

        SavedScene scene;
        scene.scene.name = lessonFormat;
        QVERIFY(!isLesson(sceneToBytes(scene)));
    }

    void aBadFileIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& bytes, const char* cause) {
            QTest::newRow(cause) << bytes << cause;
        };
        row(lessonWith("{}").chopped(1), "cut short");
        row(lessonWith("{}").replace("\"version\": 1", "\"version\": 3"), "A newer Halfplane");
        row(R"({"format": "halfplane"})", "not a Halfplane lesson");
        row(lessonWith(""), "“pages” must be a list of 1 to");
        row(lessonWith(R"({}, {"scene": {"scale": "big"}})"), "Page 2: “scale” must be one of");
        row(lessonWith(R"({"scene": {"edits": {"4": [0, 0]}}})"), "“edits.4” is not the number of a point");
        row(lessonWith(R"({"controls": ["gama"]})"), "controls[0]” names neither");
        row(lessonWith(R"({"prediction": {"choices": ["a", "b"], "answer": 3}})"), "answer” must be a whole");
        row(lessonWith(R"({"prediction": {"number": 2.83}})"), "must be a number in quotes");
        row(lessonWith(R"({"prediction": {"number": "1", "choices": []}})"), "either choices or a number");
        row(lessonWith(R"({"show": ["cards"]})"), "show[0]” must be one of: sentence, ");
        row(lessonWith(R"({"task": {"text": "Do it."}})"), "must say when the task is done");
        row(lessonWith(R"({"claims": {"b": {"least": 1}}})"), "only min and max");
        row(lessonWith(R"({"text": {"en": 5}})"), "text.en” must be text");
    }

    void aBadFileIsRefusedByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY2(refusalOf(bytes).contains(cause), qPrintable(refusalOf(bytes)));
    }

    void textFallsBackToTheOtherLanguage() {
        const QLocale usual;
        const auto restore = qScopeGuard([&] { QLocale::setDefault(usual); });
        const std::array<LessonText, 3> texts{{{"margin", "间隔"}, {"margin", ""}, {"", "间隔"}}};
        const auto shownIn = [&](QLocale::Language language) {
            QLocale::setDefault(language);
            return QStringList{texts[0].shown(), texts[1].shown(), texts[2].shown()};
        };
        QCOMPARE(shownIn(QLocale::English), QStringList({"margin", "margin", "间隔"}));
        QCOMPARE(shownIn(QLocale::Chinese), QStringList({"间隔", "margin", "间隔"}));
    }

    void aBadFormulaIsNamedAndKept() {
        using Kind = TextParagraph::Kind;
        const std::vector<TextParagraph> good = paragraphsOf("It costs \\$5, or $\\alpha$.\n\n$x^2$\n");
        QCOMPARE(good.size(), 2);
        QCOMPARE(good[0].content.toText(), "It costs $5, or α.");
        QCOMPARE(good[1].kind, Kind::Display);

        for (const QString& source : QStringList{"$\\nope$", "$(x$", "$x_$", "$#1$", "$\\frac{1}$", "$x",
                                                 "$\\text{$", '$' + QString(5000, '{') + '$'}) {
            const std::vector<TextParagraph> bad = paragraphsOf(source);
            QCOMPARE(bad.size(), 2);
            QCOMPARE(bad[0].content.toText(), source);
            QCOMPARE(bad[1].kind, Kind::Problem);
        }
    }

    void everyHalfTypedFormulaCanBeShown() {
        const QString typed =
            R"(a $\frac{}{\sqrt{}}()||\hat{}_{}^{}x^2^3\\\text{}\sum_{}\binom{}{}\{\}[,)\quad -$ b)";
        for (qsizetype from = 0; from < typed.size(); ++from) {
            for (qsizetype count = 1; from + count <= typed.size(); count += 1 + count / 16) {
                for (const TextParagraph& paragraph : paragraphsOf('$' + typed.mid(from, count) + '$')) {
                    QVERIFY(std::isfinite(FormulaBox(paragraph.content, 14, 200).height()));
                }
            }
        }
    }
};

HALFPLANE_TEST(LessonsTest);
#include "lessons_test.moc"
