#pragma once

#include "ui/export/export.h"

class QWidget;

namespace halfplane {

class Session;

/// Makes the export one of the whole window, as large as fits its canvas. The window and the session must
/// last until the export has been started.
void pictureTheWindow(Export& request, QWidget& window, Session& session);

} // namespace halfplane
