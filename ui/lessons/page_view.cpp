#include "ui/lessons/page_view.h"

#include "ui/models/card_choice.h"
#include "ui/scene/staging.h"

namespace halfplane {
namespace {

using Place = LessonPage::Place;

constexpr std::array<std::pair<const char*, const char*>, 3> plotParts{
    {{part::legend, "plot.legend"}, {part::score, "plot.score"}, {part::timeline, "timeline.slider"}}};

constexpr auto networkControlsKey = "network.controls";
constexpr auto adviceKey = "advice.buttons";

void hideUnless(bool shown, const char* key, View& view) {
    if (shown) {
        view.settings.erase(key);
    } else {
        view.settings[key] = 0;
    }
}

void showAllCards(View& view) {
    std::erase_if(view.settings, [](const auto& setting) { return setting.first.starts_with(topicKey({})); });
}

} // namespace

View withPageLayout(const LessonPage& page, View view) {
    view.settings[levelKey] = static_cast<int>(page.level);
    showAllCards(view);
    for (const QString& topic : page.cards) {
        view.settings[topicKey(topic.toStdString())] = 1;
    }
    const bool offersUnits = page.controls.contains(control::options) || page.controls.contains("hidden");
    hideUnless(offersUnits, networkControlsKey, view);
    hideUnless(page.shows(part::advice), adviceKey, view);
    const auto layout = page.place == Place::Stage ? Staging::Layout::Swapped : Staging::Layout::SideBySide;
    (page.place == Place::Panel ? Staging() : Staging{layout, page.view}).store(view);
    return view;
}

View withPageParts(const LessonPage& page, bool predicting, View view) {
    for (const auto& [name, key] : plotParts) {
        hideUnless(page.shows(name, predicting), key, view);
    }
    hideUnless(page.controls.contains(control::models) || page.shows(part::switches, predicting),
               "compare.bar", view);
    hideUnless(!page.holdsBack(part::score, predicting), "plot.readout", view);
    return view;
}

View withoutPageLimits(View view) {
    showAllCards(view);
    view.settings.erase(levelKey);
    view.settings.erase(networkControlsKey);
    view.settings.erase(adviceKey);
    return withPageParts({}, false, view);
}

void takeLayoutFromScene(LessonPage& page) {
    View& view = page.start.view;
    page.level = static_cast<LessonPage::Level>(levelOf(view));
    page.place = Place::Panel;
    if (const Staging staging = Staging::of(view); staging.layout != Staging::Layout::Plot) {
        page.place = staging.layout == Staging::Layout::Swapped ? Place::Stage : Place::Beside;
        page.view = staging.view;
    }
    Staging().store(view);
    view = withoutPageLimits(view);
}

} // namespace halfplane
