#pragma once

#include "ui/figures/figure.h"
#include "ui/scene/latest_job.h"

#include <QWidget>

namespace halfplane {

class Session;

/// Shows a figure of a session, made anew off the GUI thread whenever anything changes while it is visible.
/// Pointing at a subject hovers it in the session, and clicking selects it.
class FigureWidget : public QWidget {
    Q_OBJECT

public:
    FigureWidget(Session& session, FigureMaker maker, QWidget* parent = nullptr);

    /// Null until the first one is ready.
    const std::shared_ptr<const Figure>& figure() const { return figure_; }
    bool settled() const { return !job_.busy(); }
    /// Makes the figure anew, for a maker that reads more than the session.
    void refresh();

signals:
    void figureChanged();

protected:
    Session& session() const { return session_; }
    Subject subjectAt(QPointF position) const { return figure_ ? figure_->subjectAt(position) : Subject{}; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Session& session_;
    std::shared_ptr<FigureMaker> maker_; ///< Shared with the job, so that its cache outlasts one figure.
    std::shared_ptr<const Figure> figure_;
    LatestJob job_;
};

} // namespace halfplane
