#include "ui/window/welcome/welcome.h"

#include "ui/figures/markers.h"
#include "ui/files/input_choice.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

/// Paints within 20 units of the origin.
using Emblem = void (*)(QPainter&, const Theme&);

void paintPoints(QPainter& painter, const Theme& theme) {
    for (const QPointF place : {QPointF(-9, -8), QPointF(-10, 5), QPointF(2, -11)}) {
        paintMarker(painter, place, 1, 4, theme);
    }
    for (const QPointF place : {QPointF(10, 1), QPointF(2, 11)}) {
        paintMarker(painter, place, 0, 4, theme);
    }
}

void paintPlay(QPainter& painter, const Theme& theme) {
    painter.setPen(QPen(theme.ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.ink);
    painter.drawPolygon(QPolygonF{{{-5, -8}, {9, 0}, {-5, 8}}});
}

void paintBook(QPainter& painter, const Theme& theme) {
    painter.setPen(QPen(theme.ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.paper);
    for (const double edge : {-12.0, 12.0}) {
        painter.drawPolygon(QPolygonF{{{0, -6}, {edge, -9}, {edge, 7}, {0, 10}}});
    }
}

/// A large button with an emblem, a title and a line about it.
class WayOn : public QPushButton {
public:
    WayOn(Emblem emblem, const QString& title, const QString& about) : emblem_(emblem) {
        setObjectName("wayOn");
        setAccessibleName(title);
        setAccessibleDescription(about);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        QLabel* heading = plainLabel(title);
        heading->setFont(currentTheme().font(15, QFont::DemiBold));
        QLabel* line = plainLabel(about, "soft");
        line->setWordWrap(true);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(QMargins(66, 13, 10, 13) * currentTheme().scale);
        column->setSpacing(2);
        column->addWidget(heading);
        column->addWidget(line);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        Theme theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.translate(33 * theme.scale, height() / 2.0);
        painter.scale(theme.scale, theme.scale);
        theme.scale = 1;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.panel);
        painter.drawRoundedRect(QRectF(-21, -21, 42, 42), 9, 9);
        emblem_(painter, theme);
    }

private:
    Emblem emblem_;
};

} // namespace

Welcome::Welcome(Session& session) : session_(session) {
    const Theme& theme = currentTheme();
    setObjectName("sidebar");
    setFixedWidth(qRound(320 * theme.scale));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins(18, 20, 18, 14) * theme.scale);
    column->setSpacing(10);

    QLabel* title = plainLabel(tr("See a machine learn"));
    title->setFont(theme.font(22, QFont::DemiBold));
    QLabel* text = plainLabel(sentence(), "welcome");
    text->setFont(theme.font(15));
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignTop);
    text->setMinimumHeight(4 * text->fontMetrics().lineSpacing()); // so that the buttons stay where they are
    connect(&session.document(), &Document::changed, text, [this, text] { text->setText(sentence()); });
    column->addWidget(title);
    column->addWidget(text);

    const auto addWay = [&](Emblem emblem, const QString& name, const QString& about, const auto& go) {
        auto* way = new WayOn(emblem, name, about);
        connect(way, &QPushButton::clicked, this, go);
        column->addWidget(way);
        return way;
    };
    addWay(paintPoints, tr("Draw your own points"), tr("Start from an empty plot."), [this] {
        emit blankPlotWanted();
        session_.player().pause();
        session_.player().seek({Position::end});
    });
    QWidget* watch = addWay(paintPlay, tr("Watch it learn"), tr("From the start, step by step."), [this] {
        session_.player().reset();
        session_.player().play();
    });
    connect(&session.player(), &Player::frameChanged, watch,
            [this, watch] { watch->setEnabled(session_.player().frame()->model != nullptr); });
    addWay(paintBook, tr("Take lesson 1"), tr("A few minutes, with questions."),
           [this] { Course::of(session_).start(courseContents().front().read()); });

    QPushButton* details = plainButton(tr("Show how it works ›"), "fold",
                                       tr("Each step in words and in formulas, and the model's insides (D)"));
    connect(details, &QPushButton::clicked, this, &Welcome::detailsWanted);
    column->addWidget(details, 0, Qt::AlignLeft);
    column->addStretch(1);
}

QString Welcome::sentence() const {
    const Dataset& dataset = session_.scene().data;
    if (dataset.target) {
        return dataset.points.isEmpty()
                   ? tr("Click the plot to place points, and the model draws a curve through them.")
                   : tr("The model learns to predict a number: drag any point, and its prediction follows.");
    }
    return hasSeveralLabels(dataset)
               ? tr("The bold line is where the model divides the classes: drag any point, and the line "
                    "follows.")
               : tr("Click the plot to place points of one class, and right-click to place the other.");
}

} // namespace halfplane
