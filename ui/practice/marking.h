#pragma once

#include <QString>

#include <vector>

namespace halfplane {

/// A usual mistake, and the number that it leads to.
struct Slip {
    double value = 0;
    QString why;       ///< For the student. It names the mistake, and never the answer.
    QString id;        ///< The same in every language, such as "threshold-added"; may be empty.
    double leeway = 0; ///< Its own, if it leaves out a step that damps the rounding carried into it.
};

/// What a typed number is marked against.
struct Expected {
    double value = 0;
    std::vector<Slip> slips;
    int digits = 3;    ///< The significant digits that must be right.
    double leeway = 0; ///< How much further off one may be, from carrying rounded numbers.

    /// The furthest that a right answer lies from `value`.
    double tolerance() const;
    /// The same for an answer that comes of a slip.
    double toleranceOf(const Slip& slip) const;
};

struct Marking {
    enum class Verdict {
        Right,
        Wrong,
        Rough,      ///< Right but for its rounding, or as far as its few digits go.
        Unreadable, ///< No number.
    };

    Verdict verdict = Verdict::Unreadable;
    QString message;  ///< The slip, or what keeps the text from being marked; otherwise empty.
    int slip = -1;    ///< Index into Expected::slips, if one was recognised.
    double typed = 0; ///< What the text comes to.

    bool right() const { return verdict == Verdict::Right; }
    /// Rough and unreadable answers cost no try.
    bool counts() const { return verdict == Verdict::Right || verdict == Verdict::Wrong; }
};

/// Marks a number or an expression, as typed_number.h reads it.
Marking markNumber(const QString& text, const Expected& expected);

/// Marks the name of one of `pointCount` points: "3", "x3" or "x₃". Values count points from 1.
Marking markPoint(const QString& text, const Expected& expected, int pointCount);

} // namespace halfplane
