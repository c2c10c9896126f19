#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace halfplane {

/// A flag; a number; a choice; a list of numbers; a set of choices.
using OptionValue = std::variant<bool, double, std::string, std::vector<double>, std::vector<std::string>>;

/// Options by key. Those left out have their defaults.
using OptionValues = std::map<std::string, OptionValue, std::less<>>;

/// What an option may be. Its control, its flag, its key in a file and its check all come from this.
struct OptionSpec {
    enum class Kind { Flag, Integer, Real, Choice, IntegerList, RealList, ChoiceSet };

    std::string_view key;
    Kind kind = Kind::Flag;
    double min = 0; ///< Of a number, or of each number in a list.
    double max = 0;
    std::vector<std::string_view> choices;
    int minCount = 0; ///< Of a list.
    int maxCount = 0;

    bool accepts(const OptionValue& value) const;
};

/// An option is unknown, out of its range, or impossible beside the other options or these points.
class InvalidOption : public std::invalid_argument {
public:
    explicit InvalidOption(std::string_view key)
        : std::invalid_argument("halfplane: invalid option " + std::string(key)), key_(key) {}

    const std::string& key() const { return key_; }

private:
    std::string key_;
};

} // namespace halfplane
