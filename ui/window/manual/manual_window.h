#pragma once

#include <QDialog>

class QLineEdit;
class QPushButton;
class QTextBrowser;
class QTreeWidget;

namespace halfplane {

/// The manual beside the main window: its contents, a search, and the page.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens it, or raises the one that is open.
    static void openBeside(QWidget& window);

protected:
    void changeEvent(QEvent* event) override;

private:
    explicit ManualWindow(QWidget& window);

    QWidget* makeSidebar();
    void follow(const QUrl& link);
    void goBack();
    void showPlace();
    void fillList();
    void markPlace();
    void markWords();

    struct Visit {
        QString place;   ///< "svm.md#one-class"
        int scroll = -1; ///< Where it was left, once it has been.
    };

    QLineEdit* search_;
    QTreeWidget* list_;
    QTextBrowser* page_;
    QPushButton* back_;
    QList<Visit> trail_{{"window.md"}};
};

} // namespace halfplane
