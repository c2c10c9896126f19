#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/scene_file.h"
#include "ui/window/files/file_actions.h"

#include <QTemporaryDir>

namespace halfplane {
namespace {

using testing::WindowUser;

constexpr auto flats = "area,age,side,price\n"
                       "50.5,1.5,north,100.5\n61.5,7.5,south,130.5\n72.5,3.5,north,170.5\n"
                       "83.5,9.5,south,150.5\n94.5,2.5,north,210.5\n99.5,8.5,south,190.5\n";

void load(WindowUser& user, const QByteArray& text) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("flats.csv"));
    QVERIFY(file.open(QFile::WriteOnly) && file.write(text) > 0 && file.flush());
    user.window().files().open(file.fileName());
    user.settle();
    user.click("Load the points");
}

} // namespace

class TableTaskTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOpensForTheTaskInHand() {
        WindowUser user;
        load(user, flats);
        QCOMPARE(user.scene().data.classNames, QStringList({"north", "south"}));

        WindowUser fitter;
        fitter.click("Fit");
        load(fitter, flats);
        QCOMPARE(fitter.scene().data.targetName(), "price");
    }

    void aFitsTableGetsItsClassesFromAColumn() {
        WindowUser user;
        user.click("Fit");
        load(user, flats);
        const Scene fit = user.scene();

        user.click("Classify");
        user.click("Cancel");
        QVERIFY(user.scene() == fit);

        user.click("Classify");
        user.click("side");
        user.click("OK");
        QVERIFY(!user.scene().data.target && user.frame().model);
        QCOMPARE(user.scene().data.classNames, QStringList({"north", "south"}));
        QCOMPARE(user.scene().data.labels(), std::vector({0, 1, 0, 1, 0, 1}));
        QCOMPARE(user.scene().data.schema.size(), 3);
        QVERIFY(user.scene().data.points[1].values == Values(std::array{61.5, 7.5, 130.5}));
        QCOMPARE(sceneFromBytes(sceneToBytes({user.scene()})).scene, user.scene());

        user.session().document().undoStack().undo();
        QVERIFY(user.scene() == fit);
        user.click("Classify");
        user.click("price, cut at its median");
        user.click("OK");
        QCOMPARE(user.scene().data.classNames, QStringList({"≤ 150.5", "> 150.5"}));
        QCOMPARE(user.scene().data.labels(), std::vector({0, 0, 1, 0, 1, 1}));
        QVERIFY(!user.scene().data.inputNames().contains("price"));
    }
};

HALFPLANE_TEST(TableTaskTest);

} // namespace halfplane

#include "table_task_test.moc"
