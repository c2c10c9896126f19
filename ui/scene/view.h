#pragma once

#include "core/training/history.h"
#include "ui/scene/frame.h"
#include "ui/scene/subject.h"

namespace halfplane {

/// How the user is looking at a scene. It changes no run, and undo leaves it alone.
struct View {
    std::optional<Extent> extent; ///< Set once the user pans or zooms.
    Subject selected;
    /// Switches, choices and angles, under keys such as "svm.pair". A reader must cope with any finite value.
    std::map<std::string, double> settings;
    PlaneChoice plane;
    /// Moves the level at which a model with two classes decides, on the plot and in the Test tab. The model
    /// stays as it was trained.
    std::optional<double> threshold;

    double setting(const std::string& key, double otherwise) const {
        const auto found = settings.find(key);
        return found == settings.end() ? otherwise : found->second;
    }

    /// A setting that picks one of `count` things.
    int choice(const std::string& key, int count, int otherwise = 0) const {
        const double value = setting(key, otherwise);
        return value >= 0 && value < count ? static_cast<int>(value) : otherwise;
    }

    friend bool operator==(const View&, const View&) = default;
};

/// Everything that a figure or an explanation is a function of.
struct Showing {
    FramePtr frame;
    std::shared_ptr<const History> history = std::make_shared<History>();
    View view; ///< Its selection, like `hovered`, may name something that this frame does not have.
    Subject hovered;
    std::vector<std::shared_ptr<const History>> rivalHistories; ///< Only a comparison's chart needs them.

    /// One pane of a comparison on its own; pane 0 if nothing is compared.
    Showing pane(int index) const {
        const Comparison& comparison = frame->scene.comparison;
        if (index == comparison.ownPane || index > std::ssize(frame->rivals)) {
            return *this;
        }
        // Units and weights belong to the scene's own model, but points are the same in every pane.
        const auto ifPoint = [](Subject subject) {
            return subject.kind == Subject::Kind::Point ? subject : Subject{};
        };
        return {.frame = comparison.inPaneOrder(frame, frame->rivals).at(index),
                .view = {.extent = view.extent,
                         .selected = ifPoint(view.selected),
                         .settings = view.settings,
                         .plane = view.plane},
                .hovered = ifPoint(hovered)};
    }
};

} // namespace halfplane
