#include "tests/support/test.h"
#include "ui/files/error.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/import/read_table.h"
#include "ui/files/point_export.h"
#include "ui/files/scene_file.h"

#include <QBuffer>

using namespace halfplane;

namespace {

const QByteArray houses =
    "id,area,age,town,price\n1,50.5,3.5,a,100.5\n2,70.5,9.5,b,\n3,90.5,1.5,a,210.5\n4,60.5,,b,130.5\n";

/// The first row of a second file, as the model's inputs.
std::vector<double> firstInputs(const Dataset& trained, const QByteArray& file) {
    return trained.encoder().encode(readNewRows(readTable(file), trained, false).rows.first().values.all());
}

} // namespace

class FitFilesTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheInputs() {
        const auto inputs = [](ImportOptions options) {
            options.target = "price";
            return importBytes(houses, options).data.inputNames().join(',');
        };
        QCOMPARE(inputs({}), "area,age");
        QCOMPARE(inputs({.x = "age"}), "age");
        QCOMPARE(inputs({.x = "age", .y = "area"}), "age,area");
        QCOMPARE(inputs({.x = "age", .y = "price"}), "age");
        QCOMPARE(inputs({.inputs = "all"}), "area,age,town = a,town = b");
        QCOMPARE(
            importBytes("year,sales\n2001,5.5\n2002,6.5\n2003,9.5\n", {.target = "sales"}).data.inputNames(),
            QStringList{"year"});
    }

    void skipsARowWithoutItsTarget() {
        const Import import = importBytes(houses, {.x = "area", .target = "price"});
        QCOMPARE(import.data.targets(), (std::vector{100.5, 210.5, 130.5}));
        QCOMPARE(import.notes, QStringList{"1 row was skipped. Line 3 has no value for price."});
    }

    void plotsTheInputsThatTellMost() {
        QByteArray file = "a,b,c,t\n";
        for (int row = 0; row < 40; ++row) {
            const double b = row * 7 % 11 + 0.5;
            const double c = row * 5 % 13 + 0.5;
            file += QString("%1,%2,%3,%4\n").arg(row * 3 % 7 + 0.5).arg(b).arg(c).arg(b + c).toUtf8();
        }
        QCOMPARE(importBytes(file, {.inputs = "all", .target = "t"}).data.axisInputs, (std::array{1, 2}));
    }

    void suggestsAFitOnlyForAPlainMeasurement() {
        const auto target = [](const QByteArray& file) { return likelyTarget(readTable(file)); };
        QCOMPARE(target("0.5,1.25\n1.5,2.25\n2.5,2.75\n"), 1);
        QCOMPARE(target("1.5 1:2 2:1\n2.5 1:3 2:0\n0.7 1:1 2:2\n"), 2);
        QCOMPARE(target("0.5,1.25,a\n1.5,2.25,b\n2.5,2.75,a\n"), Columns::none);
        QCOMPARE(target("kind,u,v\n1,0.5,1.25\n0,1.5,2.25\n1,2.5,2.75\n0,3.5,0.75\n"), Columns::none);
        QCOMPARE(target("1,2\n3,4\n2,1\n"), Columns::none);
    }

    void matchesStandInNames() {
        const Dataset moons = Dataset::builtIn({DatasetId::Moons, 10});
        QCOMPARE(firstInputs(moons, "id,x1,x2\n1,0.5,1\n2,0.7,0\n"), (std::vector{0.5, 1.0}));
        QCOMPARE(firstInputs(moons, "X₂,x1,note\n3,0.5,a\n4,0.7,b\n"), (std::vector{0.5, 3.0}));
        QCOMPARE(readNewRows(readTable("id,x1,x2\n1,0.5,1\n2,0.7,0\n"), moons, false).notes, QStringList());
        const Dataset sine = Dataset::builtIn({DatasetId::Sine, 10});
        QCOMPARE(firstInputs(sine, "id,y,x\n1,0.1,0.5\n2,0.2,0.7\n"), std::vector{0.5});
    }

    void matchesByPositionWithOrWithoutTheTarget() {
        const Dataset data = importBytes("9.5,0.5,1.5\n7.5,2.5,0.5\n8.5,1.5,3.5\n", {.target = "1"}).data;
        QCOMPARE(firstInputs(data, "6.5,0.1,0.2\n5.5,0.3,0.4\n"), (std::vector{0.1, 0.2}));
        QCOMPARE(firstInputs(data, "0.1,0.2\n0.3,0.4\n"), (std::vector{0.1, 0.2}));
        QCOMPARE(firstInputs(data, "id,u,v\n1,0.1,0.2\n2,0.3,0.4\n"), (std::vector{0.1, 0.2}));
        QVERIFY_THROWS_EXCEPTION(FileError, readNewRows(readTable("0.1,0.2\n0.3,0.4\n"), data, true));
    }

    void exportedPointsComeBack() {
        const Dataset data = importBytes(houses, {.x = "area", .target = "price"}).data;
        for (const auto write : {writePointsCsv, writePointsLibsvm}) {
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            write(file, data);
            const DataTable table = readTable(file.data());
            const Dataset back =
                importTable(table,
                            chooseColumns(table, {.x = "1", .target = QString::number(table.columnCount())}))
                    .data;
            QCOMPARE(back.places(), data.places());
            QCOMPARE(readNewRows(table, data, true).rows.first().values[*data.target], 100.5);
        }
    }

    void aSceneKeepsItsTargetAndChecksIt() {
        Scene scene{.scaleMode = ScaleMode::Standard};
        scene.load("houses", importBytes(houses, {.target = "price"}).data);
        const QByteArray bytes = sceneToBytes({scene});
        QVERIFY(sceneFromBytes(bytes).scene == scene);
        const QList<std::pair<QByteArray, QByteArray>> damages{
            {"\"target\": 3", "\"target\": 0"},
            {"\"target\": 3", "\"target\": 2"},
            {"\"target\": 3", "\"target\": 4"},
            {"100.5", "null"},
            {"\"target_deviation\": ", "\"target_deviation\": -"},
            {"\"target_mean\"", "\"other\""}};
        for (const auto& [sound, damaged] : damages) {
            QVERIFY_THROWS_EXCEPTION(FileError, sceneFromBytes(QByteArray(bytes).replace(sound, damaged)));
        }
    }
};

HALFPLANE_TEST(FitFilesTest);
#include "fit_files_test.moc"
