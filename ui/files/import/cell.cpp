#include "ui/files/import/cell.h"

#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace halfplane {
namespace {

using namespace std::string_view_literals;
using Kind = Content::Kind;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

inline std::optional<double> plainNumber(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        const bool tiny = text.find('-', 1) != std::string_view::npos; // a negative exponent
        return tiny ? 0 : HUGE_VAL;
    }
    return value;
}

/// Whether digits are set in threes, as in 12,345,678.
bool isInThousands(std::string_view whole, char separator) {
    if (whole.size() < 5 || whole.size() % 4 == 0 || whole.front() == '0') {
        return false;
    }
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const bool separatorDue = (whole.size() - i) % 4 == 0;
        if (separatorDue ? whole[i] != separator : !isDigit(whole[i])) {
            return false;
        }
    }
    return true;
}

std::optional<double> numberWithMark(std::string_view text, char decimalMark) {
    const char otherMark = decimalMark == '.' ? ',' : '.';
    const std::size_t signLength = text.starts_with('-') ? 1 : 0;
    std::string plain(text);
    if (const std::size_t at = text.find_first_of(std::string{otherMark, ' ', '\''});
        at != std::string_view::npos) {
        const std::size_t mark = text.find(decimalMark);
        const std::string_view whole = text.substr(0, mark).substr(signLength);
        if (!isInThousands(whole, text[at]) ||
            text.find_first_of(".,' ", signLength + whole.size() + 1) != std::string_view::npos) {
            return std::nullopt;
        }
        std::erase(plain, text[at]);
    }
    std::ranges::replace(plain, decimalMark, '.');
    return plainNumber(plain);
}

/// Full-width digits and typeset signs in their ASCII forms, and no currency sign.
std::string inAscii(std::string_view cell) {
    static const QRegularExpression currency(R"(\s*\p{Sc}\s*)");
    QString text = QString::fromUtf8(cell).normalized(QString::NormalizationForm_KC);
    return text.replace(u'−', u'-').replace(u'–', u'-').replace(u'’', u'\'').remove(currency).toStdString();
}

std::optional<double> typedNumber(std::string_view cell, char decimalMark) {
    const bool ascii = std::ranges::all_of(cell, [](unsigned char c) { return c < 0x80 && c != '$'; });
    std::string text = ascii ? std::string(cell) : inAscii(cell);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.erase(0, 1);
    }
    if (text.starts_with('(') && text.ends_with(')')) {
        text.front() = '-';
        text.pop_back();
    } else if (text.ends_with('-')) { // as ledgers write it
        text = '-' + text.substr(0, text.size() - 1);
    }
    const bool perCent = text.ends_with('%');
    if (perCent) {
        text = trimmed(std::string_view(text).substr(0, text.size() - 1));
    }
    const std::optional<double> value = numberWithMark(text, decimalMark);
    // Moving the decimal point rounds once, where dividing by 100 would round twice.
    return value && perCent ? plainNumber(exactText(*value).toStdString() + "e-2").value_or(*value / 100)
                            : value;
}

/// Of a cell that is not a number as programs write them.
Q_NEVER_INLINE Content typedContent(std::string_view cell) {
    constexpr std::size_t longest = 400;
    const bool beginsWithLetter = !cell.empty() && cell.front() >= 'A' && cell.front() <= 'z';
    if (const std::size_t comma = cell.find(',');
        comma < cell.size() && cell.size() < longest && comma + 4 != cell.size()) {
        // Too common for the long way round: one decimal comma, which cannot be a separator of thousands.
        std::array<char, longest> plain;
        cell.copy(plain.data(), cell.size());
        plain[comma] = '.';
        if (const std::optional<double> value = plainNumber({plain.data(), cell.size()})) {
            return {*value, Kind::OnlyWithComma};
        }
    }
    if (!beginsWithLetter && cell.size() < longest &&
        (std::ranges::any_of(cell, isDigit) || cell.starts_with('+') ||
         cell.find("\xEF\xBC") != std::string_view::npos)) { // full-width forms
        const std::optional<double> withPoint = typedNumber(cell, '.');
        if (withPoint && std::isnan(*withPoint)) {
            return {};
        }
        const std::optional<double> withComma = typedNumber(cell, ',');
        if (withPoint && withComma) {
            return {*withPoint, withPoint == withComma ? Kind::Number : Kind::Ambiguous};
        }
        if (withPoint || withComma) {
            return withPoint ? Content{*withPoint, Kind::OnlyWithPoint}
                             : Content{*withComma, Kind::OnlyWithComma};
        }
    }
    return {0, isMissing(cell) ? Kind::Missing : Kind::Word};
}

} // namespace

