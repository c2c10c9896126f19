#pragma once

#include <QImage>
#include <QWidget>

namespace halfplane {

/// Shows a picture as a sheet on the desk, with a chequerboard where it is transparent.
class ExportPreview : public QWidget {
public:
    ExportPreview();

    const QImage& image() const { return image_; }
    void setImage(const QImage& image);

    /// How much a picture of this size must shrink to fit the screen's pixels; at most 1.
    double zoomFor(QSize size) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect room() const { return rect().adjusted(4, 4, -4, -4); }

    QImage image_;
};

} // namespace halfplane
