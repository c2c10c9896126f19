#include "tests/support/test.h"
#include "tests/ui/window/survival/random_user.h"
#include "tests/ui/window/survival/screen_check.h"
#include "ui/lessons/course.h"
#include "ui/models/registry.h"
#include "ui/widgets/language.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/workspace.h"

#include "ui/models/task_switch.h"
#include <QAbstractButton>
#include <QMutex>
#include <QSettings>
#include <QTemporaryDir>

namespace halfplane {
namespace {

QStringList warnings;
QtMessageHandler usualHandler = nullptr;

void noteWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    static QMutex mutex;
    if (!message.startsWith("This plugin does not support")) { // the offscreen platform, about itself
        const QMutexLocker lock(&mutex);
        warnings << message;
        usualHandler(type, context, message);
    }
}

/// Some options ask for hours of training, so the check is made near the start.
QString faultsBy(Step step, testing::WindowUser& user) {
    Player& player = user.session().player();
    player.seek({std::min(player.position().step, step), player.position().phasesLeft});
    user.settle();
    return (testing::screenFaults(user) + warnings).join('\n');
}

std::vector<OptionValue> endsOf(const OptionSpec& spec) {
    using Kind = OptionSpec::Kind;
    const std::vector<std::string> choices(spec.choices.begin(), spec.choices.end());
    switch (spec.kind) {
    case Kind::Flag:
        return {false, true};
    case Kind::Choice:
        return {choices.begin(), choices.end()};
    case Kind::ChoiceSet:
        return {std::vector<std::string>(), choices};
    case Kind::IntegerList:
    case Kind::RealList:
        return {std::vector<double>(spec.minCount, spec.min), std::vector<double>(spec.maxCount, spec.max)};
    default:
        return {spec.min, spec.max};
    }
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

private slots:
    void init() { usualHandler = qInstallMessageHandler(noteWarning); }

    void cleanup() {
        qInstallMessageHandler(usualHandler);
        warnings.clear();
        QSettings().clear();
        setLanguage("en");
    }

    /// HALFPLANE_ACTIONS and HALFPLANE_SEED make a longer run, or another.
    void aRandomUserBreaksNothing() {
        Random random(qEnvironmentVariable("HALFPLANE_SEED", "1").toULongLong());
        for (int left = qEnvironmentVariable("HALFPLANE_ACTIONS", "600").toInt(); left > 0;) {
            const QTemporaryDir folder;
            testing::WindowUser user;
            const Scene first = user.scene();
            testing::RandomUser someone(user, random, folder.path());
            for (int sitting = 100 + random.below(600); sitting > 0 && left > 0; --sitting, --left) {
                someone.act();
                if (sitting % 40 == 0) {
                    someone.clearTheDesk();
                    QCOMPARE(faultsBy(30, user), "");
                }
            }
            if (random.below(2) == 0 || left == 0) {
                someone.clearTheDesk();
                Course::of(user.session()).leave();
                user.session().document().undoStack().setIndex(0);
                QVERIFY(user.scene() == first);
            }
            user.session().player().finish();
            QTest::qWait(random.below(8));
            user.window().close(); // in the middle of training, and of whatever else goes on
        }
        QCOMPARE(warnings, {});
    }

    void aViewOfTheLastModelCannotSetUpTheNext_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("button");
        QTest::newRow("kernel") << "svm" << "kernel" << "Try a sigmoid";
        QTest::newRow("weights") << "bp" << "network" << "Start from now";
    }

    void aViewOfTheLastModelCannotSetUpTheNext() {
        QFETCH(const QString, kind);
        QFETCH(const QString, view);
        QFETCH(const QString, button);
        testing::WindowUser user(testing::sceneOf({{{0, 0}, 0}, {{2, 1}, 1}}, kind.toStdString()));
        user.window().workspace().details().showView(view);
        user.settle();
        user.button("Perceptron").click(); // and before its first frame has come:
        const Scene chosen = user.scene();
        user.button(button).click();
        user.settle();
        QVERIFY(user.scene() == chosen);
    }

    void everyOptionWorksAtBothEnds_data() {
        QTest::addColumn<double>("size");
        QTest::addColumn<Task>("task");
        for (const Task task : {Task::Classify, Task::Fit}) {
            for (const double size : {1e-9, 1.0, 1e9}) {
                QTest::addRow("%s %g", task == Task::Fit ? "fit" : "classify", size) << size << task;
            }
        }
    }

    void everyOptionWorksAtBothEnds() {
        QFETCH(const double, size);
        QFETCH(const Task, task);
        const QList<Row> points{
            {{0, 0}, 0}, {{0, 0}, 0}, {{size, size}, 1}, {{-size, -size}, 0}, {{size, 0}, 1}};
        testing::WindowUser user(testing::sceneOf(points));
        user.session().document().edit({}, [task](Scene& scene) { switchTask(scene, task); });
        int count = 0;
        for (const Presenter* presenter : presenters()) {
            if (!offers(*presenter, task)) {
                continue;
            }
            const std::string kind(presenter->kind.id);
            const std::vector<ModelView> views = allViews(*presenter);
            for (const OptionSpec& spec : presenter->kind.options) {
                for (const OptionValue& value : endsOf(spec)) {
                    user.session().document().edit({}, [&](Scene& scene) {
                        scene.model = {kind, {{kind, {{std::string(spec.key), value}}}}};
                    });
                    user.session().player().seek({20});
                    user.settle();
                    user.window().workspace().details().showView(views[count++ % views.size()].id);
                    const QString faults = faultsBy(20, user);
                    QVERIFY2(faults.isEmpty(), qPrintable(spec.key.data() + (": " + faults)));
                }
            }
        }
    }
};

HALFPLANE_TEST(SurvivalTest);

} // namespace halfplane

#include "survival_test.moc"
