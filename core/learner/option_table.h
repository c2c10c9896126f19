#pragma once

#include "core/learner/option.h"

#include <algorithm>
#include <bitset>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>

namespace halfplane {

/// Ties the members of a learner's options struct, whose initialisers are the defaults, to keys and ranges.
template <class Options>
class OptionTable {
public:
    OptionTable& flag(std::string_view key, bool Options::* member) {
        return add(
            {key, Kind::Flag}, [=](const Options& options) { return OptionValue(options.*member); },
            [=](Options& options, const OptionValue& value) { options.*member = std::get<bool>(value); });
    }

    template <class Number>
    OptionTable& number(std::string_view key, Number Options::* member, double min, double max) {
        return add(
            {key, std::is_integral_v<Number> ? Kind::Integer : Kind::Real, min, max},
            [=](const Options& options) { return OptionValue(static_cast<double>(options.*member)); },
            assignNumber<Number>(member));
    }

    /// A number whose default depends on other options or on the points.
    template <class Number>
    OptionTable& number(std::string_view key, std::optional<Number> Options::* member, double min,
                        double max) {
        return add(
            {key, std::is_integral_v<Number> ? Kind::Integer : Kind::Real, min, max},
            [=](const Options& options) -> std::optional<OptionValue> {
                if (const std::optional<Number>& set = options.*member) {
                    return static_cast<double>(*set);
                }
                return std::nullopt;
            },
            assignNumber<Number>(member));
    }

    /// The names follow the order of the enumeration.
    template <class Enum>
    OptionTable& choice(std::string_view key, Enum Options::* member,
                        const std::vector<std::string_view>& names) {
        return add(
            {key, Kind::Choice, 0, 0, names},
            [=](const Options& options) {
                return OptionValue(std::string(names.at(static_cast<std::size_t>(options.*member))));
            },
            [=](Options& options, const OptionValue& value) {
                options.*member = static_cast<Enum>(indexOf(names, std::get<std::string>(value)));
            });
    }

    template <class Number>
    OptionTable& list(std::string_view key, std::vector<Number> Options::* member, double min, double max,
                      int minCount, int maxCount) {
        return add(
            {key,
             std::is_integral_v<Number> ? Kind::IntegerList : Kind::RealList,
             min,
             max,
             {},
             minCount,
             maxCount},
            [=](const Options& options) {
                return OptionValue(std::vector<double>((options.*member).begin(), (options.*member).end()));
            },
            [=](Options& options, const OptionValue& value) {
                (options.*member).clear();
                for (const double x : std::get<std::vector<double>>(value)) {
                    (options.*member).push_back(static_cast<Number>(x));
                }
            });
    }

    template <std::size_t Count>
    OptionTable& set(std::string_view key, std::bitset<Count> Options::* member,
                     const std::array<std::string_view, Count>& names) {
        return add(
            {key, Kind::ChoiceSet, 0, 0, {names.begin(), names.end()}},
            [=](const Options& options) {
                std::vector<std::string> chosen;
                for (std::size_t bit = 0; bit < Count; ++bit) {
                    if ((options.*member)[bit]) {
                        chosen.emplace_back(names[bit]);
                    }
                }
                return OptionValue(chosen);
            },
            [=](Options& options, const OptionValue& value) {
                (options.*member).reset();
                for (const std::string& name : std::get<std::vector<std::string>>(value)) {
                    (options.*member).set(indexOf(names, name));
                }
            });
    }

    const std::vector<OptionSpec>& specs() const { return specs_; }

    /// The defaults, changed by these values. Throws InvalidOption.
    Options read(const OptionValues& values) const {
        Options options;
        for (const auto& [key, value] : values) {
            const auto spec = std::ranges::find(specs_, key, &OptionSpec::key);
            if (spec == specs_.end() || !spec->accepts(value)) {
                throw InvalidOption(key);
            }
            setters_[spec - specs_.begin()](options, value);
        }
        return options;
    }

    OptionValues write(const Options& options) const {
        OptionValues values;
        for (std::size_t index = 0; index < specs_.size(); ++index) {
            if (std::optional<OptionValue> value = getters_[index](options)) {
                values.emplace(specs_[index].key, std::move(*value));
            }
        }
        return values;
    }

    /// Throws InvalidOption for the first member outside its range.
    void check(const Options& options) const {
        for (std::size_t index = 0; index < specs_.size(); ++index) {
            if (const auto value = getters_[index](options); value && !specs_[index].accepts(*value)) {
                throw InvalidOption(std::string(specs_[index].key));
            }
        }
    }

private:
    using Kind = OptionSpec::Kind;
    using Getter = std::function<std::optional<OptionValue>(const Options&)>;
    using Setter = std::function<void(Options&, const OptionValue&)>;

    template <class Number, class Member>
    static Setter assignNumber(Member member) {
        return [=](Options& options, const OptionValue& value) {
            options.*member = static_cast<Number>(std::get<double>(value));
        };
    }

    static std::size_t indexOf(std::span<const std::string_view> names, std::string_view name) {
        return std::ranges::find(names, name) - names.begin();
    }

    OptionTable& add(OptionSpec spec, Getter get, Setter assign) {
        specs_.push_back(std::move(spec));
        getters_.push_back(std::move(get));
        setters_.push_back(std::move(assign));
        return *this;
    }

    std::vector<OptionSpec> specs_;
    std::vector<Getter> getters_;
    std::vector<Setter> setters_;
};

} // namespace halfplane
