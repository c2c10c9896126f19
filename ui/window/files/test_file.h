#pragma once

class QWidget;

namespace halfplane {

class Document;

/// Asks for a file, and adds its rows to the scene as held-out points, as one undoable step. A file that does
/// not fit gets a message, and the scene stays.
void chooseTestFile(Document& document, QWidget& window);

} // namespace halfplane
