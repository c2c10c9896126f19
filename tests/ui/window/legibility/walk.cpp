#include "tests/ui/window/legibility/walk.h"

#include "tests/ui/window/legibility/layout_check.h"
#include "ui/models/registry.h"
#include "ui/models/task_switch.h"
#include "ui/widgets/language.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/folds.h"

#include <QDebug>
#include <QSettings>
#include <QTest>

#include <algorithm>

namespace halfplane::testing {

Walk::Language::Language(const QString& name) {
    setLanguage(name);
}

Walk::Language::~Language() {
    QSettings().clear();
    setLanguage("en");
}

Walk::Walk(const QString& language, const std::function<Scene()>& makeScene)
    : language_(language), user_(makeScene()) {
    user_.window().folds().setOpen(Fold::Options, true);
}

void Walk::look(const QString& place) {
    MainWindow& window = user_.window();
    const auto drawn = [&] {
        const auto waits = [](const ChartPanel* chart) { return chart->isVisible() && !chart->settled(); };
        return session().player().outline().complete &&
               std::ranges::none_of(window.findChildren<ChartPanel*>(), waits);
    };
    user_.settle();
    QStringList found = QTest::qWaitFor(drawn, 60'000) ? QStringList() : QStringList("it is never finished");
    user_.settle();
    found << layoutFaults(window);
    if (window.size() != QSize(1280, 720)) {
        found << QString("the window has grown to %1×%2").arg(window.width()).arg(window.height());
    }
    for (const QString& fault : found) {
        if (!seen_.contains(fault)) {
            seen_ << fault;
            qInfo().noquote() << place + ": " + fault;
            // HALFPLANE_PICTURES names a folder for a picture of each such place.
            if (const QString folder = qEnvironmentVariable("HALFPLANE_PICTURES"); !folder.isEmpty()) {
                window.grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), place));
            }
        }
    }
}

void addModelRows() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<Task>("task");
    QTest::addColumn<QString>("language");
    for (const Presenter* presenter : presenters()) {
        const std::string kind(presenter->kind.id);
        for (const Task task : {Task::Classify, Task::Fit}) {
            for (const char* language : {"en", "zh"}) {
                if (offers(*presenter, task)) {
                    QTest::addRow("%s-%s-%s", kind.c_str(), task == Task::Fit ? "fit" : "classify", language)
                        << QString::fromStdString(kind) << task << language;
                }
            }
        }
    }
}

void addLanguageRows() {
    QTest::addColumn<QString>("language");
    QTest::newRow("en") << "en";
    QTest::newRow("zh") << "zh";
}

Scene usualScene(const QString& kind, Task task) {
    Scene scene = MainWindow::startingScene();
    scene.model.kind = kind.toStdString();
    switchTask(scene, task);
    scene.setTestFraction(0.2);
    return scene;
}

} // namespace halfplane::testing
