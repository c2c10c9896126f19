#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace halfplane::testing;

namespace {

const QByteArray leaves =
    "id,length,width,weight,kind\n1,3,3,0.5,yes\n2,4,3,0.7,yes\n3,NA,2,0.1,no\n4,1,1,0.2,no\n";

const QByteArray fruit =
    "id,size,colour,weight,kind\n1,3.5,red,50,yes\n2,4.5,red,70,yes\n3,2.5,green,10,no\n4,1.5,red,20,no\n";

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void inspectSaysHowAFileIsRead() {
        const Program program;
        program.write("leaves.csv", leaves);
        const QJsonObject read = program.run("inspect leaves.csv --json").json();
        QCOMPARE(read["points"], 3);
        QCOMPARE(read["skipped"], 1);
        QCOMPARE(read["skipped_lines"], QJsonArray{4});
        QCOMPARE(read["columns"], QJsonObject({{"x", 2}, {"y", 3}, {"label", 5}}));
        QCOMPARE(read["classes"], QJsonObject({{"no", 1}, {"yes", 2}}));
        QCOMPARE(read["first"], QJsonArray({3, 3, "yes"}));

        const QString text = program.run("inspect - --x weight --y 3", leaves).out;
        QVERIFY2(text.contains("x₁: column 4, weight") && text.contains("Class yes: 2 (positive)"),
                 qPrintable(text));
        QCOMPARE(program.run("inspect - --json", "1 1:2 2:3\n").json()["columns"].toObject()["label"],
                 "leading");
    }

    void aFileWithoutLabelsIsInspectedButNotTrainedOn() {
        const Program program;
        const QJsonObject read = program.run("inspect - --json", "0.5,1\n2,3\n").json();
        QVERIFY(read["columns"].toObject()["label"].isNull());
        QCOMPARE(read["points"], 2);
        const Outcome trained = program.run("train -", "0.5,1\n2,3\n");
        QCOMPARE(trained.status, 2);
        QVERIFY(trained.err.contains("no label column"));
    }

