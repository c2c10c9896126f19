#pragma once

#include "ui/lessons/lesson.h"

namespace halfplane {

/// One answer to a prediction, marked.
struct MarkedAnswer {
    QString given; ///< What was typed, or the index of a choice.
    bool right = false;
    bool counts = true; ///< One that is no number, or only too rough, costs no try.
    QString remark;     ///< The slip behind it, or why it does not count. A lesson's text.
};

MarkedAnswer markAnswer(const Prediction& prediction, const QString& given);

/// Whether these answers settle it: one is right, or the tries are used up. There are two tries, unless the
/// second could only be right.
bool settles(const std::vector<MarkedAnswer>& answers, const Prediction& prediction);

} // namespace halfplane
