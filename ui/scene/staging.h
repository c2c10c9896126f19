#pragma once

#include "ui/scene/view.h"

#include <QString>

namespace halfplane {

/// What fills the middle of the window. It is kept in View::settings as "stage.<view>": 1 or 2.
struct Staging {
    enum class Layout {
        Plot,      ///< The plot alone.
        Swapped,   ///< The view, while the plot takes its tab.
        SideBySide ///< The plot and the view.
    };

    Layout layout = Layout::Plot;
    QString view; ///< "step", "points", "chart", or a ModelView's id. Empty with the plot alone.

    static Staging of(const View& view) {
        for (const auto& [key, value] : view.settings) {
            if (key.starts_with(prefix) && (value == 1 || value == 2)) {
                return {value == 1 ? Layout::Swapped : Layout::SideBySide,
                        QString::fromStdString(key.substr(prefix.size()))};
            }
        }
        return {};
    }

    /// In place of whatever was on the stage.
    void store(View& target) const {
        std::erase_if(target.settings, [](const auto& setting) { return setting.first.starts_with(prefix); });
        if (layout != Layout::Plot) {
            target.settings[std::string(prefix) + view.toStdString()] = static_cast<int>(layout);
        }
    }

    friend bool operator==(const Staging&, const Staging&) = default;

private:
    static constexpr std::string_view prefix = "stage.";
};

} // namespace halfplane
