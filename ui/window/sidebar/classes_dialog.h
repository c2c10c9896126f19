#pragma once

class QWidget;

namespace halfplane {

class Document;

/// For a table that was read for a fit: asks which column its classes are to come from, and classifies them.
void chooseClasses(Document& document, QWidget& window);

} // namespace halfplane
