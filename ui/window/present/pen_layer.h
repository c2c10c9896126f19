#pragma once

#include "ui/export/painting.h"

#include <QPolygonF>
#include <QWidget>

#include <map>

namespace halfplane {

class Session;
class Workspace;

/// One line of the pen, in the coordinates of the Surface that it marks.
struct PenStroke {
    QString surface;
    QPolygonF points;
    bool inside = true; ///< It was drawn within the surface, and so is cut off at its edge.
};

/// The strokes on each page of each lesson, and on the user's own scene.
using PenMarks = std::map<QString, QList<PenStroke>>;

/// Lies over a workspace and shows the present page's marks. It takes the mouse only while the pen is in
/// hand.
class PenLayer : public QWidget {
    Q_OBJECT

public:
    /// The marks outlive it.
    PenLayer(Session& session, Workspace& workspace, PenMarks& marks);

    bool inHand() const { return inHand_; }
    void setInHand(bool inHand);

    bool hasMarks() const { return !strokes().isEmpty(); }
    /// Takes back the last stroke, or the clearing of them all.
    void undo();
    bool canUndo() const { return hasMarks() || !cleared_.isEmpty(); }
    void clear();

    /// The marks where they are now.
    QList<QPolygonF> lines() const;
    Painting painting() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Placed {
        QPolygonF line;
        QRectF clip;

        friend bool operator==(const Placed&, const Placed&) = default;
    };

    QList<PenStroke>& strokes() const;
    std::vector<Placed> placed() const;
    static void paint(QPainter& painter, const std::vector<Placed>& marks, const QPen& pen);
    void refresh();

    Session& session_;
    Workspace& workspace_;
    PenMarks& marks_;
    bool inHand_ = false;
    QPolygonF drawing_; ///< The stroke under way, in pixels.
    QList<PenStroke> cleared_;
    std::vector<Placed> painted_;
};

} // namespace halfplane
