#include "ui/window/export/export_preview.h"

#include "ui/widgets/style.h"

#include <QPainter>

namespace halfplane {

ExportPreview::ExportPreview() {
    setMinimumSize(320, 240);
}

void ExportPreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

double ExportPreview::zoomFor(QSize size) const {
    const QSizeF fitted = QSizeF(size).scaled(room().size(), Qt::KeepAspectRatio);
    return std::min(1.0, devicePixelRatioF() * fitted.width() / size.width());
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull()) {
        return;
    }
    const Theme& theme = currentTheme();
    const QSize natural = image_.size() / devicePixelRatioF();
    QRect sheet({}, natural.boundedTo(natural.scaled(room().size() + QSize(2, 2), Qt::KeepAspectRatio)));
    sheet.moveCenter(room().center());

    QPainter painter(this);
    painter.fillRect(sheet.adjusted(-1, -1, 1, 1), theme.border);
    painter.fillRect(sheet, theme.paper);
    constexpr int square = 10;
    for (int row = 0; row * square < sheet.height(); ++row) {
        for (int column = row % 2; column * square < sheet.width(); column += 2) {
            const QRect cell(sheet.topLeft() + square * QPoint(column, row), QSize(square, square));
            painter.fillRect(cell & sheet, theme.well);
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(sheet, image_);
}

} // namespace halfplane
