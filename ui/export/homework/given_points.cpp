#include "ui/export/homework/given_points.h"

#include "ui/explain/long_sum.h"
#include "ui/export/homework/assignment.h"
#include "ui/models/medium.h"

namespace halfplane {

Card givenPoints(const Frame& frame, CardTable table) {
    Card card{Assignment::tr("The points"), {}, Card::noPhase, {std::move(table)}};
    if (frame.scene.calibration.standardised) {
        card.blocks.emplace_back(Paragraph{words(Assignment::tr("These numbers are standardised already."))});
    }
    return card;
}

Formula givenVector(std::span<const double> values) {
    return longVector(values, givenDigits, mostGivenInputs);
}

} // namespace halfplane
