#pragma once

#include "ui/export/handout/handout.h"

namespace halfplane {

/// One problem of a homework. A sheet is made from all of it but the values and what is marked as the key's.
struct Assignment {
    struct Result {
        Formula symbol;
        Formula value;

        Formula line() const { return tex(u"#1 = #2", {symbol, value}); }
    };

    struct Part {
        Formula prompt;
        std::vector<Result> results;
        std::vector<Block> working; ///< The key's.
    };

    /// Of an answer.
    static constexpr int digits = 4;
    /// Of more points than this, a sheet lists only those that it asks about.
    static constexpr int mostListedPoints = 12;

    Handout::Section statement; ///< Without items.
    std::vector<Part> parts;
    /// The statement's givens that another problem about the same run might ask for.
    std::vector<Result> state;
    std::optional<Handout::Section> solution; ///< The key's.

    /// Adds a part, whose working is those of the cards' equations that lead to its results.
    void ask(const Formula& prompt, std::vector<Result> results, const std::vector<Card>& cards);

    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

/// Steps that follow one another in a run. There is at least one, and each has its record.
using Stretch = std::span<const Showing>;

/// A problem for each machine that the stretch updates, in which the student carries the numbers along.
std::vector<Assignment> perceptronAssignments(Stretch steps);
std::vector<Assignment> smoAssignments(Stretch steps);

/// Only the last problem of a sheet `asksChanges`, since they could be read off the next one's givens.
Assignment networkAssignment(const Showing& step, bool asksChanges);
Assignment rbfAssignment(const Showing& step, bool asksChanges);

/// "Find the widest margin", if this is a linear SVM on so few points that it can be done by hand.
std::optional<Assignment> marginAssignment(RunWalk& run, const ExportProgress& progress);

/// A frame's point, numbered from 1 as the user knows it.
Formula pointNumberOf(const Frame& frame, int trainingRow);

/// The steps of each machine in turn.
std::vector<std::vector<Showing>> byMachine(Stretch steps, const std::function<int(const Frame&)>& machineOf);

} // namespace halfplane
