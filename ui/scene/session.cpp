#include "ui/scene/session.h"

#include <utility>

namespace halfplane {

Session::Session(const Scene& scene) : document_(scene), player_(scene) {
    connect(&document_, &Document::changed, this, &Session::follow);
}

void Session::setView(const View& view) {
    if (view != view_) {
        emit viewChanged(std::exchange(view_, view));
    }
}

void Session::setExtent(const std::optional<Extent>& extent) {
    View view = view_;
    view.extent = extent;
    setView(view);
}

void Session::select(Subject subject) {
    View view = view_;
    view.selected = subject;
    setView(view);
}

void Session::toggleSelection(Subject subject) {
    if (subject) {
        select(subject == view_.selected ? Subject{} : subject);
    }
}

void Session::setSetting(const std::string& key, double value) {
    View view = view_;
    view.settings[key] = value;
    setView(view);
}

void Session::hover(Subject subject) {
    if (std::exchange(hovered_, subject) != subject) {
        emit hoverChanged();
    }
}

void Session::follow(const Scene& previous) {
    player_.setScene(scene());
    const bool otherData = scene().home != previous.home;
    if (otherData) {
        setExtent(std::nullopt);
    }
    // A threshold is in one model's output units, and sliders belong to one table's columns.
    const bool otherInputs = scene().data.columns != previous.data.columns ||
                             scene().data.target != previous.data.target ||
                             scene().data.schema != previous.data.schema;
    if (otherInputs || scene().name != previous.name || scene().model.kind != previous.model.kind) {
        View view = view_;
        view.threshold.reset();
        view.plane = otherInputs ? PlaneChoice{} : view.plane;
        setView(view);
    }
    // Points are known by their number, which may now belong to another.
    if ((otherData && scene().data.axisInputs == previous.data.axisInputs) || otherInputs ||
        scene().data.points.size() < previous.data.points.size() ||
        scene().model.kind != previous.model.kind) {
        select({});
        hover({});
    }
}

} // namespace halfplane
