#pragma once

#include "ui/scene/view.h"

#include <QJsonObject>

namespace halfplane {

/// What a lesson can ask about one pane, as docs/lessons.md lists it.
class Facts {
public:
    /// `start`, the scene that the page began with, must outlive this.
    Facts(Showing showing, const Scene& start) : showing_(std::move(showing)), start_(start) {}

    /// The fact at a path such as "w.2". Undefined or null for one that this frame does not have.
    QJsonValue at(const QString& path);

private:
    const Frame& frame() const { return *showing_.frame; }

    QJsonValue named(const QString& name);
    QJsonObject plainFacts() const;
    QJsonValue table() const;
    QJsonValue lastUpdate() const;
    QJsonValue gram() const;
    QJsonValue separableLabellings() const;

    Showing showing_;
    const Scene& start_;
    QJsonObject plain_; ///< Worked out on first use.
};

} // namespace halfplane
