#include "ui/models/svm/plain_sentences.h"

#include "ui/explain/number_text.h"

namespace halfplane {

QString PlainSentences::start() {
    return tr("The SVM has learnt nothing yet. Each step will adjust how hard two of the points pull on the "
              "result.");
}

QString PlainSentences::update(const SvmFocus& focus) {
    const PairMove& move = focus.step->move;
    const QStringList phases{
        tr("Points %1 and %2 are chosen, since changing their pulls together will improve the result."),
        tr("The SVM works out the best pulls for points %1 and %2, while all others stay as they are."),
        tr("The new pulls of points %1 and %2 are kept within their limits."),
        tr("Points %1 and %2 have their new pulls, and the result has moved to suit them.")};
    return phases[static_cast<int>(focus.phase)]
        .arg(focus.userPoint(focus.after(), move.i.index) + 1)
        .arg(focus.userPoint(focus.after(), move.j.index) + 1);
}

QString PlainSentences::result(const SvmFocus& focus) {
    const Frame& frame = focus.frame;
    const std::vector<int>& points = frame.problem->training.points;
    if (frame.fits()) {
        return tr("The SVM has learnt a fit that typically misses a training point by %1.")
            .arg(numberText(frame.trainingFit.rmse));
    }
    if (!frame.namesClasses()) {
        return tr("The SVM has learnt an outline that takes in %L1 of the %L2 training points.")
            .arg(std::ranges::count_if(points, [&frame](int point) { return frame.isInside(point); }))
            .arg(points.size());
    }
    if (frame.trainingRight == std::ssize(points)) {
        return tr("The SVM has learnt a boundary that puts all %L1 training points on their own side.")
            .arg(points.size());
    }
    return tr("The SVM has learnt a boundary that puts %L1 of the %L2 training points on their own side.")
        .arg(frame.trainingRight)
        .arg(points.size());
}

} // namespace halfplane
