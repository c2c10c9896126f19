#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/window/manual/manual.h"
#include "ui/window/manual/manual_window.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace halfplane {
namespace {

using testing::WindowUser;

QString titleOn(const QTextBrowser& page) {
    return page.document()->firstBlock().text();
}

void clickEntry(QTreeWidget& list, const QString& text) {
    QTreeWidgetItem* item = list.findItems(text, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    QVERIFY2(item, qPrintable(text));
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

bool headingIsInSight(QTextBrowser& page, const QString& heading) {
    for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
        if (block.text() == heading && block.blockFormat().headingLevel() > 0) {
            return page.viewport()->rect().contains(page.cursorRect(QTextCursor(block)).center());
        }
    }
    return false;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void anchorsAreThoseOfGitHub() {
        QCOMPARE(anchorOf("A picture that reopens"), "a-picture-that-reopens");
        QCOMPARE(anchorOf("Li Hang's ν-SVM, again"), "li-hangs-ν-svm-again");
    }

    void everyLinkLeadsSomewhere() {
        const QRegularExpression link(R"(\]\((?!https:)([^)# ]*)(?:#([^)]*))?\))");
        QStringList broken;
        int count = 0;
        for (const ManualPage& page : manualPages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(page.markdown)) {
                ++count;
                const QString file = match.captured(1).isEmpty() ? page.file : match.captured(1);
                const QString anchor = match.captured(2);
                const auto target = std::ranges::find(manualPages(), file, &ManualPage::file);
                if (target == manualPages().end() ||
                    (!anchor.isEmpty() &&
                     std::ranges::count(target->sections, anchor, &ManualPage::Section::anchor) == 0)) {
                    broken << page.file + match.captured();
                }
            }
        }
        QVERIFY(count > 50);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(' ')));
    }

    void contentsLinksAndBackWork() {
        WindowUser user;
        user.choose("Manual");
        auto& page = user.find<QTextBrowser>();
        QCOMPARE(titleOn(page), "The window");

        QTextCursor word = page.document()->find("fitting a number");
        word.movePosition(QTextCursor::PreviousCharacter, QTextCursor::MoveAnchor, 1);
        word.movePosition(QTextCursor::NextCharacter, QTextCursor::MoveAnchor, 3);
        page.setTextCursor(word);
        const int scrolled = page.verticalScrollBar()->value();
        QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect().center());
        QCOMPARE(titleOn(page), "Fitting a number");
        user.click("Back to the last page");
        QCOMPARE(titleOn(page), "The window");
        QCOMPARE(page.verticalScrollBar()->value(), scrolled);

        auto& contents = user.find<QTreeWidget>("contents");
        clickEntry(contents, "Architecture");
        QVERIFY(!headingIsInSight(page, "Translation"));
        clickEntry(contents, "Translation");
        QVERIFY(headingIsInSight(page, "Translation"));
    }

    void searchFindsTheSectionAboutAWord() {
        WindowUser user;
        user.choose("Manual");
        auto& page = user.find<QTextBrowser>();
        auto& search = user.find<QLineEdit>("search");
        QTest::keyClicks(&search, "older FILES");
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(user.find<ManualWindow>().isVisible() && headingIsInSight(page, "Older files"));
        QVERIFY(!page.extraSelections().isEmpty());

        QTest::keyClicks(&search, " qqq");
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(user.find<QTreeWidget>("contents").topLevelItem(0)->text(0).startsWith("Nothing found"));
        QVERIFY(headingIsInSight(page, "Older files"));
    }
};

HALFPLANE_TEST(ManualTest);

} // namespace halfplane

#include "manual_test.moc"
