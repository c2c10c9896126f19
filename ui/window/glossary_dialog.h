#pragma once

#include <string_view>

class QWidget;

namespace halfplane {

/// Shows the glossary beside the window, with this kind of model's meanings; or raises the one that is open.
void openGlossary(QWidget* parent, std::string_view modelKind);

} // namespace halfplane
