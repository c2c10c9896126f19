#pragma once

#include "core/data/problem.h"

class QWidget;

namespace halfplane {

class Document;

/// Opens a dialog that chooses the columns to learn from, as one undoable step, and shows how they are coded.
/// For a fit it chooses the target too.
void editInputs(Document& document, QWidget& window, Task task);

} // namespace halfplane
