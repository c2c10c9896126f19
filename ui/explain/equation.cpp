#include "ui/explain/equation.h"

#include "ui/explain/evaluate.h"
#include "ui/explain/formula_node.h"

#include <algorithm>
#include <map>

namespace halfplane {
namespace {

using Kind = FormulaNode::Kind;

constexpr int usualDigits = 3;
constexpr int comfortableDigits = 4;
constexpr int mostDigits = 15;

double rounded(double value, int digits) {
    return digits > 0 && std::isfinite(value) ? WrittenNumber(value, digits).value() : value;
}

double asShown(const FormulaNode& number) {
    return rounded(number.value, number.digits);
}

double inFull(const FormulaNode& number) {
    return number.value;
}

std::vector<Formula> stagesOf(const Formula& substituted) {
    std::vector<Formula> stages;
    for (auto items = itemsOf(substituted); !items.empty();) {
        const auto sign =
            std::ranges::find_if(items, [](const Formula& item) { return item.node().is(u"="); });
        stages.push_back(row({items.begin(), sign}));
        items = {sign == items.end() ? sign : sign + 1, items.end()};
    }
    return stages;
}

bool roundsTo(const Quantity& computed, const FormulaNode& shown) {
    if (shown.value == 0) { // which has no significant digits, so it is judged by those of its terms
        return std::isfinite(computed.value) && std::abs(computed.value) <= 5e-4 * computed.scale;
    }
    const int digits = shown.digits > 0 ? shown.digits : usualDigits;
    // A calculator works in decimal, so what falls just short of a tie here is a tie there, and rounds up.
    const double slip =
        std::isfinite(computed.scale) ? std::copysign(1e-15 * computed.scale, computed.value) : 0;
    return rounded(computed.value + slip, digits) == rounded(shown.value, digits);
}

bool gives(const Formula& stage, const NumberReader& read, const Formula& result) {
    const Quantities computed = evaluate(stage, read).value_or(Quantities());
    std::size_t count = 0;
    bool agree = !computed.empty();
    forEachNumber(result, [&](const FormulaNode& shown) {
        agree = agree && count < computed.size() && roundsTo(computed[count], shown);
        ++count;
    });
    return agree && count == computed.size();
}

/// The digits given to each number of a stage. One value looks the same wherever it stands.
class Precision {
public:
    explicit Precision(const Formula& stage) {
        forEachNumber(stage, [this](const FormulaNode& number) {
            if (isAdjustable(number)) {
                int& least = entries_[std::abs(number.value)].least;
                least = std::max(least, number.digits);
            }
        });
    }

    void setAll(int digits) {
        for (auto& [size, entry] : entries_) {
            entry.set(size, digits);
        }
    }

    /// Only the numbers that cancel need their many digits.
    void shortenWhile(const std::function<bool()>& stillGood) {
        for (auto& [size, entry] : entries_) {
            const Entry before = entry;
            entry.set(size, comfortableDigits);
            if (entry.shown != before.shown && !stillGood()) {
                entry = before;
            }
        }
    }

    double read(const FormulaNode& number) const {
        return isAdjustable(number) ? std::copysign(entries_.at(std::abs(number.value)).shown, number.value)
                                    : number.value;
    }

    Formula appliedTo(const Formula& stage) const {
        return rewritten(stage, [this](FormulaNode& node) {
            if (isAdjustable(node)) {
                node.digits = entries_.at(std::abs(node.value)).digits;
            }
        });
    }

private:
    struct Entry {
        int least = 0;
        int digits = 0;
        double shown = 0;

        void set(double size, int wanted) {
            digits = std::max(least, wanted);
            shown = rounded(size, digits);
        }
    };

    static bool isAdjustable(const FormulaNode& node) {
        return node.kind == Kind::Number && node.digits > 0 && std::isfinite(node.value);
    }

    std::map<double, Entry> entries_;
};

std::optional<Formula> withEnoughDigits(const Formula& stage, const Formula& result) {
    Precision precision(stage);
    const auto good = [&] {
        return gives(
            stage, [&precision](const FormulaNode& number) { return precision.read(number); }, result);
    };
    for (int digits = usualDigits; digits <= mostDigits; ++digits) {
        precision.setAll(digits);
        if (good()) {
            if (digits > comfortableDigits) {
                precision.shortenWhile(good);
            }
            return precision.appliedTo(stage);
        }
    }
    return std::nullopt;
}

/// A way to show a result: components below `noise` times the size of their terms become 0.
struct Rounding {
    int extraDigits = 0; ///< Digits are taken only from a component that has all but cancelled.
    double noise = 0;
    int termDigits =
        0; ///< If not 0, a component shows no place that lies beyond this many digits of its terms.

    Formula of(const Formula& result, const Quantities& terms) const {
        std::size_t index = 0;
        return rewritten(result, [&](FormulaNode& node) {
            if (node.kind != Kind::Number) {
                return;
            }
            const double scale =
                index < terms.size() && std::isfinite(terms[index].scale) ? terms[index].scale : 0;
            ++index;
            if (node.digits > 0) {
                node.value = std::abs(node.value) <= noise * scale ? 0 : node.value;
                const bool mayChange = extraDigits > 0 || std::abs(node.value) <= 1e-9 * scale;
                node.digits = std::max(1, node.digits + (mayChange ? extraDigits : 0));
                if (termDigits > 0 && node.value != 0 && std::abs(node.value) <= scale) {
                    const int cancelled = static_cast<int>(std::log10(scale / std::abs(node.value)));
                    node.digits = std::clamp(termDigits - cancelled, 1, node.digits);
                }
            }
        });
    }
};

} // namespace

Equation::Equation(Formula symbols, const Formula& substituted, const Formula& result)
    : symbols_(std::move(symbols)), stages_(stagesOf(substituted)), result_(result) {
    const auto terms = stages_.empty() ? std::nullopt : evaluate(stages_.front(), inFull);
    if (!terms) {
        return;
    }
    // The later ways serve a result that lies on a tie, or whose last digits are lost to cancellation.
    for (const Rounding rounding : {Rounding{0, 1e-13},
                                    {1, 1e-13},
                                    {-1, 1e-13},
                                    {-2, 1e-13},
                                    {0, 1e-13, 13},
                                    {0, 1e-13, 11},
                                    {0, 1e-9}}) {
        const Formula shown = rounding.of(result, *terms);
        std::vector<Formula> adjusted;
        for (const Formula& stage : stages_) {
            if (const auto enough = withEnoughDigits(stage, shown)) {
                adjusted.push_back(*enough);
            }
        }
        if (adjusted.size() == stages_.size()) {
            stages_ = std::move(adjusted);
            result_ = shown;
            return;
        }
    }
}

Equation::Equation(Formula symbols, const Formula& substituted, double result)
    : Equation(std::move(symbols), substituted, number(result)) {}

Equation Equation::followedBy(const Formula& remark) const {
    Equation longer = *this;
    longer.remark_ = joined({remark_, remark});
    return longer;
}

Formula Equation::formula() const {
    std::vector<Formula> sides{symbols_};
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const Formula& next = i + 1 < stages_.size() ? stages_[i + 1] : result_;
        if (stages_[i].toText() != next.toText()) {
            sides.push_back(stages_[i]);
        }
    }
    sides.push_back(result_);
    return joined({joined(sides, symbol('=')), remark_});
}

bool Equation::holds() const {
    return std::ranges::all_of(stages_,
                               [this](const Formula& stage) { return gives(stage, asShown, result_); });
}

} // namespace halfplane
