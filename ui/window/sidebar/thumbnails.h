#pragma once

#include "ui/scene/scene.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace halfplane {

/// The points that the window opens on.
inline constexpr Recipe startingRecipe{DatasetId::Moons, 60, 0.2};

/// A picture to click for each built-in data set of one task.
class Thumbnails : public QWidget {
    Q_OBJECT

public:
    explicit Thumbnails(QWidget* parent = nullptr);

    /// Shows those of the scene's task, and marks the one that it came from. Unless `all`, only a row of
    /// them shows, with that one in it.
    void follow(const Scene& scene, bool all);

signals:
    void chosen(halfplane::DatasetId dataset);

private:
    std::map<DatasetId, QPushButton*> buttons_;
    std::vector<DatasetId> shown_;
};

} // namespace halfplane
