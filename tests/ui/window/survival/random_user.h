#pragma once

#include "tests/ui/window/window_user.h"

#include <QDir>
#include <QTimer>

class QFileDialog;

namespace halfplane::testing {

/// Does anything that the window and its dialogs offer, without waiting for the result.
class RandomUser {
public:
    /// Files are opened from `folder` and saved in it, and nowhere else.
    RandomUser(WindowUser& user, Random& random, const QDir& folder);

    void act();
    /// Closes every dialog and menu, which cancels an export.
    void clearTheDesk();

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): no list of keys is empty
        return items.isEmpty() ? Item() : items[random_.below(static_cast<int>(items.size()))];
    }

    QWidget& front() const;
    template <class Widget>
    Widget* any();
    QPoint inside(const QWidget& widget);
    QWidget* anywhere();

    void actInWindow();
    void actInDialog();
    void answer(QFileDialog& dialog);

    void clickButton();
    void useMenu();
    void useContextMenu();
    void drag(QWidget* widget, Qt::MouseButton button);
    void dragOnPlot();
    void dragAnywhere();
    void pressKey();
    void typeValue();
    void slide();
    void turnWheel();
    void pickFromList();
    void resize();
    void paste();
    void openFile();
    void startExport();
    void restPointer();
    void stageView();
    void takeLesson();
    void practise();
    void drawWithThePen();
    void loadHardPoints();
    void loadManyInputs();

    WindowUser& user_;
    Random& random_;
    QDir folder_;
    QTimer menuCloser_; ///< Qt waits for a menu that a button has opened.
};

} // namespace halfplane::testing
