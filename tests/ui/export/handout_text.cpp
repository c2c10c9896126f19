#include "tests/ui/export/handout_text.h"

#include "tests/ui/explain/card_check.h"

namespace halfplane::testing {

QString handoutText(const Handout& handout) {
    std::vector<Card> cards{{handout.title}, {handout.subtitle}, {handout.mark}};
    for (const Handout::Section& section : handout.sections) {
        cards.push_back({.title = section.heading, .blocks = section.text});
        cards.insert(cards.end(), section.cards.begin(), section.cards.end());
        for (const Handout::Item& item : section.items) {
            cards.push_back(
                {.title = item.prompt.toText(), .blocks = {item.fields.begin(), item.fields.end()}});
            cards.push_back({.blocks = item.working});
        }
    }
    return cardText(cards);
}

QStringList fieldsOf(const Handout& handout) {
    QStringList fields;
    for (const Handout::Section& section : handout.sections) {
        for (const Handout::Item& item : section.items) {
            for (const Formula& field : item.fields) {
                fields << field.toText();
            }
        }
    }
    return fields;
}

} // namespace halfplane::testing