    void anotherEncodingMustBeNamed() {
        const Program program;
        program.write("gbk.csv", "1,2,\xCA\xC7\n3,4,\xB7\xF1\n");
        const Outcome refused = program.run("inspect gbk.csv");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("gbk.csv: Line 1") && refused.err.contains("--encoding GB18030"));
        QCOMPARE(program.run("inspect gbk.csv --encoding GB18030 --json").json()["positive"], "是");
        QVERIFY(program.run("inspect - --encoding gb18030", "1,2,\x80\n").err.contains("--encoding GBK"));
    }

    void aSheetIsChosenAndSpellingsAreMerged() {
        const Program program;
        program.write("two.json", R"({"a": [{"u": 1, "v": 2, "k": "p"}],
            "b": [{"u": 1, "v": 2, "k": "Pass"}, {"u": 3, "v": 7, "k": "pass"}, {"u": 6, "v": 4, "k": "fail"}]})");
        const QJsonObject read = program.run("inspect two.json --sheet b --merge-classes --json").json();
        QCOMPARE(read["sheet"], "b");
        QCOMPARE(read["classes"], QJsonObject({{"Pass", 2}, {"fail", 1}}));
        QCOMPARE(program.run("train two.json --sheet b").status, 0);
        QVERIFY(program.run("train two.json --sheet c").err.contains("The file has: a, b."));
        QVERIFY(program.run("train --dataset xor --sheet b").err.contains("needs a data file"));
    }

    void aSavedSceneTrainsAndDrawsAlike() {
        const Program program;
        const QString options = "--model perceptron --eta 0.5 --order cyclic --steps 3 ";
        program.write("leaves.csv", leaves);
        const Outcome first = program.run("train - --json --save a.halfplane " + options, leaves);
        QVERIFY(first.err.contains("The axes are length and width") &&
                first.err.contains("1 row was skipped"));
        const QJsonObject again = program.run("train a.halfplane --json").json();
        QCOMPARE(again["steps"], 3);
        QCOMPARE(again["w"], first.json()["w"]);
        QCOMPARE(program.run("train - --json --steps 1", program.read("a.halfplane")).json()["steps"], 1);

        QCOMPARE(program.run("render leaves.csv -o data.png " + options).status, 0);
        QCOMPARE(program.run("render a.halfplane -o scene.png").status, 0);
        QVERIFY(program.read("scene.png") == program.read("data.png"));
    }

    void inspectShowsTheCoding() {
        const Program program;
        program.write("fruit.csv", fruit);
        const QJsonObject read = program.run("inspect fruit.csv --inputs all --json").json();
        QCOMPARE(read["inputs"], 4);
        QCOMPARE(read["coding"][2], QJsonObject({{"column", 3}, {"name", "colour"}, {"category", "red"}}));
        const QString text = program.run("inspect fruit.csv --inputs all").out;
        QVERIFY2(text.contains("x₂, x₃: column 3, colour; one-hot: green, red") &&
                     text.contains("row numbers: id."),
                 qPrintable(text));
    }

    void inputsAreChosenInFilesScenesAndBuiltInSets() {
        const Program program;
        const auto saved = [&](const QString& arguments) {
            const Outcome outcome = program.run("train --steps 1 --save a.halfplane " + arguments);
            return outcome.status == 0 ? QJsonDocument::fromJson(program.read("a.halfplane")).object()
                                       : QJsonObject();
        };
        QCOMPARE(saved(program.write("fruit.csv", fruit))["inputs"], QJsonArray({0, 2}));
        QCOMPARE(saved("a.halfplane --inputs all")["inputs"], QJsonArray({0, 1, 2}));
        QCOMPARE(saved("a.halfplane -x weight -y size")["axes"], QJsonArray({3, 0}));
        QCOMPARE(saved("a.halfplane --inputs weight")["inputs"], QJsonArray{2});
        QCOMPARE(saved("--dataset iris --inputs all")["inputs"], QJsonArray({0, 1, 2, 3}));
        QCOMPARE(saved("--dataset iris -x 1 -y 2")["inputs"], QJsonArray({0, 1}));
        QCOMPARE(saved("--dataset watermelon3")["inputs"].toArray().size(), 8);
        const Outcome refused = program.run("train --dataset iris --inputs 1,2,3 -x 4");
        QVERIFY(refused.status == 2 && refused.err.contains("“petal width (cm)” is not among the inputs"));
    }

    void aTestFileChangesNothingThatIsLearnt() {
        const Program program;
        program.write("fruit.csv", fruit);
        program.write("more.csv", "kind,weight,colour,size\nyes,900,purple,9.5\nno,11,green,1.5\n");
        const QString command =
            "train fruit.csv --inputs all --label 5 --kernel linear --scale standard --json";
        const Outcome tested = program.run(command + " --test more.csv --save a.halfplane");
        QVERIFY2(
            tested.err.contains("more.csv: “colour” has categories that the training rows lack: purple."),
            qPrintable(tested.err));
        QCOMPARE(tested.json()["w"].toArray().size(), 4);
        QCOMPARE(tested.json()["w"], program.run(command).json()["w"]);
        QCOMPARE(program.read("a.halfplane").count("\"test\"]"), 2);

        program.write("less.csv", "kind,weight,size\nyes,90,9.5\n");
        const Outcome refused = program.run(command + " --test less.csv");
        QVERIFY(refused.status == 2 &&
                refused.err.contains("less.csv: The file lacks what the model needs as input: colour."));
        QCOMPARE(program.run(command + " --test more.csv --trace more.csv").status, 2);
        QVERIFY(program.read("more.csv").startsWith("kind"));
    }

    void badFilesGetOneMessage() {
        const Program program;
        program.write("cut.halfplane", R"({"format": "halfplane", )");
        for (const char* command :
             {"train cut.halfplane", "inspect cut.halfplane", "inspect absent.csv", "inspect .", "inspect",
              "train --dataset xor --model perceptron --save absent/a.halfplane"}) {
            const Outcome outcome = program.run(command);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && outcome.err.count('\n') == 1, command);
        }
    }

    void errorsAndHelpSpeakChinese() {
        const Program program;
        program.write("empty.csv", "");
        const Outcome empty = program.run("train empty.csv --language zh");
        QCOMPARE(empty.status, 2);
        QVERIFY2(empty.err.endsWith("文件是空的。\n"), qUtf8Printable(empty.err));
        QVERIFY(program.run("train empty.csv").err.endsWith("The file is empty.\n"));
        // These words are Qt's own.
        QVERIFY(program.run("train --language=zh --nonsense").err.contains("未知"));
        QVERIFY(program.run("render --language zh --help").out.startsWith("用法"));
    }
};

HALFPLANE_TEST(FilesTest);
#include "files_test.moc"
