#pragma once

#include "ui/explain/card.h"
#include "ui/scene/frame.h"

#include <QCoreApplication>

namespace halfplane {

/// What the cards in words of all models are made from. Their numbers are set as text, not as mathematics.
class PlainWords {
    Q_DECLARE_TR_FUNCTIONS(PlainWords)

public:
    static Formula amount(double value, int significantDigits = 3);
    static Formula count(long long value);
    /// The number of one of the user's points, which lights it.
    static Formula point(int index);
    /// A class's title in quotation marks, for a class as the learner numbers them.
    static Formula className(const Frame& frame, int learnerClass);
    /// "from 0.52 to 0.49", with the digits that tell them apart.
    static Formula fromTo(double before, double after);

    /// How well the model does on its training points.
    static Formula trainingScore(const Frame& frame, int trainingRight);
    /// The same, and then on any points that are held out.
    static Formula score(const Frame& frame, int trainingRight);
    /// That a number is not in the units of the axes; nothing if it is.
    static Formula unitsNote(const Frame& frame);
    /// How to read the outputs of a BP or an RBF network.
    static Formula outputsMeaning(const Frame& frame);
    /// What a network should have given for a point of this class and what it gave, both in the model's
    /// space.
    static Formula miss(const Frame& frame, int ownClass, double wanted, double given);

    /// The sentences that are not empty, as one paragraph.
    static Formula paragraph(const std::vector<Formula>& parts);
};

} // namespace halfplane
