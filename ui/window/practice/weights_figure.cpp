#include "ui/window/practice/weights_figure.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/export/handout/drawings.h"
#include "ui/report/network_frame.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

class WeightsFigure : public Figure {
    Q_DECLARE_TR_FUNCTIONS(WeightsFigure)

public:
    WeightsFigure(const Handout::Drawing& drawing, bool updated, const Page& page)
        : painting_(drawing.painting(page.theme)),
          caption_(words(updated ? tr("The weights after the update") : tr("The weights before the update")),
                   14 * page.theme.scale, page.size.width()),
          ink_(updated ? page.theme.accent : page.theme.softInk), page_(page.size), size_(drawing.size) {}

    void paint(QPainter& painter) const override {
        const double head = 2 * caption_.height();
        const double scale =
            std::min({page_.width() / size_.width(), (page_.height() - head) / size_.height(), 1.8});
        const double top = (page_.height() - head - scale * size_.height()) / 3;
        caption_.paint(painter, {(page_.width() - caption_.width()) / 2, top}, ink_);
        painter.save();
        painter.translate((page_.width() - scale * size_.width()) / 2, top + head);
        painter.scale(scale, scale);
        painting_(painter);
        painter.restore();
    }

private:
    Painting painting_;
    FormulaBox caption_;
    QColor ink_;
    QSizeF page_;
    QSizeF size_;
};

} // namespace

std::shared_ptr<const Figure> weightsFigure(const Frame& frame, const Page& page) {
    const std::optional<Handout::Drawing> drawing =
        frame.model ? networkDrawing(shownNetwork(frame).network) : std::nullopt;
    return drawing ? std::make_shared<WeightsFigure>(*drawing, frame.step > 0, page) : nullptr;
}

} // namespace halfplane
