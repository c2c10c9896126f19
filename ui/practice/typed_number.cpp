#include "ui/practice/typed_number.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace halfplane {
namespace {

struct Unreadable : std::runtime_error {
    explicit Unreadable(const QString& why) : std::runtime_error(why.toStdString()) {}
};

/// In lower-case ASCII, as far as the text has a meaning there.
QString plain(QString text) {
    // Normalising would make 23 of 2³, and 21/2 of 2½.
    static const QRegularExpression raised("([⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)");
    static const QRegularExpression mixed("(\\d+)([¼-¾⅐-⅞])");
    static const QRegularExpression fraction("([¼-¾⅐-⅞])");
    text.replace(raised, "^(\\1)").replace(mixed, "(\\1+\\2)").replace(fraction, "(\\1)");
    text = text.normalized(QString::NormalizationForm_KC).toLower();

    constexpr QStringView from = u"−–—×·⋅∙•÷⁄∕。[{【]}】≈";
    constexpr QStringView to = u"---*****///.((()))=";
    for (QChar& character : text) {
        if (const qsizetype index = from.indexOf(character); index >= 0) {
            character = to[index];
        }
    }
    // A Chinese keyboard gives …… for ^.
    text.replace("......", "^").replace("**", "^");
    return text.mid(text.lastIndexOf('=') + 1).trimmed();
}

/// sum = product {± product};  product = signed {[*/] signed | power};  signed = {±} power;
/// power = atom [%] [^ signed];  atom = number | (sum) | e | function atom
class ExpressionReader {
    Q_DECLARE_TR_FUNCTIONS(ExpressionReader)

public:
    static TypedNumber read(const QString& typed) {
        if (typed.size() > TypedNumber::longestText) {
            throw Unreadable(tr("That is too long to be read."));
        }
        const QString text = withDecimalPoints(plain(typed));
        if (text.isEmpty()) {
            throw Unreadable(tr("Type a number, or an expression such as 1/3."));
        }
        ExpressionReader reader(text);
        const double value = reader.sum();
        if (!reader.next().isNull()) {
            reader.refuseNext();
        }
        static const QRegularExpression decimal(R"(^[-+]?\s*\d*\.(\d+)$)");
        return {finite(value), {}, static_cast<int>(decimal.match(text).capturedLength(1))};
    }

private:
    explicit ExpressionReader(QString text) : text_(std::move(text)) {}

    static QString withDecimalPoints(QString text) {
        static const QRegularExpression thousands(R"((?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d,]))");
        static const QRegularExpression pair(R"(^\([-+\d.]+,[-+\d.]+\)$)");
        static const QRegularExpression decimalComma(R"((?<![\d.,])(\d+),(\d+)(?![\d.,]))");
        if (const QRegularExpressionMatch match = thousands.match(text); match.hasMatch()) {
            throw Unreadable(tr("The comma could mean %1.%2 or %1%2. Type one of those.")
                                 .arg(match.captured(1), match.captured(2)));
        }
        if (text.contains(pair) || text.replace(decimalComma, "\\1.\\2").contains(',')) {
            throw Unreadable(tr("Type one number only, with a point for its decimals."));
        }
        return text;
    }

    static double finite(double value) {
        if (!std::isfinite(value)) {
            throw Unreadable(tr("That has no value: it is too large, or takes a root or logarithm that does "
                                "not exist."));
        }
        return value;
    }

    /// Null at the end.
    QChar next() {
        while (at_ < text_.size() && text_[at_].isSpace()) {
            ++at_;
        }
        return at_ < text_.size() ? text_[at_] : QChar();
    }

    bool take(QStringView word) {
        next();
        const bool found = QStringView(text_).mid(at_).startsWith(word);
        at_ += found ? word.size() : 0;
        return found;
    }

    [[noreturn]] void refuseNext() {
        const QChar character = next();
        if (character.isNull()) {
            throw Unreadable(tr("A number is missing at the end."));
        }
        if (character == ')' && text_.count(')') > text_.count('(')) {
            throw Unreadable(tr("A bracket is closed that was never opened."));
        }
        if (character.isDigit() || character == '.') {
            throw Unreadable(tr("Two numbers have no sign between them."));
        }
        if (QStringView(u"*/^%)").contains(character)) {
            throw Unreadable(tr("A number is missing before “%1”.").arg(character));
        }
        static const QRegularExpression word(R"(\p{L}{1,12}|\X)");
        throw Unreadable(tr("“%1” cannot be read. Use numbers, + − × / ^, brackets, √, exp and ln.")
                             .arg(word.match(text_, at_).captured()));
    }

    double sum() {
        double value = product();
        while (next() == '+' || next() == '-') {
            value += product(); // which reads the sign
        }
        return value;
    }

    double product() {
        double value = signedPower();
        for (bool divided = false;;) {
            if (take(u"*")) {
                value *= signedPower();
                divided = false;
            } else if (take(u"/")) {
                const double divisor = signedPower();
                if (divisor == 0) {
                    throw Unreadable(tr("That divides by zero."));
                }
                value /= divisor;
                divided = true;
            } else if (next() == '(' || next() == u'√' || next().isLetter()) {
                value *= power();
                if (divided) { // calculators disagree about 1/2√2
                    throw Unreadable(tr("Use brackets to show what is divided by what."));
                }
            } else {
                return value;
            }
        }
    }

    double signedPower() {
        if (take(u"-")) {
            return -signedPower();
        }
        return take(u"+") ? signedPower() : power();
    }

    double power() {
        double base = atom();
        if (take(u"%")) {
            base /= 100;
        }
        return take(u"^") ? finite(std::pow(base, signedPower())) : base;
    }

    double atom() {
        if (take(u"(")) {
            const double value = sum();
            if (next().isNull()) {
                throw Unreadable(tr("A bracket is not closed."));
            }
            if (!take(u")")) {
                refuseNext();
            }
            return value;
        }
        if (take(u"√") || take(u"sqrt")) {
            return finite(std::sqrt(argument()));
        }
        if (take(u"exp")) {
            return finite(std::exp(argument()));
        }
        if (take(u"ln")) {
            return finite(std::log(argument()));
        }
        if (take(u"tanh")) {
            return std::tanh(argument());
        }
        static const QRegularExpression numeral(R"(\G(?:(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|e(?!\p{L})))");
        const QString found = numeral.match(text_, at_).captured();
        if (found.isEmpty()) {
            refuseNext();
        }
        at_ += found.size();
        return found == "e" ? std::numbers::e : finite(found.toDouble());
    }

    double argument() { return take(u"-") ? -atom() : atom(); }

    QString text_;
    qsizetype at_ = 0;
};

} // namespace

TypedNumber TypedNumber::read(const QString& text) {
    try {
        return ExpressionReader::read(text);
    } catch (const Unreadable& unreadable) {
        return {.error = QString::fromUtf8(unreadable.what())};
    }
}

} // namespace halfplane
