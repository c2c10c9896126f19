#pragma once

#include "ui/explain/formula.h"

#include <QStringList>

#include <string_view>

namespace halfplane {

/// A symbol, a term, or a term with its symbol.
struct GlossaryEntry {
    QStringList models;  ///< The kinds in which it means this; empty for all.
    QStringList symbols; ///< As Formula::toText() writes them, without scripts.
    QStringList names;   ///< Its title, and then other ways to say it.
    QString meaning;
    bool isTerm = false; ///< Its names are jargon, and so are looked for in text.

    /// "ξ · slack"
    QString title() const;
    /// Its title and its meaning, as rich text.
    QString html() const;
};

/// Every entry, in the present language.
std::vector<GlossaryEntry> glossaryEntries();

/// What the symbols and terms mean in one kind of model.
class Glossary {
public:
    /// A stretch of a text that has an entry.
    struct Mention {
        qsizetype from = 0;
        qsizetype length = 0;
        const GlossaryEntry* entry = nullptr;
    };

    explicit Glossary(std::string_view modelKind);

    /// Null if it has none.
    const GlossaryEntry* ofSymbol(const QString& symbol) const;
    /// The terms and the lone letters of a plain text, in its order. Where two overlap, the longer counts.
    std::vector<Mention> mentionsIn(const QString& text) const;

private:
    std::vector<GlossaryEntry> entries_;
};

/// A tooltip in rich text: `help`, and then what the terms and symbols of `text` mean in this kind of model.
/// Both are plain text. It is empty if there is nothing to say.
QString glossaryTip(const QString& text, std::string_view modelKind, const QString& help = {});

} // namespace halfplane
