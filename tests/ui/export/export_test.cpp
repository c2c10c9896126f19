#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/export.h"
#include "ui/figures/plot/axes.h"
#include "ui/files/atomic_write.h"
#include "ui/files/embedded_scene.h"
#include "ui/files/read_file.h"
#include "ui/window/export/export_dialog.h"
#include "ui/window/files/file_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QVector3D>

namespace halfplane::testing {
namespace {

Showing showingOf(DatasetId dataset, const std::string& kind = "svm") {
    Scene scene;
    scene.load(Recipe{dataset, 60});
    scene.model.kind = kind;
    return {frameAt(scene)};
}

/// The class whose colour, thinned with white, a pixel is nearest to; nothing for a faint or a dark pixel.
std::optional<int> classOfColour(const QColor& pixel, const Theme& theme, int classCount) {
    const auto ink = [](const QColor& colour) {
        return QVector3D(1 - colour.redF(), 1 - colour.greenF(), 1 - colour.blueF());
    };
    for (int label = 0; label < classCount; ++label) {
        const QVector3D full = ink(theme.classes.at(label));
        const float share = ink(pixel).length() / full.length();
        if (share > 0.08 && share < 0.4 && (ink(pixel) - share * full).length() < 0.01) {
            return label;
        }
    }
    return std::nullopt;
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

ExportDialog& openDialog(WindowUser& user) {
    user.press(Qt::CTRL | Qt::Key_E);
    return user.find<ExportDialog>();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        QSettings().clear();
        QSettings().setValue("files/folder", folder_->path());
    }

    void pixelsHaveTheColourOfThePrediction_data() {
        QTest::addColumn<int>("dataset");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("banded");
        for (const bool banded : {false, true}) {
            QTest::addRow("SVM %d", banded) << static_cast<int>(DatasetId::Spiral) << "svm" << banded;
            QTest::addRow("votes %d", banded) << static_cast<int>(DatasetId::Iris) << "svm" << banded;
            QTest::addRow("BP %d", banded) << static_cast<int>(DatasetId::Xor) << "bp" << banded;
            QTest::addRow("line %d", banded) << static_cast<int>(DatasetId::Blobs) << "perceptron" << banded;
        }
    }

    void pixelsHaveTheColourOfThePrediction() {
        QFETCH(int, dataset);
        QFETCH(QString, kind);
        QFETCH(bool, banded);
        const Showing showing = showingOf(static_cast<DatasetId>(dataset), kind.toStdString());
        PictureOptions options{.canvas = {{800, 640}}, .legend = false};
        options.canvas.theme.bandedRegions = banded;
        const QImage image = options.canvas.image(Picture::of(showing, options));

        const QPoint margin(12, 12);
        const Viewport viewport = plotViewport({{776, 616}}, showing.frame->scene, {});
        const QRect area = viewport.area().toRect();
        int right = 0;
        int wrong = 0;
        int sampled = 0;
        for (int y = area.top(); y <= area.bottom(); y += 11) {
            for (int x = area.left(); x <= area.right(); x += 11, ++sampled) {
                const std::vector place{viewport.toModel({x + 0.5, y + 0.5})};
                if (const auto seen = classOfColour(image.pixelColor(QPoint(x, y) + margin), Theme::light(),
                                                    showing.frame->problem->classCount())) {
                    ++(*seen == showing.frame->rule.decide(showing.frame->model->evaluate(place)) ? right
                                                                                                  : wrong);
                }
            }
        }
        // The edge of a marker in the wrong region can pass for that region's tint.
        QVERIFY2(right > sampled / 3 && wrong <= 2,
                 qPrintable(QString("%1 and %2 of %3").arg(right).arg(wrong).arg(sampled)));
    }

    void flatteningCutsOffWhatAClipHides() {
        const QRect clip(60, 50, 80, 100);
        const Painting spilling = [clip](QPainter& painter) {
            painter.setClipRect(clip);
            painter.save();
            painter.translate(100, 100);
            painter.rotate(30);
            painter.setClipping(true);
            painter.setPen(QPen(Qt::red, 6, Qt::DashLine));
            painter.setBrush(Qt::blue);
            painter.drawEllipse(QPointF(), 70, 30);
            painter.restore();
            painter.setFont(Theme::light().font(40));
            painter.drawText(20, 70, "西瓜 melon");
            painter.setClipping(false);
            painter.fillRect(0, 190, 10, 10, Qt::green);
        };
        const Canvas canvas{{200, 200}};
        QImage image = canvas.image(flattened(spilling, canvas.size));
        QCOMPARE(image.pixelColor(100, 100), Qt::blue);
        QCOMPARE(image.pixelColor(5, 195), Qt::green);
        QPainter painter(&image);
        painter.fillRect(clip, Qt::white);
        painter.fillRect(0, 190, 10, 10, Qt::white);
        painter.end();
        QCOMPARE(image, canvas.image([](QPainter& /*nothing*/) {}));
    }

    void thePrintThemeSurvivesGrey() {
        const Theme theme = Theme::print();
        const auto region = [&](int label) {
            return qGray(theme.tint(theme.classes.at(label), theme.regionOpacity).rgb());
        };
        QVERIFY(qGray(theme.classes[0].rgb()) - qGray(theme.classes[1].rgb()) > 90);
        QVERIFY(region(0) - region(1) > 25 && 255 - region(0) > 15);
        for (int label = 1; label < maxClasses; ++label) {
            for (int other = 0; other < label; ++other) {
                const int apart =
                    std::abs(qGray(theme.classes.at(label).rgb()) - qGray(theme.classes.at(other).rgb()));
                QVERIFY(apart > (label < 4 ? 44 : 20));
            }
        }
    }

    void stepsArePacedAndRead() {
        QCOMPARE(pacedSteps(0, 100), (std::vector<Step>{0}));
        QCOMPARE(pacedSteps(3, 100), (std::vector<Step>{0, 1, 2, 3}));
        QCOMPARE(pacedSteps(5, 6), (std::vector<Step>{0, 1, 2, 3, 4, 5}));
        QCOMPARE(pacedSteps(1000, 6), (std::vector<Step>{0, 8, 64, 216, 512, 1000}));
        QCOMPARE(pacedSteps(995, 6, 10), (std::vector<Step>{0, 10, 60, 220, 510, 995}));
        QCOMPARE(*readSteps("0, 5-7，end", 5), (std::vector<Step>{0, 5, 6, 7, Position::end}));
        for (const char* bad : {"0, 5-7, 8, 9", "-1", "1.5", "3-", "first"}) {
            QVERIFY2(!readSteps(bad, 5), bad);
        }
    }

    void aCancelledExportLeavesNoFile() {
        const Showing showing = showingOf(DatasetId::Moons);
        for (const QString name : {"run.gif", "run.png", "worked.md"}) {
            std::stop_source stop;
            const auto stopAtTheThird = [&stop](const QString& activity, int done, int /*total*/) {
                if (done == 2 && !activity.startsWith("Working")) {
                    stop.request_stop();
                }
            };
            const Export request{name.endsWith("md") ? Export::Kind::Solution : Export::Kind::Animation,
                                 {.canvas = {{300, 300}}}};
            QVERIFY_THROWS_EXCEPTION(ExportCancelled, request.saving(showing, folder_->filePath(name))(
                                                          {stop.get_token(), stopAtTheThird}));
            QCOMPARE(filesIn(*folder_), QStringList());
        }
    }

    void aComparisonExportsAllItsPanes() {
        Scene scene = MainWindow::startingScene();
        const auto saved = [&](Export::Kind kind, const QString& name) {
            Export{.kind = kind, .picture = {.canvas = {{600, 300}}}, .frames = 3}.saving(
                {frameAt(scene)}, folder_->filePath(name))({});
            return readFile(folder_->filePath(name));
        };
        const QByteArray solution = saved(Export::Kind::Solution, "worked.md");
        scene.setPanes({scene.model, ModelSetup{"perceptron"}}, 0);
        QCOMPARE(saved(Export::Kind::Solution, "worked.md"), solution); // of the scene's own model
        for (const auto& [kind, name] :
             {std::pair{Export::Kind::Still, "both.png"}, {Export::Kind::Animation, "both.gif"}}) {
            const QImage image = QImage::fromData(saved(kind, name));
            for (const int left : {0, 300}) {
                const QImage pane = image.copy(left, 0, 300, 300).convertToFormat(QImage::Format_RGB32);
                const std::span pixels(reinterpret_cast<const QRgb*>(pane.constBits()),
                                       std::size_t{300} * 300);
                QVERIFY(std::ranges::count(pixels, Theme::light().positive().rgb()) > 0);
            }
        }
    }

    void theLargestSceneFitsInAPng() {
        SavedScene saved;
        saved.scene.load(Recipe{DatasetId::Moons, maxPoints});
        saved.scene.editPoints().removeLast();
        saved.scene.name = "西瓜  <b>&";
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::white);
        embedScene(image, saved);
        QVERIFY(embeddedScene(pngOf(image)) == saved);
    }

