#include "ui/explain/formula_node.h"

#include <QHash>
#include <QStringList>

#include <stdexcept>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

/// Each character, then its command. The first command of a character is the one exported.
const std::vector<std::pair<QChar, QString>>& commands() {
    static const auto table = [] {
        const QString entries =
            "αalpha βbeta γgamma δdelta εvarepsilon εepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi "
            "πpi "
            "ρrho σsigma τtau φvarphi φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΣSigma ΦPhi ΩOmega "
            "⋅cdot ×times ±pm ≤le ≤leq ≥ge ≥geq ≠ne ≠neq ≈approx ∈in ∉notin →to →rightarrow ←gets ←leftarrow "
            "↦mapsto ⇒Rightarrow ⇒implies ⇔Leftrightarrow ⇔iff ∣mid ∂partial ∇nabla ∞infty ∅emptyset ∀forall "
            "⋯cdots …ldots …dots ⋮vdots ℓell ∑sum ∏prod ∩cap ∪cup ‖|";
        std::vector<std::pair<QChar, QString>> pairs;
        for (const QString& entry : entries.split(' ')) {
            pairs.emplace_back(entry[0], entry.mid(1));
        }
        return pairs;
    }();
    return table;
}

Role roleOf(QChar character) {
    const auto among = [character](QStringView characters) { return characters.contains(character); };
    if (among(u"+−⋅×±∩∪")) {
        return Role::Binary;
    }
    if (among(u"=<>:≤≥≠≈∈∉→←↦⇒⇔∣")) {
        return Role::Relation;
    }
    if (among(u",;")) {
        return Role::Punctuation;
    }
    return among(u"∑∏") ? Role::Operator : Role::Ordinary;
}

Formula upright(QStringView text, Role role) {
    return Formula({.kind = Kind::Symbol, .text = text.toString(), .role = role});
}

Formula inFace(const Formula& formula, Face face) {
    return rewritten(formula, [face](FormulaNode& node) { node.face = face; });
}

class Parser {
public:
    Parser(QStringView source, std::span<const Formula> arguments) : source_(source), arguments_(arguments) {}

    Formula whole() {
        const Formula result = rowUntil({});
        return atEnd() ? result : fail("an unmatched bracket");
    }

private:
    [[noreturn]] Formula fail(const QString& problem) const {
        throw std::logic_error(
            QString("%1 at character %2 of %3").arg(problem, QString::number(at_), source_).toStdString());
    }

    bool atEnd() const { return at_ >= source_.size(); }
    bool sees(QStringView text) const { return source_.mid(at_).startsWith(text); }

    bool take(QStringView text) {
        const bool seen = sees(text);
        at_ += seen ? text.size() : 0;
        return seen;
    }

    QChar next() {
        if (atEnd()) {
            fail("an unexpected end");
        }
        return source_[at_++];
    }

    /// Brackets stretch by themselves, so \left and \right are as good as blanks.
    void skipBlanks() {
        const auto takeWord = [this](QStringView word) {
            return sees(word) && at_ + word.size() < source_.size() &&
                   !source_[at_ + word.size()].isLetter() && take(word);
        };
        while (take(u" ") || take(u"\n") || takeWord(u"\\left") || takeWord(u"\\right")) {
        }
    }

    /// A bar closes only the row that the same bar opened.
    bool seesCloser(QChar opener) const {
        return sees(u")") || sees(u"]") || sees(u"}") || sees(u"\\}") || (opener == '|' && sees(u"|")) ||
               (opener == u'‖' && (sees(u"\\|") || sees(u"‖")));
    }

    Formula rowUntil(QChar opener) {
        std::vector<Formula> items;
        for (skipBlanks(); !atEnd() && !seesCloser(opener); skipBlanks()) {
            if (sees(u"_") || sees(u"^")) {
                addScript(items);
            } else {
                const Formula read = atom(true);
                const auto spliced = itemsOf(read);
                items.insert(items.end(), spliced.begin(), spliced.end());
            }
        }
        return row(items);
    }

    void addScript(std::vector<Formula>& items) {
        if (items.empty()) {
            fail("a script without a base");
        }
        const bool below = next() == '_';
        const Formula script = argument();
        items.back() = below ? withScripts(items.back(), script, {}) : withScripts(items.back(), {}, script);
    }

    Formula argument() {
        skipBlanks();
        return seesCloser({}) ? fail("a missing argument") : atom(false);
    }

    Formula atom(bool wholeNumber) {
        const QChar character = next();
        if (character == '\\') {
            return command();
        }
        if (character == '{') {
            const Formula group = rowUntil(character);
            return take(u"}") ? group : fail("a missing }");
        }
        if (character == '#') {
            const int index = next().digitValue();
            return index >= 1 && index <= std::ssize(arguments_) ? arguments_[index - 1]
                                                                 : fail("no such argument");
        }
        if (QStringView(u"([|‖").contains(character)) {
            return bracketed(character);
        }
        if (character >= '0' && character <= '9') {
            return literal(wholeNumber);
        }
        return QStringView(u"$&~^_").contains(character) ? fail("an unknown character") : symbol(character);
    }

