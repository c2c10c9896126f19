#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// Where an explanation will be read. Only the window's may say what to click.
enum class Medium { Window, Paper };

/// Of the numbers that a reader on paper starts from.
inline constexpr int givenDigits = 6;

inline constexpr auto mediumKey = "medium";

inline Medium mediumOf(const View& view) {
    return static_cast<Medium>(view.choice(mediumKey, 2));
}

inline View onMedium(View view, Medium medium) {
    view.settings[mediumKey] = static_cast<int>(medium);
    return view;
}

} // namespace halfplane