    void theDialogPreviewsAndRemembers() {
        WindowUser user;
        ExportDialog& dialog = openDialog(user);
        QVERIFY(dialog.width() <= 1200 && dialog.height() <= 640);
        QTRY_VERIFY(!dialog.preview().isNull());
        QCOMPARE(dialog.preview().pixelColor(1, 1), Theme::light().paper);
        QVERIFY(!dialog.request().embedScene);
        for (const char* choice : {"Square", "Dark", "Caption", "Embed the scene", "SVG"}) {
            user.click(choice);
        }
        QCOMPARE(dialog.preview().pixelColor(1, 1), Theme::dark().paper);
        QCOMPARE(dialog.preview().width(), dialog.preview().height());
        for (const auto tab :
             {ExportDialog::Tab::Steps, ExportDialog::Tab::Animation, ExportDialog::Tab::Solution}) {
            dialog.showTab(tab);
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.preview().isNull(), 60'000);
        }

        const ExportDialog next(user.session(), user.window());
        QCOMPARE(next.format(), "svg");
        QCOMPARE(next.request().picture.canvas.size, QSize(1200, 1200));
        QVERIFY(next.request().picture.caption && !next.request().embedScene);
    }

    void aTypedTitleIsUsedAndNamesTheFile() {
        WindowUser user;
        const ExportDialog& dialog = openDialog(user);
        user.type("Text of the title", "Week 3"); // Return asks for the file
        QCOMPARE(dialog.request().picture.title, "Week 3");
        QCOMPARE(user.find<QFileDialog>().selectedFiles(), QStringList{folder_->filePath("Week 3.png")});
    }

