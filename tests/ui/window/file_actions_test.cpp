#include "ui/window/files/file_actions.h"

#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/atomic_write.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/lesson_file.h"
#include "ui/window/files/import_dialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTableView>
#include <QTemporaryDir>

using namespace halfplane;

namespace {

const QByteArray leaves = "length,width,weight,kind\n3,3.5,50,yes\n4,3,70,yes\nNA,2,10,no\n1,1,20,no\n";

Scene twoPoints() {
    return testing::sceneOf({{{0, 0}, 0}, {{2, 2}, 1}}, "perceptron");
}

class User : public testing::WindowUser {
public:
    User() : WindowUser(twoPoints()) { window().files().start(); }

    void shortcut(QKeyCombination key) {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        press(key);
    }

    /// Clicks an item of the File menu, or of one of its submenus.
    void chooseFromFileMenu(const QStringList& texts) {
        QMenuBar* bar = window().menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions().first()).center());
        for (const QString& text : texts) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const QList<QAction*> actions = menu->actions();
            const auto item = std::ranges::find_if(
                actions, [&](const QAction* action) { return action->text().remove('&').contains(text); });
            QVERIFY2(item != actions.end(), qPrintable(text));
            menu->setActiveAction(*item);
            QTest::keyClick(menu, Qt::Key_Return);
        }
        settle();
    }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window().windowHandle(), &enter);
        QCoreApplication::sendEvent(window().windowHandle(), &release);
        settle();
    }

    void pickInPreview(const QString& choice, Qt::Key key) {
        for (QComboBox* box : find<ImportDialog>().findChildren<QComboBox*>()) {
            if (box->accessibleName() == choice) {
                QTest::keyClick(box, key);
            }
        }
    }

    QString previewText() const {
        QString text;
        for (const QLabel* label : find<ImportDialog>().findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() + '\n' : QString();
        }
        return text;
    }

    bool isAsked() { return std::ranges::any_of(window().findChildren<QMessageBox*>(), &QWidget::isVisible); }
};

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

qsizetype recoveryFiles() {
    return recoveryFolder().entryList({"*.halfplane"}).size();
}

} // namespace

class FileActionsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& bytes) {
        writeAtomically(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

private slots:
    void cleanup() { recoveryFolder().removeRecursively(); }

    void opensDataThroughThePreview() {
        User user;
        user.shortcut(Qt::CTRL | Qt::Key_O);
        user.nameFile(write("leaves.csv", leaves));
        QVERIFY(user.previewText().contains("3 points\n1 row was skipped. Line 4 has no value for length."));
        auto& table = *user.find<ImportDialog>().findChild<QTableView*>();
        const QAbstractItemModelTester tester(table.model());
        user.click("Show a skipped row");
        QCOMPARE(table.currentIndex().data(), "NA");

        user.pickInPreview("Across, x₁", Qt::Key_Down); // takes y's column, so the two swap
        QTest::keyClick(user.find<ImportDialog>().findChild<QCheckBox*>(), Qt::Key_Space);
        QVERIFY(user.scene() == twoPoints());
        user.click("Load the points");
        const Dataset loaded = user.scene().data;
        QVERIFY(loaded.places() == std::vector<Vec2>({{3.5, 3}, {3, 4}, {1, 1}}));
        QCOMPARE(loaded.labels(), std::vector({1, 1, 0}));
        QCOMPARE(loaded.classNames, QStringList({"no", "yes"}));
        QCOMPARE(loaded.inputNames(), QStringList({"width", "length"}));
        QVERIFY(user.scene().calibration.standardised);

        user.chooseFromFileMenu({"Change the Columns"});
        user.pickInPreview("Across, x₁", Qt::Key_Down);
        user.pickInPreview("Up, x₂", Qt::Key_Down);
        user.click("Load the points");
        QCOMPARE(user.scene().data.axisName(0), "weight");
        QCOMPARE(user.scene().data.points.size(), 4);

        user.shortcut(Qt::CTRL | Qt::Key_Z);
        user.shortcut(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == twoPoints());
    }

    void thePreviewScrollsToAChosenColumn() {
        User user;
        user.shortcut(Qt::CTRL | Qt::Key_O);
        QByteArray wide;
        for (const QByteArray& start : {QByteArray("a,1,2"), QByteArray("b,3,5"), QByteArray("a,4,7")}) {
            wide += start + (',' + start.right(1) + ".25").repeated(30) + '\n';
        }
        user.nameFile(write("wide.csv", wide));
        const auto& table = *user.find<ImportDialog>().findChild<QTableView*>();
        user.pickInPreview("Across, x₁", Qt::Key_End);
        QTRY_VERIFY(table.columnViewportPosition(32) < table.viewport()->width());
    }

    void asksForTheEncoding() {
        User user;
        user.drop(write("gbk.csv", "1,2,\xCA\xC7\n3,4,\xB7\xF1\n"));
        QVERIFY(user.previewText().contains("Which encoding"));
        QVERIFY(!user.button("Load the points").isEnabled());
        user.click("Read as Chinese (GB18030)");
        user.click("Load the points");
        QCOMPARE(user.scene().data.classNames, QStringList({"否", "是"}));
    }

    void pastesCellsAndExportsThem() {
        User user;
        QGuiApplication::clipboard()->setText("u\tv\tk\r\n0,5\t1\ta\r\n2\t3\tb\r\n");
        user.shortcut(Qt::CTRL | Qt::Key_V);
        QTest::keyClick(&user.find<ImportDialog>(), Qt::Key_Return);
        user.chooseFromFileMenu({"Export the Points"});
        user.nameFile(folder_.filePath("out"));
        QCOMPARE(readFile(folder_.filePath("out.csv")), "\uFEFFu,v,class\r\n0.5,1,a\r\n2,3,b\r\n");
        user.chooseFromFileMenu({"Export the Points"});
        user.nameFile(folder_.filePath("out.libsvm"));
        QCOMPARE(readFile(folder_.filePath("out.libsvm")), "-1 1:0.5 2:1\n+1 1:2 2:3\n");
    }

    void leavesTheSceneAloneAfterAnError() {
        User user;
        for (const QByteArray& bytes :
             {QByteArray("{\"format\": "), QByteArray("prose"), QByteArray(9, '\0')}) {
            user.drop(write("bad.csv", bytes));
            QVERIFY(user.find<QMessageBox>().text().contains("bad.csv: "));
            user.answer("OK");
        }
        user.drop(write("inf.csv", "1,2,a\n3,inf,b\n"));
        QVERIFY(user.previewText().contains("Line 2 has “inf”"));
        QVERIFY(!user.button("Load the points").isEnabled());
        user.click("Cancel");
        QVERIFY(user.scene() == twoPoints());
        QVERIFY(!user.window().isWindowModified());
    }

    void savesAndReopensTheSamePicture() {
        const QString path = folder_.filePath("work.halfplane");
        User first;
        first.clickPlot({0.5, 1.5});
        first.click("Step ›");
        first.shortcut(Qt::Key_Plus);
        QVERIFY(first.window().isWindowModified());
        first.shortcut(Qt::CTRL | Qt::Key_S);
        first.nameFile(folder_.filePath("work"));
        QVERIFY(!first.window().isWindowModified());
        QCOMPARE(first.window().windowHandle()->title(), "test (work.halfplane) — Halfplane");

        User second;
        second.chooseFromFileMenu({"Open Recent", "work.halfplane"});
        QVERIFY(second.scene() == first.scene());
        QVERIFY(second.session().view() == first.session().view());
        QCOMPARE(second.frame().step, 1);
        QVERIFY(!second.window().isWindowModified());

        // Once the opening is undone, Save must not write the earlier scene over the file.
        second.shortcut(Qt::CTRL | Qt::Key_Z);
        second.shortcut(Qt::CTRL | Qt::Key_S);
        second.find<QFileDialog>().reject();
        QVERIFY(sceneFromBytes(readFile(path)).scene == first.scene());
    }

    void asksBeforeDiscarding() {
        const QString path = write("kept.halfplane", sceneToBytes({twoPoints()}));
        User user;
        user.drop(path);
        user.clickPlot({0.5, 1.5});
        user.drop(path);
        user.answer("Cancel");
        QCOMPARE(user.scene().data.points.size(), 3);

        user.shortcut(Qt::CTRL | Qt::Key_Q);
        user.answer("Cancel");
        QVERIFY(user.window().isVisible());
        user.shortcut(Qt::CTRL | Qt::Key_Q);
        user.answer("Save");
        QVERIFY(!user.window().isVisible());
        QCOMPARE(sceneFromBytes(readFile(path)).scene.data.points.size(), 3);
    }

    void asksBeforeSavingOverAnotherWindowsWork() {
        const QString path = write("shared.halfplane", sceneToBytes({twoPoints()}));
        const auto onDisk = [&] { return sceneFromBytes(readFile(path)).scene; };
        User first;
        first.drop(path);
        User second;
        second.drop(path);
        for (const Vec2 place : {Vec2{0.5, 1.5}, Vec2{1, 1.5}}) { // its own saves are no reason to ask
            first.clickPlot(place);
            first.shortcut(Qt::CTRL | Qt::Key_S);
            QVERIFY(!first.isAsked() && onDisk() == first.scene());
        }

        second.clickPlot({1.5, 0.5});
        second.shortcut(Qt::CTRL | Qt::Key_Q);
        second.answer("Save");
        QVERIFY(second.find<QMessageBox>().text().contains("has changed “shared.halfplane”"));
        second.answer("Cancel");
        QVERIFY(second.window().isVisible() && second.window().isWindowModified());
        QVERIFY(onDisk() == first.scene());
        second.shortcut(Qt::CTRL | Qt::Key_S);
        second.answer("Replace");
        QVERIFY(onDisk() == second.scene());

        first.shortcut(Qt::CTRL | Qt::Key_S);
        first.answer("Save As…");
        first.nameFile(folder_.filePath("mine.halfplane"));
        QVERIFY(onDisk() == second.scene());
        QVERIFY(sceneFromBytes(readFile(folder_.filePath("mine.halfplane"))).scene == first.scene());
    }

    void asksBeforeSavingOverAChangedLesson() {
        Lesson lesson = builtInLessons().front();
        const QString path = write("week.halfplane-lesson", lessonToBytes(lesson));
        User user;
        user.drop(path);
        lesson.title.en = "A colleague's";
        saveLesson(path, lesson);
        user.choose("Edit This Lesson…");
        user.type("The lesson's title", "Mine");
        user.click("Save");
        QCOMPARE(lessonFromBytes(readFile(path)).title.en, "A colleague's");
        user.answer("Replace");
        QCOMPARE(lessonFromBytes(readFile(path)).title.en, "Mine");
        user.click("Save");
        QVERIFY(!user.isAsked());
    }

    void nothingIsSavedOverTheData() {
        const QString path = write("precious.csv", leaves);
        User user;
        user.drop(path);
        user.click("Load the points");
        for (const char* entry : {"Save As…", "Chart Data as CSV…", "Export the Points…"}) {
            user.choose(entry);
            user.find<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
            user.find<QLineEdit>("fileNameEdit").setText(path); // typing it would open a list of completions
            user.nameFile({});
            QVERIFY(user.find<QMessageBox>().text().startsWith("Cannot write"));
            user.answer("OK");
            QCOMPARE(readFile(path), leaves);
        }
    }

    void offersWorkWhoseLockNamesNoProcessHere_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another machine") << QByteArray("1\nhalfplane\nlab-17\n0123456789abcdef\nfedcba\n");
    }

