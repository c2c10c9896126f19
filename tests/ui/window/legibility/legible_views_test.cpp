#include "tests/support/test.h"
#include "tests/ui/window/legibility/walk.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/details/view_tabs.h"
#include "ui/window/workspace.h"

namespace halfplane {

class LegibleViewsTest : public QObject {
    Q_OBJECT

private slots:
    void everyViewInEveryPlace_data() { testing::addModelRows(); }

    void everyViewInEveryPlace() {
        QFETCH(const QString, kind);
        QFETCH(const Task, task);
        QFETCH(const QString, language);
        testing::Walk walk(language, [&] { return testing::usualScene(kind, task); });
        walk.user().press(Qt::Key_End);
        DetailTabs& details = walk.user().window().workspace().details();
        const std::vector<ViewName> views = details.findChild<ViewPages*>()->offered();
        QVERIFY(views.size() >= 4);
        for (const ViewName& view : views) {
            if (view.id == "chart") { // it is under every tab
                continue;
            }
            details.showView(view.id);
            QVERIFY(details.isVisible());
            QCOMPARE(details.currentView(), view.id);
            walk.look(view.id + " in its tab");
        }
        for (const ViewName& view : views) {
            putOnStage(walk.session(), {Staging::Layout::Swapped, view.id});
            walk.look(view.id + " on the stage");
        }
        for (const ViewName& view : views) {
            putOnStage(walk.session(), {Staging::Layout::SideBySide, view.id});
            walk.look(view.id + " beside the plot");
        }
        QCOMPARE(walk.faultCount(), 0);
    }
};

HALFPLANE_TEST(LegibleViewsTest);

} // namespace halfplane

#include "legible_views_test.moc"
