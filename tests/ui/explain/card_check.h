#pragma once

#include "ui/explain/card.h"

#include <QStringList>

namespace halfplane::testing {

/// One line for each Equation whose shown digits do not give its shown result, and for each number shown that
/// is NaN or infinite. Use it as QCOMPARE(cardFaults(cards), QStringList()).
QStringList cardFaults(const std::vector<Card>& cards);

/// All that the cards say, a line for each title and formula, as by Formula::toText().
QString cardText(const std::vector<Card>& cards);

/// Every symbol that the cards show, open or folded, but for the signs of school arithmetic. A Greek letter
/// in a title or a text counts too.
QStringList symbolsOf(const std::vector<Card>& cards);

} // namespace halfplane::testing