    void offersWorkWhoseLockNamesNoProcessHere() {
        QFETCH(QByteArray, lock);
        auto living = std::make_unique<User>();
        living->clickPlot({0.5, 1.5});
        const Scene lost = living->scene();
        QTRY_COMPARE(recoveryFiles(), 1);
        const QString lockPath = recoveryFolder().entryInfoList({"*.lock"}).first().filePath();
        const auto rewriteLock = [&] {
            QFile file(lockPath);
            return file.open(QFile::WriteOnly) && file.write(lock) == lock.size();
        };
        QVERIFY(rewriteLock());
        QVERIFY(!User().isAsked()); // whatever the lock says, its window still runs

        living.reset();
        QVERIFY(rewriteLock());
        User next;
        next.answer("Restore");
        QVERIFY(next.scene() == lost);
    }

    void staysOpenWhenSavingFails() {
        QDir(folder_.path()).mkdir("gone");
        User user;
        user.drop(write("gone/a.halfplane", sceneToBytes({twoPoints()})));
        QDir(folder_.filePath("gone")).removeRecursively();
        user.clickPlot({0.5, 1.5});
        user.shortcut(Qt::CTRL | Qt::Key_Q);
        user.answer("Save");
        QVERIFY(user.find<QMessageBox>().text().startsWith("Cannot write"));
        QVERIFY(user.window().isVisible() && user.window().isWindowModified());
    }

    void recoversEachWindowsWorkAfterACrash() {
        auto crashing = std::make_unique<User>();
        crashing->clickPlot({0.5, 1.5});
        const Scene lost = crashing->scene();
        QTRY_COMPARE(recoveryFiles(), 1);

        User living;
        QVERIFY(!living.isAsked()); // the other window still owns its file
        living.clickPlot({1.5, 0.5});
        QTRY_COMPARE(recoveryFiles(), 2);
        crashing.reset();

        User next;
        next.answer("Restore");
        QVERIFY(next.scene() == lost);
        QVERIFY(next.window().isWindowModified());
        QVERIFY(!User().isAsked());

        next.shortcut(Qt::CTRL | Qt::Key_Q);
        next.answer("Discard");
        QCOMPARE(recoveryFiles(), 1);
        living.shortcut(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(recoveryFiles(), 0);
    }
};

HALFPLANE_TEST(FileActionsTest);
#include "file_actions_test.moc"
