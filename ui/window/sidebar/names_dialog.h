#pragma once

class QWidget;

namespace halfplane {

class Document;

/// Opens a dialog that renames the scene, its axes and its classes, as one undoable step.
void editNames(Document& document, QWidget& window);

} // namespace halfplane
