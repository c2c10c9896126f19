#include "ui/figures/theme.h"

#include "ui/explain/typesetting/type_box.h"
#include <algorithm>
#include <cmath>

namespace halfplane {

Theme Theme::light() {
    return {.paper = 0xffffff,
            .panel = 0xf3f4f7,
            .well = 0xe6e9ee,
            .border = 0xd5d9e0,
            .grid = withAlpha(0x1b212c, 0.07),
            .ink = 0x1b212c,
            .softInk = 0x586272,
            .accent = 0x8420e0,
            .warning = 0xc4262e,
            .lit = withAlpha(0xffd21f, 0.5),
            .classes = {0xe27600, 0x0269b5, 0x31d6a8, 0x891c4c, 0x529aeb, 0xc076ab, 0xd8bc1d, 0x736a75,
                        0x291f78, 0x4f3000},
            .regionOpacity = 0.28};
}

Theme Theme::dark() {
    return {.paper = 0x171b22,
            .panel = 0x20252e,
            .well = 0x2c333f,
            .border = 0x3b4453,
            .grid = withAlpha(0xffffff, 0.07),
            .ink = 0xe9ecf2,
            .softInk = 0xa3adbd,
            .accent = 0xc792ff,
            .warning = 0xff7b7b,
            .lit = withAlpha(0xffd21f, 0.35),
            .classes = {0xef9014, 0x348edf, 0x82fed1, 0xba3874, 0x7fc2fc, 0xeea9b8, 0xebdf54, 0x9192a1,
                        0x6356ce, 0xa37039},
            .regionOpacity = 0.32};
}

Theme Theme::print() {
    // Each class has its own of ten evenly spaced greys, and the first four are two of them apart.
    Theme theme = light();
    theme.panel = theme.paper;
    theme.ink = Qt::black;
    theme.softInk = 0x333333;
    theme.border = 0x999999;
    theme.classes = {0xf3b754, 0x00356f, 0x54b093, 0x992e6b, 0xb6def5,
                     0x663e0d, 0xb0b062, 0x6b7584, 0x160835, 0xfff0a8};
    theme.regionOpacity = 0.3;
    theme.inkedMarkers = true;
    return theme;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): every colour is asked of a theme
QColor Theme::valueColour(double share) const {
    // Lightness rises throughout, so that the order survives grey print and colour blindness.
    static constexpr std::array<QRgb, 5> stops{0x6b6fc4, 0x4a9dd0, 0x55c4ad, 0xb0de80, 0xfcee85};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor Theme::tint(const QColor& colour, double share) const {
    const auto mix = [share](float from, float to) { return from + static_cast<float>(share) * (to - from); };
    return QColor::fromRgbF(mix(paper.redF(), colour.redF()), mix(paper.greenF(), colour.greenF()),
                            mix(paper.blueF(), colour.blueF()));
}

QFont Theme::font(double pixels, QFont::Weight weight) const {
    QFont font = interfaceFont(pixels * scale);
    font.setWeight(weight);
    return font;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace halfplane
