#include "ui/models/overlay_words.h"

#include "ui/models/card_choice.h"
#include "ui/models/compared_pane.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

struct OverlayWords {
    Q_DECLARE_TR_FUNCTIONS(OverlayWords)
};

} // namespace

bool speaksPlainly(const View& view) {
    return levelOf(view) == CardLevel::Words;
}

Formula boundaryName(const View& view, const Formula& symbols) {
    return speaksPlainly(view) || isCompared(view) ? words(OverlayWords::tr("boundary")) : symbols;
}

Formula pointName(const View& view, QStringView symbols, int point) {
    return speaksPlainly(view) ? words(OverlayWords::tr("point %1").arg(point + 1))
                               : tex(symbols, {integer(point + 1)});
}

} // namespace halfplane
