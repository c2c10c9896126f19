#pragma once

#include "ui/figures/theme.h"

namespace halfplane {

/// How the user likes the window to look. It belongs to no scene, and is remembered between runs.
struct Preferences {
    QString theme = "system";    ///< Or "light" or "dark".
    QString language = "system"; ///< Or "en" or "zh".
    int textPercent = 100;

    static Preferences load();
    void save() const;

    Theme chosenTheme() const;
};

} // namespace halfplane
