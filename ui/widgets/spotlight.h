#pragma once

#include "ui/widgets/style.h"

#include <QCursor>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>
#include <QWidget>

namespace halfplane {

/// Darkens its window, except around the pointer. Clicks go through it.
class Spotlight : public QWidget {
public:
    explicit Spotlight(QWidget* window) : QWidget(window) {
        setObjectName("spotlight");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(&poll_, &QTimer::timeout, this, &Spotlight::follow);
        poll_.start(16);
        follow();
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(hole_.adjusted(1, 1, -1, -1));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(shade, withAlpha(Theme::dark().paper, 0.62));
    }

private:
    void follow() {
        setGeometry(parentWidget()->rect());
        QRect hole(0, 0, height() / 4, height() / 4);
        hole.moveCenter(mapFromGlobal(QCursor::pos()));
        if (hole != hole_) {
            update(std::exchange(hole_, hole) | hole);
        }
    }

    QTimer poll_;
    QRect hole_;
};

} // namespace halfplane
