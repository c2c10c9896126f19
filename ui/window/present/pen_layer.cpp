#include "ui/window/present/pen_layer.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/present/surfaces.h"
#include "ui/window/workspace.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace halfplane {
namespace {

QPen markingPen() {
    return {currentTheme().warning, 2.5 * currentTheme().scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A mouse reports whole pixels, so the line curves through the middles of their joins.
QPainterPath smoothed(const QPolygonF& line) {
    QPainterPath path(line.first());
    for (qsizetype index = 1; index + 1 < line.size(); ++index) {
        const QPointF middle = (line[index] + line[index + 1]) / 2;
        if (QLineF(line[index], middle).length() < 12) {
            path.quadTo(line[index], middle);
        } else { // a real corner
            path.lineTo(line[index]);
        }
    }
    path.lineTo(line.last() + QPointF(0.01, 0)); // so that a click leaves a dot
    return path;
}

} // namespace

PenLayer::PenLayer(Session& session, Workspace& workspace, PenMarks& marks)
    : QWidget(&workspace), session_(session), workspace_(workspace), marks_(marks) {
    setCursor(Qt::CrossCursor);
    setGeometry(workspace.rect());
    workspace.installEventFilter(this);
    connect(&Course::of(session), &Course::pageChanged, this, [this] {
        cleared_.clear();
        drawing_.clear();
        refresh();
    });
    refresh();
}

QList<PenStroke>& PenLayer::strokes() const {
    const Course& course = Course::of(session_);
    if (!course.active()) {
        return marks_[{}];
    }
    const int page = course.pageIndex() + (course.inRecap() ? 1 : 0);
    return marks_[QStringList{course.lesson().id, course.path(), QString::number(page)}.join('\n')];
}

void PenLayer::setInHand(bool inHand) {
    inHand_ = inHand;
    drawing_.clear();
    refresh();
}

void PenLayer::undo() {
    if (hasMarks()) {
        strokes().removeLast();
    } else {
        strokes() = std::exchange(cleared_, {});
    }
    refresh();
}

void PenLayer::clear() {
    if (hasMarks()) {
        cleared_ = std::exchange(strokes(), {});
        refresh();
    }
}

void PenLayer::refresh() {
    setAttribute(Qt::WA_TransparentForMouseEvents, !inHand_);
    setVisible(inHand_ || hasMarks());
    update();
    emit changed();
}

std::vector<PenLayer::Placed> PenLayer::placed() const {
    const std::vector<Surface> surfaces = surfacesOf(workspace_, session_.view());
    std::vector<Placed> marks;
    for (const PenStroke& stroke : std::as_const(strokes())) {
        if (const auto surface = std::ranges::find(surfaces, stroke.surface, &Surface::name);
            surface != surfaces.end()) {
            marks.push_back(
                {surface->toWorkspace.map(stroke.points), stroke.inside ? surface->inSight : rect()});
        }
    }
    return marks;
}

QList<QPolygonF> PenLayer::lines() const {
    QList<QPolygonF> lines;
    std::ranges::transform(placed(), std::back_inserter(lines), &Placed::line);
    return lines;
}

void PenLayer::paint(QPainter& painter, const std::vector<Placed>& marks, const QPen& pen) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [line, clip] : marks) {
        painter.setClipRect(clip);
        painter.strokePath(smoothed(line), pen);
    }
    painter.restore();
}

Painting PenLayer::painting() const {
    return flattened([this](QPainter& painter) { paint(painter, placed(), markingPen()); }, size());
}

void PenLayer::paintEvent(QPaintEvent* /*event*/) {
    std::vector<Placed> marks = placed();
    if (std::exchange(painted_, marks) != marks) {
        update(); // a surface has moved, and its marks may reach beyond what it repaints
    }
    if (!drawing_.isEmpty()) {
        marks.push_back({drawing_, rect()});
    }
    QPainter painter(this);
    paint(painter, marks, markingPen());
}

bool PenLayer::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(workspace_.rect());
    }
    return QWidget::eventFilter(watched, event);
}

void PenLayer::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drawing_ = QPolygonF{event->position()};
        update();
    }
}

void PenLayer::mouseMoveEvent(QMouseEvent* event) {
    if (!drawing_.isEmpty()) {
        drawing_ << event->position();
        const double reach = 2 * markingPen().widthF();
        const QRectF moved = QPolygonF(drawing_.last(std::min<qsizetype>(4, drawing_.size()))).boundingRect();
        update(moved.adjusted(-reach, -reach, reach, reach).toAlignedRect());
    }
}

void PenLayer::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || drawing_.isEmpty()) {
        return;
    }
    const QPolygonF line = std::exchange(drawing_, {});
    const std::vector<Surface> surfaces = surfacesOf(workspace_, session_.view());
    const auto marked = std::find_if(surfaces.begin(), surfaces.end() - 1, [&](const Surface& surface) {
        return surface.inSight.contains(line.boundingRect().center());
    });
    const bool inside =
        std::ranges::all_of(line, [&](QPointF point) { return marked->inSight.contains(point); });
    strokes() << PenStroke{marked->name, marked->toWorkspace.inverted().map(line), inside};
    refresh();
}

} // namespace halfplane
