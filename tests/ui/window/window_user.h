#pragma once

#include "ui/scene/session.h"
#include "ui/window/main_window.h"

#include <QPoint>

class QAbstractButton;

namespace halfplane {
class PlotWidget;
}

namespace halfplane::testing {

/// The real window, and a user who works it with mouse and keyboard events. Each action waits until the
/// window has caught up, and throws std::runtime_error if what it needs is not on screen.
class WindowUser {
public:
    /// One who has opened all the tools, and stands at the start of the run.
    explicit WindowUser(const Scene& scene = MainWindow::startingScene());

    /// Starts the program with nothing to open, and with whatever earlier starts have remembered.
    struct FromTheDesktop {};
    explicit WindowUser(FromTheDesktop how, QSize size = {1280, 720});

    Session& session() { return session_; }
    MainWindow& window() { return window_; }
    PlotWidget& plot() const;
    const Scene& scene() const { return session_.scene(); }
    const Frame& frame() { return *session_.player().frame(); }
    QString sentence() const;

    /// The visible widget of this type, and of this object name if one is given.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : window_.findChildren<Widget*>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name)) {
                return *widget;
            }
        }
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    /// The visible button whose text, accessible name or object name is this.
    QAbstractButton& button(const QString& name) const;
    /// Also picks the entry of this name from a drop-down list.
    void click(const QString& buttonName);
    /// Opens the menu that has this entry, and clicks it.
    void choose(const QString& entry);
    void press(QKeyCombination key);
    /// Types into the visible field with this accessible name, or inside the option with this key.
    void type(const QString& field, const QString& text);
    /// In the file dialog that is open.
    void nameFile(const QString& path);
    /// Clicks this button of the message box that is open.
    void answer(const QString& text);

    /// Places are in the data's own units.
    QPoint pixelOf(Vec2 place) const;
    void clickPlot(Vec2 place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragPlot(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton);
    void hoverPlot(Vec2 place);

    void settle();

private:
    void open(QSize size);
    bool pickFromList(const QString& entry);

    Session session_;
    MainWindow window_;
};

/// Unscaled points, framed, for the model of this kind.
Scene sceneOf(const QList<Row>& points, const std::string& kind = "svm", const OptionValues& options = {});

/// A mouse move that reaches the widget on any platform, with these buttons down.
void moveMouse(QWidget& widget, QPoint position, Qt::MouseButtons buttons = {});

} // namespace halfplane::testing
