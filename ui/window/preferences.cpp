#include "ui/window/preferences.h"

#include "ui/models/card_choice.h"

#include <QApplication>
#include <QPalette>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace halfplane {
namespace {

/// The platform's own palette shows through an empty one.
bool systemIsDark() {
    const QPalette ours = QApplication::palette();
    QApplication::setPalette(QPalette());
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setPalette(ours);
    return dark;
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    const Preferences usual;
    return {settings.value("theme", usual.theme).toString(),
            settings.value("language", usual.language).toString(),
            std::clamp(settings.value("textPercent", usual.textPercent).toInt(), 80, 200)};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("theme", theme);
    settings.setValue("language", language);
    settings.setValue("textPercent", textPercent);
}

Theme Preferences::chosenTheme() const {
    Theme chosen = theme == "dark" || (theme != "light" && systemIsDark()) ? Theme::dark() : Theme::light();
    // Larger type makes the window wider, and it must still fit the screen.
    constexpr double leastWidth = 1210;
    const double fitting = QApplication::primaryScreen()->availableSize().width() / leastWidth;
    chosen.scale = std::min(textPercent / 100.0, std::max(1.0, fitting));
    return chosen;
}

void rememberSetting(const std::string& key, int value) {
    QSettings().setValue("view/" + QString::fromStdString(key), value);
}

View withRememberedSettings(View view) {
    QSettings settings;
    settings.beginGroup("view");
    for (const QString& key : settings.childKeys()) {
        view.settings.try_emplace(key.toStdString(), settings.value(key).toInt());
    }
    view.settings.try_emplace(levelKey, static_cast<int>(CardLevel::Words));
    return view;
}

} // namespace halfplane
