#include "ui/explain/position_text.h"

#include <QLocale>

#include <algorithm>

namespace halfplane {
namespace {

QString countText(Step step, const Progress& progress) {
    return QLocale().toString(qint64{divideUp(step, std::max<Step>(1, progress.perEpoch))});
}

QString withUpdate(const QString& place, const Progress& progress) {
    const Step update = progress.perEpoch > 0 ? progress.step % progress.perEpoch : 0;
    return update == 0 ? place : PositionText::tr("%1, update %L2").arg(place).arg(update);
}

} // namespace

QString PositionText::of(const Progress& progress) {
    const QString form = progress.perEpoch > 0 ? tr("Epoch %1") : tr("Step %1");
    return withUpdate(form.arg(countText(progress.step, progress)), progress);
}

QString PositionText::of(const Progress& progress, Step last, bool complete) {
    const QString form = progress.perEpoch > 0 ? tr("Epoch %1 of %2") : tr("Step %1 of %2");
    return withUpdate(
        form.arg(countText(progress.step, progress), countText(last, progress) + (complete ? "" : "…")),
        progress);
}

} // namespace halfplane