Content Content::of(std::string_view cell) {
    const std::optional<double> value = plainNumber(cell);
    if (!value) {
        return typedContent(cell);
    }
    if (std::isnan(*value)) {
        return {};
    }
    if (std::ranges::find(cell, '.') == cell.end()) {
        return {*value, Kind::Number};
    }
    const bool mayBeThousands = cell.size() > 4 && cell[cell.size() - 4] == '.' &&
                                isInThousands(cell.substr(cell.starts_with('-') ? 1 : 0), '.');
    return {*value, mayBeThousands ? Kind::Ambiguous : Kind::OnlyWithPoint};
}

Content Content::ofDeclared(std::string_view value) {
    const Content content = of(value);
    return content.isMissing() && !value.empty() ? Content{0, Kind::Word} : content;
}

double withDecimalComma(std::string_view cell) {
    return typedNumber(cell, ',').value();
}

bool isMissing(std::string_view cell) {
    static constexpr std::array marks{"?"sv, "."sv, "na"sv, "n/a"sv, "n.a."sv, "<na>"sv, "null"sv, "<null>"sv,
                                      R"(\n)"sv,
                                      // A spreadsheet's errors, as it saves them in text.
                                      "#n/a"sv, "#num!"sv, "#ref!"sv, "#div/0!"sv, "#value!"sv, "#name?"sv,
                                      "#null!"sv, "#spill!"sv, "#calc!"sv};
    return cell.empty() || std::ranges::any_of(marks, [&](std::string_view mark) {
               return mark.size() == cell.size() &&
                      QByteArrayView(mark).compare(cell, Qt::CaseInsensitive) == 0;
           });
}

bool isYesLike(std::string_view cell) {
    static const QRegularExpression yes(
        R"(^(yes|y|true|t|good|positive|pos|\+|是|好|好瓜|真|正|正例|正类|阳性)$)",
        QRegularExpression::CaseInsensitiveOption);
    return shortened(cell, 10).contains(yes);
}

bool isLabelName(std::string_view cell) {
    static const QRegularExpression name(
        "^((class|label|target)(es|s|[ _]?(name|label|id))?|species|category|outcome|diagnosis"
        "|类别|标签|标记|分类|种类|类)$",
        QRegularExpression::CaseInsensitiveOption);
    return shortened(cell, 20).contains(name);
}

std::string_view trimmed(std::string_view text) {
    // No two begin or end with the same byte.
    static constexpr std::array spaces{" "sv,      "\t"sv,     "\n"sv,     "\r"sv,    "\x1A"sv,
                                       "\u00A0"sv, "\u3000"sv, "\u200B"sv, "\uFEFF"sv};
    const auto visible = [](signed char c) { return c > ' '; };
    while (!text.empty() && !visible(text.front())) {
        const auto* space =
            std::ranges::find(spaces, text.front(), [](std::string_view s) { return s.front(); });
        if (space == spaces.end() || !text.starts_with(*space)) {
            break;
        }
        text.remove_prefix(space->size());
    }
    while (!text.empty() && !visible(text.back())) {
        const auto* space =
            std::ranges::find(spaces, text.back(), [](std::string_view s) { return s.back(); });
        if (space == spaces.end() || !text.ends_with(*space)) {
            break;
        }
        text.remove_suffix(space->size());
    }
    return text;
}

} // namespace halfplane