    void theDialogRefusesAnAbsurdSize() {
        WindowUser user;
        openDialog(user);
        user.type("Width", "99999");
        QVERIFY(!user.button("Save…").isEnabled() && !user.button("Copy").isEnabled());
    }

    void aSavedPictureRestoresTheWindow() {
        WindowUser user;
        user.session().player().seek({7});
        user.session().setExtent(Extent{{-1, -1}, {2, 1}});
        user.settle();
        const SavedScene before{user.scene(), {7}, user.session().view()};
        openDialog(user);
        user.click("Embed the scene");
        user.click("Save…");
        const QString path = user.find<QFileDialog>().selectedFiles().first();
        QMetaObject::invokeMethod(&user.find<QFileDialog>(), "accept");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
        user.settle();
        const QByteArray png = readFile(path);

        WindowUser other(sceneOf({{{0, 0}, 0}}));
        other.window().findChild<FileActions*>()->open(path);
        other.settle();
        QVERIFY((SavedScene{other.scene(), other.session().player().position(), other.session().view()}) ==
                before);
        other.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readFile(path), png);
    }

    void quickExportNeverOverwrites() {
        WindowUser user;
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        user.window().activateWindow(); // a slow export's progress dialog has taken the keyboard
        user.settle();
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        const QString name = user.scene().name;
        QCOMPARE(filesIn(*folder_), (QStringList{name + "-2.png", name + ".png"}));
        QCOMPARE(QImage(folder_->filePath(name + ".png")).size(), QSize(1920, 1080));
    }

    void theWindowReplacesNoCompanionUnasked() {
        writeAtomically(folder_->filePath("svm.model.range"), "mine");
        WindowUser user;
        user.choose("LIBSVM Model…");
        user.find<QLineEdit>("fileNameEdit")
            .setText("svm.model"); // typing it would open a list of completions
        user.nameFile({});
        QCOMPARE(filesIn(*folder_), (QStringList{"svm-2.model", "svm.model.range"}));

        writeAtomically(folder_->filePath("run-0002.png"), "mine");
        writeAtomically(folder_->filePath("worked-figure-3.png"), "mine");
        QCOMPARE(Export{Export::Kind::Animation}.unusedPath(folder_->filePath("run.png")),
                 folder_->filePath("run-2.png"));
        QCOMPARE(Export{Export::Kind::Solution}.unusedPath(folder_->filePath("worked.md")),
                 folder_->filePath("worked-2.md"));
    }

    void aSetThatFailsHalfWayIsUndone() {
        const auto path = [this](const char* name) { return folder_->filePath(name); };
        writeAtomically(path("replaced"), "old");
        writeAtomically(path("removed"), "stale");
        {
            FileSet files;
            for (const char* name : {"replaced", "added", "blocked", "last"}) {
                files.add(path(name), "new");
            }
            files.remove(path("removed"));
            QVERIFY(QDir().mkdir(path("blocked")));
            QVERIFY_THROWS_EXCEPTION(FileError, files.commit());
        }
        QCOMPARE(filesIn(*folder_), (QStringList{"blocked", "removed", "replaced"}));
        QCOMPARE(readFile(path("replaced")), "old");
        QCOMPARE(readFile(path("removed")), "stale");
    }

    void thePlotIsCopied() {
        WindowUser user;
        user.press(Qt::CTRL | Qt::Key_C);
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
    }

    void cancelStopsALongExport() {
        Scene scene = MainWindow::startingScene();
        scene.model.kind = "bp";
        WindowUser user(scene);
        openDialog(user).showTab(ExportDialog::Tab::Animation);
        user.type("Steps", "0-999"); // Return asks for the file
        QMetaObject::invokeMethod(&user.find<QFileDialog>(), "accept");
        QTRY_VERIFY(user.window().findChild<QProgressDialog*>());
        user.window().findChild<QProgressDialog*>()->findChild<QPushButton*>()->click();
        user.settle();
        QCOMPARE(filesIn(*folder_), QStringList());
    }

private:
    std::optional<QTemporaryDir> folder_;
};

HALFPLANE_TEST(ExportTest);

} // namespace halfplane::testing

#include "export_test.moc"
