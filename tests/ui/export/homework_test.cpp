#include "tests/support/test.h"
#include "tests/ui/export/handout_text.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/homework/homework.h"
#include "ui/files/atomic_write.h"
#include "ui/files/error.h"
#include "ui/files/read_file.h"
#include "ui/window/export/homework_dialog.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace halfplane::testing {
namespace {

using namespace std::string_literals;

const QList<Row> example21{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const OptionValues liHang{{"order", "cyclic"s}, {"on-line", "mistake"s}, {"eta", 1.0}};
const OptionValues hardLinear{{"kernel", "linear"s}, {"hard-margin", true}};

Scene builtIn(DatasetId dataset, const std::string& kind, const OptionValues& options = {}) {
    Scene scene{.model = {kind}};
    scene.load(Recipe{dataset, 30});
    scene.model.optionsByKind[kind] = options;
    return scene;
}

QStringList answersOf(const Homework& homework) {
    return fieldsOf(homework.papers({}).keys.front());
}

/// The key's answers that the sheet has too. A small round number may be a given by chance, so that counts
/// only beside its symbol; any other of three digits or more counts wherever it stands.
QStringList leaks(const Handout& sheet, const Handout& key) {
    const QString text = handoutText(sheet);
    const auto has = [&text](const QString& piece) {
        return text.contains(
            QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(piece) + R"((?!\.?\d| ?α))"));
    };
    QStringList found;
    for (const QString& answer : fieldsOf(key)) {
        if (has(answer)) {
            found << answer;
        }
        for (const auto& match : QRegularExpression(R"(\d*\.\d+)").globalMatch(answer.section(" = ", -1))) {
            const bool round = std::abs(std::remainder(400 * match.captured().toDouble(), 1)) < 1e-9;
            if (!round && match.captured().remove('.').toLongLong() >= 100 && has(match.captured())) {
                found << answer;
            }
        }
    }
    return found;
}

void checkPapers(const Homework& homework) {
    const Homework::Papers papers = homework.papers({});
    QCOMPARE(std::ssize(papers.sheets), homework.variants);
    for (int index = 0; index < homework.variants; ++index) {
        const Handout& sheet = papers.sheets[index];
        const Handout& key = papers.keys[index];
        QCOMPARE(sheet.mark, QString("Variant %1").arg(index + 1));
        QCOMPARE(key.mark, sheet.mark);
        QVERIFY(!fieldsOf(key).isEmpty());
        QCOMPARE(fieldsOf(sheet).filter(QRegularExpression("= *_+$")).size(), fieldsOf(key).size());
        const QStringList leaked = leaks(sheet, key);
        QVERIFY2(leaked.isEmpty(), qPrintable(leaked.join('\n') + "\nin\n" + handoutText(sheet)));
    }
}

void typeInto(WindowUser& user, const QString& name, const QString& text) {
    for (QLineEdit* field : user.find<HomeworkDialog>().findChildren<QLineEdit*>()) {
        if (field->accessibleName() == name) {
            field->selectAll();
            QTest::keyClicks(field, text);
        }
    }
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void aPerceptronIsAskedAsInLiHangsExample21() {
        const Homework homework{.scene = sceneOf(example21, "perceptron", liHang)};
        const QStringList answers = answersOf(homework);
        QCOMPARE(answers.filter(QRegularExpression("^i =")).join("").remove("i = "), "1333133");
        QCOMPARE(answers.mid(answers.size() - 2),
                 (QStringList{tex(u"\\mathbf{w}^{(7)} = (1, 1)").toText(), tex(u"b^{(7)} = -3").toText()}));
        QVERIFY(handoutText(homework.papers({}).sheets.front()).contains("η = 1"));
    }

    void aSmallSvmIsAskedAsInLiHangsExample72() {
        const QString answers = answersOf({.scene = sceneOf(example21, "svm", hardLinear)}).join('\n');
        for (const Formula& answer : {tex(u"S = \\{1, 3\\}"), tex(u"\\mathbf{w} = (\\tfrac12, \\tfrac12)"),
                                      tex(u"b = -2"), tex(u"\\alpha_1 = \\tfrac14"), tex(u"\\alpha_2 = 0")}) {
            QVERIFY2(answers.contains(answer.toText()), qPrintable(answers));
        }
    }

    void aStepOfSmoByHand() {
        // Both points start with E = −y. η = ‖(3, 3) − (1, 1)‖² = 8, so each α goes to 2/8.
        QCOMPARE(answersOf({.scene = sceneOf(example21, "svm", hardLinear), .steps = {1}}),
                 (QStringList{"E_j − E_i = 2", "K_ij = 6", "η = 8", "L = 0", "H = ∞", "α_3 = 0.25",
                              "α_1 = 0.25"}));
    }

    void backpropagationByHand() {
        // Both net inputs are 0, so b = ŷ = ½, g = ¼ · ½, and e = ¼ · 2 · g.
        const Scene scene = sceneOf({{{1, 2}, 1}, {{0, 0}, 0}}, "bp",
                                    {{"hidden", std::vector{1.0}},
                                     {"weights", std::vector{1.0, 1.0, 3.0, 2.0, 1.0}},
                                     {"order", "cyclic"s},
                                     {"eta", 2.0}});
        QStringList values;
        for (const QString& answer : answersOf({.scene = scene})) {
            values << answer.section(" = ", -1);
        }
        QCOMPARE(values.join(' '), "0.5 0.5 0.125 0.125 0.0625 0.125 −0.25 0.125 0.25 −0.125");
    }

    void theSearchForLeaksFindsOne() {
        const Homework::Papers papers = Homework{.kinds = {ExerciseKind::Backpropagation}}.papers({});
        QVERIFY(leaks(papers.keys.front(), papers.keys.front()).size() >=
                fieldsOf(papers.keys.front()).size());
    }

    void noGeneratedSheetHasAnAnswer_data() {
        QTest::addColumn<int>("kind");
        for (const ExerciseKind kind : exerciseKinds) {
            QTest::newRow(qPrintable(exerciseKey(kind))) << static_cast<int>(kind);
        }
    }

    void noGeneratedSheetHasAnAnswer() {
        QFETCH(int, kind);
        checkPapers({.kinds = {static_cast<ExerciseKind>(kind)}, .variants = 40});
    }

    void noSheetOfASceneHasAnAnswer() {
        OptionValues dual = liHang;
        dual["form"] = "dual"s;
        for (const Scene& scene :
             {sceneOf(example21, "perceptron", liHang), sceneOf(example21, "perceptron", dual),
              sceneOf(example21, "svm", hardLinear), builtIn(DatasetId::Iris, "perceptron"),
              builtIn(DatasetId::Watermelon3, "perceptron"), builtIn(DatasetId::Moons, "svm"),
              builtIn(DatasetId::Iris, "svm"), builtIn(DatasetId::Watermelon3, "svm"),
              builtIn(DatasetId::Sine, "svm"), builtIn(DatasetId::Moons, "svm", {{"form", "nu"s}}),
              builtIn(DatasetId::Moons, "svm", {{"form", "one-class"s}}), builtIn(DatasetId::Xor, "bp"),
              builtIn(DatasetId::Iris, "bp", {{"momentum", 0.5}}), builtIn(DatasetId::Watermelon3, "bp"),
              builtIn(DatasetId::Moons, "rbf"), builtIn(DatasetId::Watermelon3, "rbf")}) {
            checkPapers({.scene = scene, .variants = 5});
            checkPapers({.scene = scene, .steps = {0, 1, 2, 4, 6, 7}, .variants = 2});
        }
    }

    void variantsDifferAndStayTheSame() {
        for (Homework homework : {Homework{.kinds = {ExerciseKind::Perceptron}, .variants = 40},
                                  Homework{.scene = sceneOf(example21, "svm", hardLinear), .variants = 40}}) {
            const Homework::Papers papers = homework.papers({});
            QSet<QString> answers;
            for (const Handout& key : papers.keys) {
                answers << fieldsOf(key).join('\n');
            }
            QCOMPARE(answers.size(), 40);
            QCOMPARE(papers.notes, QStringList());
            homework.variants = 3;
            QCOMPARE(handoutText(homework.papers({}).sheets[2]), handoutText(papers.sheets[2]));
            homework.seed = 2;
            QVERIFY(handoutText(homework.papers({}).sheets[2]) != handoutText(papers.sheets[2]));
        }
    }

    void aSheetsFigureIsTheSameWhateverTheAnswer() {
        const auto figureOf = [](const Scene& scene) {
            const Handout::Drawing figure =
                Homework{.scene = scene}.papers({}).sheets.front().sections.front().figure.value();
            return Canvas{figure.size.toSize()}.svg(figure.painting(Theme::light()));
        };
        QCOMPARE(figureOf(sceneOf(example21, "svm", hardLinear)),
                 figureOf(sceneOf(example21, "perceptron", liHang)));
    }

    void aCancelledExportLeavesNoFile() {
        const QTemporaryDir folder;
        std::stop_source stop;
        const auto stopAtTheKey = [&](const QString& /*activity*/, int /*done*/, int /*total*/) {
            if (!QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden)) {
                stop.request_stop();
            }
        };
        const Homework homework{.kinds = {ExerciseKind::Kernel}};
        QVERIFY_THROWS_EXCEPTION(ExportCancelled,
                                 homework.save(folder.filePath("a.pdf"), {stop.get_token(), stopAtTheKey}));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void theDialogSavesSheetsAndAKey() {
        const QTemporaryDir folder;
        QSettings().setValue("files/folder", folder.path());
        writeAtomically(folder.filePath("Week 3-key.md"), "mine");
        WindowUser user(sceneOf(example21, "perceptron", liHang));
        user.choose("Export Homework…");
        const auto& dialog = user.find<HomeworkDialog>();
        QVERIFY(dialog.width() <= 1200 && dialog.height() <= 660);
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.preview().isNull(), 60'000);
        const QImage sheet = dialog.preview();
        user.click("Key");
        QTRY_VERIFY_WITH_TIMEOUT(dialog.preview() != sheet, 60'000);

        QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space); // the only kind that is ticked
        QVERIFY(!user.button("Save…").isEnabled());
        user.click("From this scene");
        typeInto(user, "Variants", "201");
        QVERIFY(!user.button("Save…").isEnabled());
        typeInto(user, "Variants", "2");
        typeInto(user, "Title", "Week 3");
        for (const char* choice : {"Markdown", "A file for each student", "Save…"}) {
            user.click(choice);
        }
        user.nameFile({});
        QTRY_COMPARE_WITH_TIMEOUT(
            QDir(folder.path()).entryList({"*.md"}),
            (QStringList{"Week 3-2-001.md", "Week 3-2-002.md", "Week 3-2-key.md", "Week 3-key.md"}), 60'000);
        QCOMPARE(readFile(folder.filePath("Week 3-key.md")), "mine");
        QVERIFY(readFile(folder.filePath("Week 3-2-002.md")).contains("**Variant 2**"));
        QVERIFY(readFile(folder.filePath("Week 3-2-key.md")).contains("$b^{(7)} = -3$"));
    }

    void theDialogSaysWhyASceneHasNoQuestion() {
        WindowUser user(sceneOf({{{0, 0}, 0}}));
        user.choose("Export Homework…");
        user.click("From this scene");
        QTRY_VERIFY_WITH_TIMEOUT(!user.button("Save…").isEnabled(), 60'000);
        QVERIFY_THROWS_EXCEPTION(FileError, user.find<HomeworkDialog>().homework().papers({}));
    }
};

HALFPLANE_TEST(HomeworkTest);

} // namespace halfplane::testing

#include "homework_test.moc"
