#pragma once

#include "ui/scene/view.h"

namespace halfplane {

inline constexpr auto comparedKey = "compared";

/// One pane as it is drawn. A rival's frame cannot tell that there are others, so its view does.
inline Showing drawnPane(const Showing& all, int index) {
    Showing pane = all.pane(index);
    if (!all.frame->rivals.empty()) {
        pane.view.settings[comparedKey] = 1;
    }
    return pane;
}

/// Then a run that has ended shows its result alone, without the marks of its last step.
inline bool isCompared(const View& view) {
    return view.setting(comparedKey, 0) != 0;
}

} // namespace halfplane
