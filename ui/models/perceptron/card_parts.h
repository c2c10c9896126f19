#pragma once

#include "ui/explain/card.h"
#include "ui/models/perceptron/focus.h"

#include <QCoreApplication>

namespace halfplane {

/// What the cards of both notations and of every form are made from.
class PerceptronCardParts {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    /// The longest vector that a card lists in full.
    static constexpr int mostEntries = 9;

    explicit PerceptronCardParts(const PerceptronFocus& shown);

    /// The boundary by which the machine on show predicts.
    Card result() const;

    static Card phaseCard(PerceptronPhase phase, const QString& title, const QString& equationNumber = {});
    /// Of an input, or of an extra feature after them.
    static Formula symbolOf(int index, ExtraFeatures extra);
    static Formula numbers(std::span<const double> values, bool upright = false);
    /// The entries of ŵ or x̂ at these indices, and the last.
    static Augmented picked(const Augmented& entries, const std::vector<int>& indices);
    static std::span<const double> withoutBias(std::span<const double> entries) {
        return entries.first(entries.size() - 1);
    }
    static Formula weightSymbol(int index);

    Formula pointNumber(int point) const;
    /// A symbol with the point's number for #1.
    Formula ofPoint(QStringView source, int point) const;
    Formula mistakeSet(const Mistakes& mistakes) const;
    /// L, as its definition in `symbols` and as the sum of its points' shares.
    Equation lossOf(const Formula& symbols, int machine, const Augmented& weights,
                    const Mistakes& mistakes) const;
    /// M and L of the machine on show.
    Card mistakesAndLoss(const Formula& lossSymbols) const;
    Paragraph targets(int machine) const;
    /// The first phase, with the point in the notation's own symbols.
    Card choice(const PerceptronStep& step, const Formula& point) const;
    /// w₁ · x₁ + w₂ · x₂ + … + b, in numbers.
    Formula weightedSum(const PerceptronStep& step) const;
    /// ‖w‖ before the update, written out if it is short.
    Formula normalLength(const PerceptronStep& step) const;

    /// Names the terms that weightedSum() writes out, if it leaves any out.
    void addLargestTerms(Card& card, const PerceptronStep& step) const;
    /// Says so if the step has no distance, or none in the plot.
    void addDistanceNote(Card& card, const PerceptronStep& step) const;
    void addSpaceNote(Card& card) const;
    /// "x₃: root = curly, x₇: density". Two inputs have their names on the axes.
    void addNames(Card& card, const std::vector<int>& inputs) const;
    /// The names of all inputs if they are few, and the note on their space.
    void addInputNotes(Card& card) const;
    Paragraph largestChanges(std::size_t count) const;

    const PerceptronFocus& focus;
    const PerceptronOptions& options;
    bool brief; ///< Sums show only their largest terms.
    int mostInFull;
};

} // namespace halfplane
