#include "ui/window/sidebar/points_panel.h"

#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/atomic_write.h"
#include "ui/files/import/import.h"
#include "ui/files/scene_file.h"
#include "ui/widgets/file_dialogs.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace halfplane;
using testing::WindowUser;

namespace {

/// Two of three columns, as a saved scene gives them back.
Scene fruit() {
    Scene scene;
    scene.load(
        "fruit",
        importBytes("size,weight,colour,kind\n3.5,50.5,red,yes\n4.5,70.5,,yes\n2.5,10.5,green,no\n").data);
    return sceneFromBytes(sceneToBytes({scene})).scene;
}

bool shows(const QWidget& widget, const QString& text) {
    return std::ranges::any_of(widget.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

void tick(const WindowUser& user, int column) {
    const auto& list = user.find<QTreeWidget>();
    const QRect item = list.visualItemRect(list.topLevelItem(column));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {item.left() + 10, item.center().y()});
}

} // namespace

class PointsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void changesTheInputsOfAReopenedScene() {
        WindowUser user(fruit());
        user.click("Inputs: 2 of 3 columns…");
        tick(user, 2);
        const QTreeWidgetItem& colour = *user.find<QTreeWidget>().topLevelItem(2);
        QCOMPARE(colour.text(1) + ' ' + colour.text(2), "x₃, x₄ one-hot: green, red");
        QVERIFY(shows(user.find<QDialog>(), "Inputs: 4. Points: 2. Rows skipped for a gap in an input: 1."));
        user.click("OK");
        QCOMPARE(user.frame().problem->inputCount(), 4);
        QVERIFY(shows(user.find<PointsPanel>(), "Categories stay 0 or 1."));

        user.click("Inputs: all 3 columns…");
        user.click("Only the plot's axes");
        tick(user, 0);
        tick(user, 1);
        QVERIFY(shows(user.find<QDialog>(), "at least one input") && !user.button("OK").isEnabled());
        user.click("Cancel");
        user.session().document().undoStack().undo();
        QVERIFY(user.scene() == fruit());
    }

    void theMelonsShareAThumbnail() {
        WindowUser user;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("inputs"));
        for (const int inputs : {2, 19, 2}) { // six attributes have 17 values between them
            user.click("Watermelon 3.0α");
            QCOMPARE(user.scene().data.inputCount(), inputs);
            QVERIFY(user.button("Watermelon 3.0α").isChecked());
        }
    }

    void testsOnAFile() {
        const QTemporaryDir folder;
        writeAtomically(folder.filePath("less.csv"), "size,height,kind\n1,2,no\n");
        writeAtomically(folder.filePath("more.csv"), "weight,size,kind\n60,4,yes\n12,2,no\n");
        WindowUser user(fruit());
        user.click("Test on a file…");
        user.nameFile(folder.filePath("less.csv"));
        QVERIFY(shows(user.window(), "needs as input: weight."));
        user.answer("OK");
        user.click("Test on a file…");
        user.nameFile(folder.filePath("more.csv"));
        QCOMPARE(user.frame().problem->heldOut.size(), 2);
        QVERIFY(filesInUse().contains(folder.filePath("more.csv")));
        user.click("Remove test file");
        QVERIFY(user.scene().data == fruit().data);
    }
};

HALFPLANE_TEST(PointsPanelTest);
#include "points_panel_test.moc"
