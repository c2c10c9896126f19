#include "ui/figures/cards/card_hints.h"

#include "ui/explain/formula_node.h"

#include <QLineF>

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

using Mention = Glossary::Mention;

bool isWord(const Spot& spot) {
    return spot.item.node().kind == FormulaNode::Kind::Words;
}

bool overlaps(const Mention& mention, const Spot& word) {
    return mention.from < word.from + word.length && word.from < mention.from + mention.length;
}

const GlossaryEntry* entryOf(const Spot& spot, const Glossary& glossary) {
    if (!isWord(spot)) {
        return glossary.ofSymbol(spot.item.toText());
    }
    for (const Mention& mention : glossary.mentionsIn(spot.item.node().text)) {
        if (overlaps(mention, spot)) {
            return mention.entry;
        }
    }
    return nullptr;
}

/// The part of a word that a term takes, without the punctuation after it.
QRectF partOf(const Spot& word, const Mention& mention) {
    const QString& text = word.item.node().text;
    const qsizetype after = word.from + word.length - mention.from - mention.length;
    if (after <= 0) {
        return word.rect;
    }
    const double ems = text[word.from + word.length - 1].unicode() < 128 ? 0.28 : 1;
    const double cut =
        std::min(static_cast<double>(after) * ems * word.rect.height(), 0.6 * word.rect.width());
    return word.rect.adjusted(0, 0, -cut, 0);
}

} // namespace

QString hintAt(const CardStack& stack, QPointF position, std::string_view modelKind) {
    const int index = stack.cardAt(position);
    if (index < 0) {
        return {};
    }
    const CardBox& box = stack.box(index);
    position -= stack.rect(index).topLeft();
    std::vector<Spot> near = box.spots();
    std::erase_if(
        near, [position](const Spot& spot) { return !spot.rect.adjusted(-4, -5, 4, 5).contains(position); });
    if (near.empty()) {
        return box.heading().contains(position)
                   ? glossaryTip(box.card().title, modelKind, box.card().fullCitation())
                   : QString();
    }
    const Spot& nearest = *std::ranges::min_element(near, {}, [position](const Spot& spot) {
        return std::pair(!spot.rect.contains(position), QLineF(spot.rect.center(), position).length());
    });
    const Glossary glossary(modelKind);
    const GlossaryEntry* entry = entryOf(nearest, glossary);
    return entry ? entry->html() : QString();
}

std::vector<QRectF> firstTerms(const CardStack& stack, std::string_view modelKind) {
    std::vector<QRectF> rects;
    if (stack.count() == 0 || stack.card(0).level != CardLevel::Words) {
        return rects;
    }
    const Glossary glossary(modelKind);
    std::set<const GlossaryEntry*> met;
    std::vector<Mention> fresh; // in the text that the present word is from
    for (int index = 0; index < stack.count(); ++index) {
        if (stack.box(index).fold() == CardBox::Fold::Shut) {
            continue;
        }
        for (const Spot& spot : stack.box(index).spots()) {
            if (isWord(spot) && spot.from == 0) {
                fresh = glossary.mentionsIn(spot.item.node().text);
                std::erase_if(fresh, [&met](const Mention& mention) {
                    return !mention.entry->isTerm || !met.insert(mention.entry).second;
                });
            }
            for (const Mention& mention : fresh) {
                if (isWord(spot) && overlaps(mention, spot)) {
                    rects.push_back(partOf(spot, mention).translated(stack.rect(index).topLeft()));
                }
            }
        }
    }
    return rects;
}

} // namespace halfplane
