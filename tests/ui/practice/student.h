#pragma once

#include "ui/practice/exercise.h"

#include <QMap>

namespace halfplane::testing {

/// What a student gets for one question, and what each usual slip would have given.
struct Worked {
    QString id;
    double right = 0;
    QMap<QString, double> slips;       ///< Each of which a generated problem must tell from all others.
    QMap<QString, double> chanceSlips; ///< Which may give the right answer, or that of another slip.
};

/// Solves an exercise by the books' formulas, from nothing but the digits that its statement prints. With
/// `rounding`, each answer is carried on to three significant digits.
std::vector<Worked> solveByHand(const Exercise& exercise, bool rounding);

} // namespace halfplane::testing
