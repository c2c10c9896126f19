#pragma once

#include "ui/export/handout/handout.h"

namespace halfplane::testing {

/// All that a handout says, a line for each heading, formula and cell.
QString handoutText(const Handout& handout);

/// "symbol = value" of each question, in order.
QStringList fieldsOf(const Handout& handout);

} // namespace halfplane::testing
