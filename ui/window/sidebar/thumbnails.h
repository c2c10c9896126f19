#pragma once

#include "ui/scene/scene.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace halfplane {

/// A picture to click for each built-in data set of one task.
class Thumbnails : public QWidget {
    Q_OBJECT

public:
    explicit Thumbnails(QWidget* parent = nullptr);

    /// Shows those of the scene's task, and marks the one that it came from.
    void follow(const Scene& scene);

signals:
    void chosen(halfplane::DatasetId dataset);

private:
    QWidget* makeGrid(Task task, int columns);

    std::map<DatasetId, QPushButton*> buttons_;
    QWidget* classifying_;
    QWidget* fitting_;
};

} // namespace halfplane
