#pragma once

#include "ui/figures/theme.h"
#include "ui/scene/view.h"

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

/// Keeps a choice of View::settings among the user's preferences.
void rememberSetting(const std::string& key, int value);

/// The view with those of them that it does not set itself. A newcomer has the mathematics in words.
View withRememberedSettings(View view);

} // namespace halfplane