    Formula literal(bool wholeNumber) {
        const qsizetype start = at_ - 1;
        const auto digitAt = [this](qsizetype i) { return i < source_.size() && source_[i].isDigit(); };
        while (wholeNumber && (digitAt(at_) || (sees(u".") && digitAt(at_ + 1)))) {
            ++at_;
        }
        const QString text = source_.mid(start, at_ - start).toString();
        return Formula({.kind = Kind::Number, .text = text, .value = text.toDouble()});
    }

    Formula bracketed(QChar opener) {
        const Formula inside = rowUntil(opener);
        if (sees(u"}")) {
            fail("a missing closing bracket");
        }
        const bool escaped = take(u"\\");
        const QChar closer = next();
        return fenced(inside, QString(opener) + (escaped && closer == '|' ? QChar(u'‖') : closer));
    }

    QStringView rawArgument() {
        const qsizetype end = source_.indexOf('}', at_);
        if (!take(u"{") || end < 0) {
            fail("a missing {…}");
        }
        const qsizetype start = std::exchange(at_, end + 1);
        return source_.mid(start, end - start);
    }

    QStringView commandName() {
        const qsizetype start = at_;
        if (next().isLetter()) {
            while (!atEnd() && source_[at_].isLetter() && source_[at_].unicode() < 128) {
                ++at_;
            }
        }
        return source_.mid(start, at_ - start);
    }

    Formula command() {
        static const QHash<QStringView, double> spaces{
            {u",", 1.0 / 6}, {u";", 5.0 / 18}, {u" ", 0.25}, {u"quad", 1}, {u"qquad", 2}};
        static const QHash<QStringView, std::pair<Kind, int>> structures{
            {u"frac", {Kind::Fraction, 2}},   {u"tfrac", {Kind::SmallFraction, 2}},
            {u"binom", {Kind::Binomial, 2}},  {u"sqrt", {Kind::Root, 1}},
            {u"hat", {Kind::Hat, 1}},         {u"bar", {Kind::Bar, 1}},
            {u"underbrace", {Kind::Brace, 2}}};

        const QStringView name = commandName();
        if (name == u"{" || name == u"|") {
            return bracketed(name == u"{" ? u'{' : u'‖');
        }
        if (name == u"\\") {
            return Formula({.kind = Kind::NewLine, .role = Role::Text});
        }
        if (spaces.contains(name)) {
            return Formula({.kind = Kind::Space, .role = Role::Text, .value = spaces[name]});
        }
        if (structures.contains(name)) {
            return structure(structures[name].first, structures[name].second);
        }
        return lettering(name);
    }

    Formula structure(Kind kind, int partCount) {
        FormulaNode node{.kind = kind, .parts = {argument()}};
        if (kind == Kind::Brace && !take(u"_")) {
            fail("a brace without a label");
        }
        if (partCount == 2) {
            node.parts.push_back(argument());
        }
        return Formula(std::move(node));
    }

    Formula lettering(QStringView name) {
        if (name == u"mathbf" || name == u"boldsymbol") {
            return inFace(argument(), Face::Bold);
        }
        if (name == u"mathrm" || name == u"mathsf") {
            return upright(rawArgument(), Role::Ordinary);
        }
        if (name == u"text" || name == u"operatorname") {
            return upright(rawArgument(), name == u"text" ? Role::Text : Role::Operator);
        }
        if (isLatexFunction(name) || name == u"sgn" || name == u"clip") {
            return upright(name, Role::Operator);
        }
        if (name == u"top" || name == u"%") {
            return upright(name == u"top" ? u"T" : u"%", Role::Ordinary);
        }
        const QChar character = characterOfCommand(name);
        return character.isNull() ? fail("an unknown command") : symbol(character);
    }

    QStringView source_;
    std::span<const Formula> arguments_;
    qsizetype at_ = 0;
};

} // namespace

Formula symbol(QChar character) {
    if (const qsizetype typed = QStringView(u"-'·*").indexOf(character); typed >= 0) {
        character = QStringView(u"−′⋅∗")[typed];
    }
    const bool italic = character.isLower() || (character >= 'A' && character <= 'Z');
    return Formula({.kind = Kind::Symbol,
                    .text = character,
                    .role = roleOf(character),
                    .face = italic ? Face::Italic : Face::Upright});
}

QChar characterOfCommand(QStringView command) {
    const auto found =
        std::ranges::find_if(commands(), [command](const auto& entry) { return entry.second == command; });
    return found == commands().end() ? QChar() : found->first;
}

QString commandOfCharacter(QChar character) {
    const auto found = std::ranges::find(commands(), character, &std::pair<QChar, QString>::first);
    return found == commands().end() ? QString() : found->second;
}

bool isLatexFunction(QStringView name) {
    static const QStringList names{"exp", "ln", "log", "tanh", "sin", "cos", "min", "max"};
    return names.contains(name);
}

Formula tex(QStringView source, std::initializer_list<Formula> arguments) {
    return Parser(source, {arguments.begin(), arguments.size()}).whole();
}

} // namespace halfplane
