#include "ui/models/plain_words.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"

#include <QLocale>

namespace halfplane {

Formula PlainWords::amount(double value, int significantDigits) {
    return words(numberText(value, significantDigits));
}

Formula PlainWords::count(long long value) {
    return words(QLocale().toString(value));
}

Formula PlainWords::point(int index) {
    return words(QString::number(index + 1)).about(Subject::point(index));
}

Formula PlainWords::className(const Frame& frame, int learnerClass) {
    return words("“" + frame.classTitle(learnerClass) + "”");
}

Formula PlainWords::fromTo(double before, double after) {
    const int digits = digitsToTellApart(before, after);
    return words(tr("from %1 to %2"), {amount(before, digits), amount(after, digits)});
}

Formula PlainWords::trainingScore(const Frame& frame, int trainingRight) {
    if (frame.fits()) {
        return words(tr("It typically misses a training point by %1."), {amount(frame.trainingFit.rmse)});
    }
    const int all = frame.problem->training.size();
    return words(trainingRight == all ? tr("It gets all %1 training points right.")
                                      : tr("It gets %1 of the %2 training points right."),
                 {count(trainingRight), count(all)});
}

Formula PlainWords::score(const Frame& frame, int trainingRight) {
    const int heldOut = frame.problem->heldOut.size();
    const Formula unseen =
        frame.fits() ? words(tr("On the held-out points, which it has never seen, it misses by %1."),
                             {amount(frame.heldOutFit.rmse)})
                     : words(tr("Of the held-out points, which it has never seen, it gets %1 of %2 right."),
                             {count(frame.heldOutRight), count(heldOut)});
    return paragraph({trainingScore(frame, trainingRight), heldOut > 0 ? unseen : Formula()});
}

Formula PlainWords::unitsNote(const Frame& frame) {
    return frame.scene.calibration.standardised ? words(tr("That is in standardised units.")) : Formula();
}

Formula PlainWords::outputsMeaning(const Frame& frame) {
    if (frame.fits()) {
        return words(tr("The output is the network's prediction."));
    }
    if (frame.model->outputCount() > 1) {
        return words(tr("Each class has an output of its own, and the largest wins."));
    }
    return words(tr("An output near 1 says %1, and one near 0 says %2."),
                 {className(frame, 1), className(frame, 0)});
}

Formula PlainWords::miss(const Frame& frame, int ownClass, double wanted, double given) {
    // Without a target, this scaling changes nothing.
    wanted = frame.problem->target.toData(wanted);
    given = frame.problem->target.toData(given);
    const int digits = std::min(6, digitsToTellApart(wanted, given));
    if (frame.fits()) {
        return words(tr("The right answer is %1, and the network gave %2."),
                     {amount(wanted, digits), amount(given, digits)});
    }
    return words(frame.model->outputCount() > 1
                     ? tr("The point belongs to %3, so the output for that class should be %1. It was %2.")
                     : tr("The point belongs to %3, so the output should be %1. It was %2."),
                 {amount(wanted), amount(given, digits), className(frame, ownClass)});
}

Formula PlainWords::paragraph(const std::vector<Formula>& parts) {
    Formula all;
    for (const Formula& part : parts) {
        if (!part.empty()) {
            const QString before = all.toText();
            const QString after = part.toText();
            const bool spaced = sentences({before, after}).size() > before.size() + after.size();
            all = joined({all, spaced ? words(QStringLiteral(" ")) : Formula(), part});
        }
    }
    return all;
}

} // namespace halfplane
