#pragma once

#include "core/data/features.h"
#include "ui/explain/formula.h"

#include <QStringList>

namespace halfplane {

inline Formula featureSymbol(Feature feature) {
    static constexpr std::array<QStringView, 2 + extraFeatureNames.size()> symbols{
        u"x_1", u"x_2", u"x_1^2", u"x_2^2", u"x_1 x_2", u"\\sin x_1", u"\\sin x_2"};
    return tex(symbols.at(static_cast<std::size_t>(feature)));
}

/// For a control, in the order of extraFeatureNames.
inline QStringList extraFeatureLabels() {
    return {"x₁²", "x₂²", "x₁x₂", "sin x₁", "sin x₂"};
}

} // namespace halfplane
