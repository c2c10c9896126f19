#include "ui/lessons/answers.h"

#include "ui/practice/marking.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

struct LessonAnswers {
    Q_DECLARE_TR_FUNCTIONS(LessonAnswers)
};

/// A lesson counts decimal places, not significant digits, and wants a whole number exactly.
Expected expectedOf(const Prediction& prediction) {
    constexpr int allDigits = 12;
    const int decimals = prediction.decimals();
    Expected expected{.value = prediction.number.toDouble(),
                      .digits = allDigits,
                      .leeway = decimals == 0 ? 1e-9 : 0.5 * std::pow(10.0, -decimals)};
    for (const auto& [number, text] : prediction.slips) {
        expected.slips.push_back({number.toDouble(), text.shown()});
    }
    return expected;
}

} // namespace

MarkedAnswer markAnswer(const Prediction& prediction, const QString& given) {
    if (!prediction.typed()) {
        return {given, given == QString::number(prediction.answer)};
    }
    Marking mark = markNumber(given, expectedOf(prediction));
    if (mark.verdict == Marking::Verdict::Rough) {
        mark.message = LessonAnswers::tr("Nearly. Give more digits.");
    } else if (mark.verdict == Marking::Verdict::Unreadable) {
        mark.message.replace('$', "\\$"); // it may quote what was typed
    }
    return {given, mark.right(), mark.counts(), mark.message};
}

bool settles(const std::vector<MarkedAnswer>& answers, const Prediction& prediction) {
    const std::size_t tries = prediction.choices.size() == 2 ? 1 : 2;
    return answers.size() >= tries || std::ranges::any_of(answers, &MarkedAnswer::right);
}

} // namespace halfplane
