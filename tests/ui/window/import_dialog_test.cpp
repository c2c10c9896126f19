#include "ui/window/files/import_dialog.h"

#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/read_file.h"
#include "ui/widgets/segmented.h"
#include "ui/window/files/file_actions.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QTableView>
#include <QTemporaryFile>

using namespace halfplane;

namespace {

class User : public testing::WindowUser {
public:
    User() : WindowUser(testing::sceneOf({{{0, 0}, 0}, {{2, 2}, 1}}, "perceptron")) {}

    void startToOpen(const QByteArray& bytes) {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(bytes) == bytes.size() && file.flush());
        window().files().open(file.fileName());
    }

    void open(const QByteArray& bytes) {
        startToOpen(bytes);
        settle();
    }

    void pickSheet(Qt::Key key) {
        for (QComboBox* box : find<ImportDialog>().findChildren<QComboBox*>()) {
            if (box->accessibleName() == "Sheet" && box->isVisible()) {
                QTest::keyClick(box, key);
            }
        }
        settle();
    }

    bool sees(const QString& text) const {
        return std::ranges::any_of(find<ImportDialog>().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void choosesASheet() {
        User user;
        user.open(readFile(HALFPLANE_SOURCE_DIR "/tests/ui/files/fixtures/reading/sheets.xls"));
        QVERIFY(user.sees("Only “Leaves” was read"));
        user.pickSheet(Qt::Key_Home);
        QVERIFY(user.sees("No row has two numbers") && !user.button("Load the points").isEnabled());
        user.pickSheet(Qt::Key_End);
        user.click("Load the points");
        QCOMPARE(user.scene().data.classNames, QStringList({"p", "q"}));
    }

    void mergesSpellingsInOneClick() {
        User user;
        user.open("1,2,Pass\n3,4,pass\n5,1,Pass\n2,7,Fail\n");
        QVERIFY(user.sees("“Pass” and “pass” differ"));
        user.click("Merge the spellings");
        QVERIFY(user.sees("Pass: 3 points"));
        user.click("Keep the spellings apart");
        QVERIFY(user.sees("Pass: 2 points"));
        user.click("Merge the spellings");
        user.click("Load the points");
        QCOMPARE(user.scene().data.classNames, QStringList({"Fail", "Pass"}));

        user.open("1,1,a\n1,2,b\n1,3,c\n1,4,d\n2,1,e\n2,2,A\n2,3,B\n2,4,C\n3,1,D\n3,2,E\n3,3,f\n");
        QVERIFY(user.sees("one class too many"));
        user.click("Merge the spellings");
        QVERIFY(user.sees("11 points"));
    }

    void learnsFromAllColumnsAndShowsTheirCoding() {
        User user;
        user.open("id,u,colour,v,kind\n1,0.5,red,1.5,a\n2,1.5,green,,b\n3,2.5,blue,4.5,b\n4,3.5,red,0.5,a\n");
        QVERIFY(user.button("Two columns: the exact picture").isChecked() && !user.sees("one-hot"));
        user.click("All 3: a slice");
        QVERIFY(user.sees("3 points with 5 inputs") && user.sees("one-hot") && user.sees("row numbers: id."));
        const QAbstractItemModel& cells = *user.find<ImportDialog>().findChild<QTableView*>()->model();
        QCOMPARE(cells.headerData(2, Qt::Horizontal), "x₂ … x₄\ncolour");
        QCOMPARE(cells.index(1, 2).data(), "green"); // skipped
        QCOMPARE(cells.index(2, 2).data(), "blue → 1 0 0");
        user.click("Two columns: the exact picture");
        QCOMPARE(cells.index(2, 2).data(), "blue");
        user.click("All 3: a slice");
        user.click("Load the points");
        QCOMPARE(user.scene().data.inputNames(),
                 QStringList({"u", "colour = blue", "colour = green", "colour = red", "v"}));
    }

    void takesAllColumnsIfNoTwoAreNumbers() {
        User user;
        user.open("sky,wind,play\nsun,calm,yes\nrain,calm,no\nsun,gale,no\n");
        QVERIFY(user.button("All 2: a slice").isChecked());
        QVERIFY(!user.button("Two columns: the exact picture").isEnabled());
        user.click("Load the points");
        QCOMPARE(user.scene().data.inputCount(), 4);
    }

    void suggestsAFitAndCanBeToldOtherwise() {
        User user;
        user.open("dose,heat,growth\n0.5,20.5,1.25\n1.5,22.5,2.25\n2.5,21.5,2.75\n");
        const auto pick = [&](const QString& title, Qt::Key key) {
            for (QComboBox* box : user.find<ImportDialog>().findChildren<QComboBox*>()) {
                if (box->accessibleName() == title) {
                    QTest::keyClick(box, key);
                }
            }
        };
        const auto clickTask = [&](int index) {
            QTest::mouseClick(user.find<ImportDialog>().findChild<Segmented*>()->button(index),
                              Qt::LeftButton);
        };
        QVERIFY(user.sees("Target") && !user.sees("no label column"));
        clickTask(0);
        QVERIFY(user.sees("no label column"));
        clickTask(1);
        pick("Up, x₂", Qt::Key_End);
        user.click("Load the points");
        QCOMPARE(user.scene().data.targetName(), "growth");
        QCOMPARE(user.scene().data.inputNames(), QStringList{"dose"});
    }

    void offersGbkOnceGb18030HasFailed() {
        User user;
        user.open("1,2,\xCA\xC7\n3,4,\x80\n");
        user.click("Read as Chinese (GB18030)");
        QVERIFY(user.sees("Line 2 is not GB18030 text."));
        user.click("Read as Chinese (GBK)");
        user.click("Load the points");
        QCOMPARE(user.scene().data.classNames, QStringList({"€", "是"}));
    }

    void canBeLeftWhileItReads() {
        User user;
        user.startToOpen(QByteArray("1,2,a\n").repeated(1000));
        const QPointer dialog = user.window().findChild<ImportDialog*>();
        QVERIFY(LatestJob::anyBusy());
        QTest::keyClick(dialog, Qt::Key_Escape);
        QTRY_VERIFY(!dialog);
        QCOMPARE(user.scene().data.points.size(), 2);
    }
};

HALFPLANE_TEST(ImportDialogTest);
#include "import_dialog_test.moc"
