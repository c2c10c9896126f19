#pragma once

class QWidget;

namespace halfplane {

class Document;

/// Opens a dialog that chooses the columns to learn from, as one undoable step, and shows how they are coded.
void editInputs(Document& document, QWidget& window);

} // namespace halfplane
