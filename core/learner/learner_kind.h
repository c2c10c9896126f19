#pragma once

#include "core/data/problem.h"
#include "core/data/random.h"
#include "core/learner/learner.h"
#include "core/learner/option.h"

#include <functional>
#include <type_traits>

namespace halfplane {

/// A model, for code that does not care which one it is.
struct LearnerKind {
    std::string_view id;
    std::vector<OptionSpec> options;

    /// Every option's value: those given, and the defaults that follow from them and from the problem, which
    /// need not be learnable. Throws InvalidOption only for a value that its own spec does not accept.
    std::function<OptionValues(const OptionValues& given, const Problem& problem)> complete;

    /// As create(), but after giving up its result is of no use.
    std::function<std::unique_ptr<Learner>(std::shared_ptr<const Problem>, const OptionValues&, Seed,
                                           const GiveUp&)>
        construct;

    /// Whether there is something here for it to learn with these options. Throws as complete() does.
    std::function<bool(const Problem& problem, const OptionValues& given)> canLearn =
        [](const Problem& problem, const OptionValues&) { return problem.learnable(); };

    /// A learner at step 0 of a problem that it can learn, or null if it gave up. Throws InvalidOption.
    std::unique_ptr<Learner> create(std::shared_ptr<const Problem> problem, const OptionValues& given,
                                    Seed seed, const GiveUp& giveUp = {}) const {
        bool gaveUp = false;
        std::unique_ptr<Learner> learner =
            construct(std::move(problem), given, seed, [&] { return gaveUp = gaveUp || givesUp(giveUp); });
        return gaveUp ? nullptr : std::move(learner);
    }

    /// Null for an unknown key.
    const OptionSpec* option(std::string_view key) const {
        for (const OptionSpec& spec : options) {
            if (spec.key == key) {
                return &spec;
            }
        }
        return nullptr;
    }
};

/// The kind of a learner that is made from (problem, options, seed), with a GiveUp after them if that can
/// take long, and whose options can be `completed(problem)`. Options with a `canLearn(problem)` decide that
/// too. The table must outlive the result.
template <class ConcreteLearner, class Table>
LearnerKind describeLearner(std::string_view id, const Table& table) {
    return {id, table.specs(),
            [&table](const OptionValues& given, const Problem& problem) {
                return table.write(table.read(given).completed(problem));
            },
            [&table](std::shared_ptr<const Problem> problem, const OptionValues& given, Seed seed,
                     [[maybe_unused]] const GiveUp& giveUp) {
                if constexpr (std::is_constructible_v<ConcreteLearner, decltype(problem),
                                                      decltype(table.read(given)), Seed, const GiveUp&>) {
                    return std::make_unique<ConcreteLearner>(std::move(problem), table.read(given), seed,
                                                             giveUp);
                } else {
                    return std::make_unique<ConcreteLearner>(std::move(problem), table.read(given), seed);
                }
            },
            [&table](const Problem& problem, const OptionValues& given) {
                [[maybe_unused]] const auto options = table.read(given);
                if constexpr (requires { options.canLearn(problem); }) {
                    return options.canLearn(problem);
                } else {
                    return problem.learnable();
                }
            }};
}

} // namespace halfplane
