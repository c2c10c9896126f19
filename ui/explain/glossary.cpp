#include "ui/explain/glossary.h"

#include <algorithm>

namespace halfplane {
namespace {

using Mention = Glossary::Mention;

/// Chinese has no spaces, so only Latin letters continue a word.
bool continuesWord(const QString& text, qsizetype index) {
    if (index < 0 || index >= text.size()) {
        return false;
    }
    const QChar character = text[index];
    return (character.unicode() < 128 && character.isLetter()) || character.isMark();
}

void findName(const QString& text, const QString& name, const GlossaryEntry& entry,
              std::vector<Mention>& found) {
    for (qsizetype from = text.indexOf(name, 0, Qt::CaseInsensitive); from >= 0;
         from = text.indexOf(name, from + 1, Qt::CaseInsensitive)) {
        qsizetype end = from + name.size();
        const bool latinEnd = continuesWord(text, end - 1);
        end += latinEnd && end < text.size() && text[end] == 's' ? 1 : 0;
        if (!(continuesWord(text, from) && continuesWord(text, from - 1)) &&
            !(latinEnd && continuesWord(text, end))) {
            found.push_back({from, end - from, &entry});
        }
    }
}

void findLetter(const QString& text, const QString& symbol, const GlossaryEntry& entry,
                std::vector<Mention>& found) {
    const bool oneLetter = symbol[0].isLetter() && (symbol.size() == 1 || symbol[1].isMark());
    if (!oneLetter || symbol == "a") { // which in a text is the article
        return;
    }
    const bool latin = symbol[0].unicode() < 128;
    for (qsizetype from = text.indexOf(symbol); from >= 0; from = text.indexOf(symbol, from + 1)) {
        const bool endsWord = continuesWord(text, from - 1) || (from > 0 && text[from - 1] == '\'');
        if (!latin || (!endsWord && !continuesWord(text, from + symbol.size()))) {
            found.push_back({from, symbol.size(), &entry});
        }
    }
}

} // namespace

QString GlossaryEntry::title() const {
    // A symbol such as "pocket" would only repeat the name.
    const bool nameAlone = symbols.isEmpty() || symbols.front().size() > 2;
    return nameAlone ? names.front() : symbols.front() + QStringLiteral(" · ") + names.front();
}

QString GlossaryEntry::html() const {
    return QStringLiteral("<p><b>%1</b><br>%2</p>").arg(title().toHtmlEscaped(), meaning.toHtmlEscaped());
}

Glossary::Glossary(std::string_view modelKind) : entries_(glossaryEntries()) {
    const QString kind = QString::fromStdString(std::string(modelKind));
    std::erase_if(entries_, [&kind](const GlossaryEntry& entry) {
        return !entry.models.isEmpty() && !entry.models.contains(kind);
    });
}

const GlossaryEntry* Glossary::ofSymbol(const QString& symbol) const {
    const auto found = std::ranges::find_if(
        entries_, [&symbol](const GlossaryEntry& entry) { return entry.symbols.contains(symbol); });
    return found == entries_.end() ? nullptr : &*found;
}

std::vector<Mention> Glossary::mentionsIn(const QString& text) const {
    std::vector<Mention> found;
    for (const GlossaryEntry& entry : entries_) {
        for (const QString& name : entry.isTerm ? entry.names : QStringList()) {
            findName(text, name, entry, found);
        }
        for (const QString& symbol : entry.symbols) {
            findLetter(text, symbol, entry, found);
        }
    }
    std::ranges::sort(found, {},
                      [](const Mention& each) { return std::tuple(each.from, -each.length, each.entry); });
    std::vector<Mention> apart;
    for (const Mention& mention : found) {
        if (apart.empty() || mention.from >= apart.back().from + apart.back().length) {
            apart.push_back(mention);
        }
    }
    return apart;
}

QString glossaryTip(const QString& text, std::string_view modelKind, const QString& help) {
    constexpr qsizetype mostEntries = 6;
    const Glossary glossary(modelKind);
    QStringList entries;
    for (const Mention& mention : glossary.mentionsIn(text)) {
        entries << mention.entry->html();
    }
    entries.removeDuplicates();
    const QString opening =
        help.isEmpty() ? QString() : "<p>" + help.toHtmlEscaped().replace('\n', "<br>") + "</p>";
    return opening + entries.mid(0, mostEntries).join(QString());
}

} // namespace halfplane
