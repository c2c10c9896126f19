#pragma once

#include "ui/models/presenter.h"

#include <QWidget>

namespace halfplane {

/// The model's switches for what the plot shows.
class ViewControls : public QWidget {
    Q_OBJECT

public:
    explicit ViewControls(Session& session, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCaptions();
    void refresh();
    void addControl(const ViewControl& control);

    Session& session_;
    std::vector<ViewControl> controls_;
    std::vector<std::function<void()>> updaters_;
};

} // namespace halfplane
