#include "core/learner/option.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

bool OptionSpec::accepts(const OptionValue& value) const {
    const bool whole = kind == Kind::Integer || kind == Kind::IntegerList;
    const auto inRange = [&](double x) { return x >= min && x <= max && (!whole || x == std::floor(x)); };
    const auto isChoice = [&](const std::string& name) { return std::ranges::count(choices, name) > 0; };

    switch (kind) {
    case Kind::Flag:
        return std::holds_alternative<bool>(value);
    case Kind::Integer:
    case Kind::Real: {
        const auto* number = std::get_if<double>(&value);
        return number && inRange(*number);
    }
    case Kind::Choice: {
        const auto* name = std::get_if<std::string>(&value);
        return name && isChoice(*name);
    }
    case Kind::IntegerList:
    case Kind::RealList: {
        const auto* list = std::get_if<std::vector<double>>(&value);
        return list && std::ssize(*list) >= minCount && std::ssize(*list) <= maxCount &&
               std::ranges::all_of(*list, inRange);
    }
    case Kind::ChoiceSet: {
        const auto* names = std::get_if<std::vector<std::string>>(&value);
        return names && std::ranges::all_of(*names, isChoice);
    }
    }
    return false;
}

} // namespace halfplane
