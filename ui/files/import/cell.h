#pragma once

#include <cstdint>
#include <string_view>

namespace halfplane {

/// Empty, or one of the marks that programs write for no value: NA, ?, #N/A …
bool isMissing(std::string_view cell);

/// What a cell holds, small enough to keep for every cell of a file.
struct Content {
    /// With a decimal point and with a decimal comma, "5" is the same number, "0.5" and "0,5" have only one
    /// reading, and "1,234" has two. Infinity counts as a number, so that it can be refused by name.
    enum class Kind : std::uint8_t { Missing, Word, Number, OnlyWithPoint, OnlyWithComma, Ambiguous };

    /// Takes signs, an accountant's brackets, exponents, separators of thousands, per cent and currency
    /// signs, and full-width digits.
    static Content of(std::string_view cell);

    /// Of a value that the file declares, which is never a missing one, though it be called NA.
    static Content ofDeclared(std::string_view value);

    double number = 0; ///< With a decimal point, if it is ambiguous.
    Kind kind = Kind::Missing;

    bool isMissing() const { return kind == Kind::Missing; }
    bool isNumber() const { return kind >= Kind::Number; }
    bool isWord() const { return kind == Kind::Word; }
};

/// The other reading of an ambiguous number.
double withDecimalComma(std::string_view cell);

inline bool isNumber(std::string_view cell) {
    return Content::of(cell).isNumber();
}

/// A word that names the positive one of two classes: yes, true, good, 是 …
bool isYesLike(std::string_view cell);

/// A usual name for the column of classes: class, label, 类别 …
bool isLabelName(std::string_view cell);

/// Without the visible and invisible space around it.
std::string_view trimmed(std::string_view text);

} // namespace halfplane
