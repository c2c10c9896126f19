#include "tests/ui/window/survival/screen_check.h"

#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/legibility/paint_record.h"
#include "ui/models/registry.h"
#include "ui/window/stage/plot_widget.h"

#include <QPainter>
#include <QRegularExpression>

namespace halfplane::testing {
namespace {

QStringList paintingFaults(WindowUser& user) {
    const PaintRecord record = recordPainting(user.window().size(), [&user](QPainter& painter) {
        user.window().render(&painter);
        for (const PlotWidget* plot : user.window().findChildren<PlotWidget*>()) {
            plot->live().plot().paint(painter); // the widget shows only a picture of it
        }
    });
    QStringList faults;
    static const QRegularExpression notANumber(R"(\b(nan|inf)\b(?!!))",
                                               QRegularExpression::CaseInsensitiveOption);
    for (const PaintedText& painted : record.texts) {
        if (painted.text.contains(notANumber)) {
            faults << "on screen: " + painted.text;
        }
    }
    if (record.somethingIsNowhere) {
        faults << "something is painted at no place";
    }
    return faults;
}

} // namespace

QStringList screenFaults(WindowUser& user) {
    QStringList faults = paintingFaults(user);
    const Frame& frame = user.frame();
    if (frame.scene != user.scene() ||
        frame.outputs != frameAt(user.scene(), {frame.progress.step, frame.phasesLeft})->outputs) {
        faults << "the frame is not that of the scene";
    }
    for (const PlotWidget* plot : user.window().findChildren<PlotWidget*>()) {
        if (plot->isVisible() && plot->live().layer()->frame != plot->live().showing().frame) {
            faults << "a plot shows an old frame";
        }
    }
    if (frame.model) {
        faults << cardFaults(presenterOf(frame).explainer.cards(user.session().showing()));
    }
    return faults;
}

} // namespace halfplane::testing
