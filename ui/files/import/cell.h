#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace halfplane {

/// A cell read as a number under either convention. "0,5" has one reading, and "1,234" has two that differ.
/// NaN and infinity count as numbers, so that they can be refused by name.
struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    std::optional<double> any() const { return withPoint ? withPoint : withComma; }
};

/// Takes signs, an accountant's brackets, exponents, separators of thousands, per cent and currency signs,
/// and full-width digits.
Readings readNumber(std::string_view cell);

inline bool isNumber(std::string_view cell) {
    return readNumber(cell).any().has_value();
}

/// Empty, or one of the marks that programs write for no value: NA, ?, #N/A …
bool isMissing(std::string_view cell);

/// Neither missing nor a number.
inline bool isWord(std::string_view cell) {
    return !isMissing(cell) && !isNumber(cell);
}

/// A word that names the positive one of two classes: yes, true, good, 是 …
bool isYesLike(std::string_view cell);

/// A usual name for the column of classes: class, label, 类别 …
bool isLabelName(std::string_view cell);

/// Without the visible and invisible space around it.
std::string_view trimmed(std::string_view text);

/// For showing a cell: one line of at most `length` characters.
QString shortened(std::string_view cell, int length);

/// The shortest text that reads back as this number.
QByteArray exactText(double number);

/// A count for a sentence: 100,000.
QString grouped(qsizetype count);

} // namespace halfplane
