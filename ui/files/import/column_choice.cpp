#include "ui/files/import/column_choice.h"

#include "ui/files/import/column_profile.h"

#include <QRegularExpression>

#include <algorithm>

namespace halfplane {
namespace {

using Kind = ColumnProfile::Kind;
using Role = DataTable::Column::Role;

class Chooser {
    Q_DECLARE_TR_FUNCTIONS(Chooser)

public:
    explicit Chooser(const DataTable& table) : table_(table), profiles_(profileColumns(table)) {
        for (int column = 0; column < table.columnCount(); ++column) {
            if (kind(column) != Kind::Empty) {
                used_.push_back(column);
            }
        }
        std::ranges::transform(used_, std::back_inserter(ranked_),
                               [&](int column) { return std::pair(worthOf(column), column); });
        std::ranges::sort(ranked_);
    }

    Columns choose(const ImportOptions& options) const {
        const QStringList names = columnNames(table_);
        Columns chosen{findColumn(names, options.x), findColumn(names, options.y),
                       findColumn(names, options.label)};
        chosen.mergeAlike = options.mergeAlike;
        chosen.all = options.inputs == "all";
        chosen.profiles = profiles_;
        if (!options.inputs.isEmpty() && !chosen.all) {
            chosen.inputs = findColumns(names, options.inputs);
        }
        if (!options.target.isEmpty()) {
            takeTarget(chosen, findColumn(names, options.target));
            if (options.inputs.isEmpty()) {
                chooseInputsOfFit(chosen);
            }
            return chosen;
        }
        if (chosen.label == Columns::none) {
            chooseLabel(chosen);
        }
        if (!options.inputs.isEmpty()) {
            return chosen;
        }
        std::vector<int> features = bestFeatures(chosen, Worth::Identifier);
        if (std::ssize(features) < featuresWanted(chosen)) {
            QStringList cause{
                tr("Points need two columns of numbers besides the label, and the file has fewer.")};
            if (std::ranges::count_if(profiles_, isFeature) >= 2) {
                cause << tr("--inputs all learns from the columns that it has.");
            }
            throw FileError((cause + table_.notes).join(' '));
        }
        std::ranges::sort(features, std::greater());
        for (int* axis : {&chosen.x, &chosen.y}) {
            if (*axis == Columns::none) {
                *axis = features.back();
                features.pop_back();
            }
        }
        if (chosen.otherLabel == chosen.x || chosen.otherLabel == chosen.y) {
            chosen.otherLabel = Columns::none;
        }
        return chosen;
    }

    int likelyTarget() const {
        Columns chosen{Columns::none, Columns::none};
        chooseLabel(chosen);
        const auto [first, last] = ends();
        // Small whole numbers in the middle of a table, such as bedrooms, are a label only for want of a
        // better.
        const bool labelled =
            chosen.label != Columns::none && (chosen.label == last || !profiles_[chosen.label].isNumeric() ||
                                              labelScore(chosen.label, first, last) > Plausible + 3);
        const int column = labelled ? chosen.label : last;
        if (used_.size() < 2 || column == Columns::none || kind(column) != Kind::Number || hasEmptyLabel()) {
            return Columns::none;
        }
        const ColumnProfile& profile = profiles_[column];
        const bool measured = profile.whole
                                  ? profile.distinct > (labelled ? ColumnProfile::maxCategories : maxClasses)
                                  : !profile.repeats();
        return measured ? column : Columns::none;
    }

    /// For a fit that the user asks for: the likely target, or else the last of the best columns of numbers.
    int usualTarget() const {
        const int likely = likelyTarget();
        if (likely != Columns::none || ranked_.empty()) {
            return std::max(0, likely);
        }
        const Worth worst = std::max(Worth::Measured, ranked_.front().first);
        int last = 0;
        for (const auto& [worth, column] : ranked_) {
            last = worth <= worst ? std::max(last, column) : last;
        }
        return last;
    }

private:
    /// As an axis, from the best down.
    enum class Worth { NamedAxis, Measured, Codes, Gappy, Counting, PartlyText, Constant, Identifier, Words };

    /// As the label. Between a last resort and the end of an ARFF file, a column collects points.
    enum Score {
        NoLabel = 0,
        LastResort = 1,
        Plausible = 10,
        EndsArff = 30,
        NamedButMany = 40,
        Named = 50,
        Declared = 100
    };

    const QString& name(int column) const { return table_.columns[column].name; }
    Role role(int column) const { return table_.columns[column].role; }
    Kind kind(int column) const { return profiles_[column].kind; }
    bool isNamedLabel(int column) const { return isLabelName(name(column).toStdString()); }

    Worth worthOf(int column) const {
        const ColumnProfile& profile = profiles_[column];
        if (!profile.isNumeric() || role(column) == Role::Joined) {
            return Worth::Words;
        }
        if (kind(column) == Kind::Identifier) {
            return Worth::Identifier;
        }
        if (kind(column) == Kind::Constant) {
            return Worth::Constant;
        }
        if (kind(column) == Kind::Text) {
            return Worth::PartlyText;
        }
        if (table_.format == DataTable::Format::Libsvm) {
            return Worth::Measured; // its features are already coded and scaled for learning
        }
        if (profile.isMostlyEmpty()) {
            return Worth::Gappy;
        }
        if (kind(column) == Kind::Category || profile.isCodes()) {
            return Worth::Codes;
        }
        if (isAxisName(name(column))) {
            return Worth::NamedAxis;
        }
        return kind(column) == Kind::RowNumber ? Worth::Counting : Worth::Measured;
    }

    static int featuresWanted(const Columns& taken) {
        return static_cast<int>(taken.x == Columns::none) + static_cast<int>(taken.y == Columns::none);
    }

    /// Columns for the axes that are still open, if there are any that are no worse than this.
    std::vector<int> bestFeatures(const Columns& taken, Worth worst) const {
        std::vector<int> best;
        for (const auto& [worth, column] : ranked_) {
            if (worth > worst || std::ssize(best) == featuresWanted(taken)) {
                break;
            }
            if (column != taken.x && column != taken.y && !isOfLabel(table_, column, taken.label)) {
                best.push_back(column);
            }
        }
        return best;
    }

    static void takeTarget(Columns& chosen, int target) {
        if (chosen.label != Columns::none) {
            throw FileError(tr("Give --label to classify or --target to fit, not both."));
        }
        chosen.task = Task::Fit;
        chosen.label = target;
    }

    /// An x that is named stands alone, as does any x beside a y that names the target, which the plot then
    /// shows.
    void chooseInputsOfFit(Columns& chosen) const {
        const bool alone = chosen.y == chosen.label;
        chosen.y = alone ? Columns::none : chosen.y;
        if (chosen.x != Columns::none) {
            return;
        }
        std::vector<int> features = bestFeatures(chosen, Worth::Codes);
        if (features.empty() || alone) {
            features = bestFeatures(chosen, Worth::Identifier);
            features.resize(std::min<std::size_t>(1, features.size()));
        }
        std::ranges::sort(features);
        if (chosen.y != Columns::none) {
            features.push_back(chosen.y);
        }
        if (features.empty()) {
            QStringList cause{
                tr("A fit needs a column of numbers besides the target, and the file has none.")};
            if (std::ranges::count_if(profiles_, isFeature) >= 2) {
                cause << tr("--inputs all learns from the columns that it has.");
            }
            throw FileError((cause + table_.notes).join(' '));
        }
        chosen.x = features.front();
        chosen.y = features.size() == 2 ? features.back() : Columns::none;
    }

    /// Two values that answer a question: yes and no, ±1, or any two under a name such as “Survived”.
    bool isYesOrNo(int column) const {
        static const QRegularExpression question(R"(^(\w{3,}ed|(is|has)[ _].+|是否.+|.+\?)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const ColumnProfile& profile = profiles_[column];
        return profile.distinct == 2 && ((profile.lowest == -1 && profile.highest == 1) || profile.hasYes ||
                                         name(column).contains(question));
    }

    int labelScore(int column, int first, int last) const {
        const ColumnProfile& profile = profiles_[column];
        const bool named = isNamedLabel(column);
        if (role(column) == Role::Label) {
            return Declared;
        }
        if (role(column) == Role::Ignored || role(column) == Role::Indicator ||
            (!named && kind(column) == Kind::Identifier)) {
            return NoLabel;
        }
        const bool smallCodes = profile.whole && profile.lowest >= -1 && profile.highest < 100;
        const bool categorical = !profile.isNumeric() || smallCodes || role(column) == Role::Category;
        if (named && (profile.whole || profile.repeats())) {
            return profile.hasFewValues() ? Named : NamedButMany;
        }
        if (!profile.hasFewValues()) { // chosen only to say that there are too many classes
            return column == last && categorical && (!profile.isNumeric() || profile.lowest <= 1) ? LastResort
                                                                                                  : NoLabel;
        }
        if (!categorical && !profile.repeats()) {
            return NoLabel;
        }
        if (table_.format == DataTable::Format::Arff && column == last) { // where Weka looks for the class
            return EndsArff;
        }
        // In a truth table every column could be the label, and beside "x", "y" is an axis.
        const bool endsTruthTable = used_.size() == 3 && column == last && profile.whole &&
                                    profile.lowest == 0 && profile.highest == 1;
        const auto isX = [this](int other) { return name(other).toLower() == "x"; };
        const bool isOutputY = name(column).toLower() == "y" && std::ranges::none_of(used_, isX);
        const auto points = [](bool sign, int worth) { return sign ? worth : 0; };
        return Plausible + points(column == last, 3) + points(column == first, 2) + points(categorical, 3) +
               points(isYesOrNo(column) || endsTruthTable, 2) + points(isOutputY, 2) -
               points(profile.values() < profile.rows, 1) - points(profile.isMostlyEmpty(), 6) -
               points(profile.distinct == 1, 6) - points(profile.distinct == profile.values(), 2);
    }

    /// The first and the last column that count as such. A joined label stands where its indicators do.
    std::pair<int, int> ends() const {
        std::vector<int> proper;
        for (const int column : used_) {
            if (kind(column) != Kind::Identifier && !profiles_[column].isMostlyEmpty() &&
                role(column) != Role::Joined) {
                proper.push_back(role(column) == Role::Indicator ? table_.columnCount() - 1 : column);
            }
        }
        if (proper.empty()) {
            return {Columns::none, Columns::none};
        }
        return {proper.size() > 1 && kind(proper[0]) == Kind::RowNumber ? proper[1] : proper[0],
                proper.back()};
    }

    /// A column called “class” that is empty is no reason to take another for it.
    bool hasEmptyLabel() const {
        for (int column = 0; column < table_.columnCount(); ++column) {
            if (kind(column) == Kind::Empty && (isNamedLabel(column) || role(column) == Role::Label)) {
                return true;
            }
        }
        return false;
    }

    void chooseLabel(Columns& chosen) const {
        const auto [first, last] = ends();
        const int least = hasEmptyLabel() ? NamedButMany : LastResort;
        std::vector<std::pair<int, int>> candidates; // score and column
        for (const int column : used_) {
            const int score = labelScore(column, first, last);
            // A doubtful label must leave two real axes, but a likely one may leave poor ones.
            const Worth worst = score > LastResort ? Worth::Constant : Worth::Codes;
            const bool needsAxes = (chosen.inputs.empty() && !chosen.all) || score < Plausible + 3;
            if (column != chosen.x && column != chosen.y && score >= least &&
                std::ranges::find(chosen.inputs, column) == chosen.inputs.end() &&
                (!profiles_[column].isNumeric() || !needsAxes ||
                 std::ssize(bestFeatures({chosen.x, chosen.y, column}, worst)) == featuresWanted(chosen))) {
                candidates.emplace_back(score, column);
            }
        }
        std::ranges::sort(candidates, std::greater());
        if (!candidates.empty()) {
            chosen.label = candidates[0].second;
        }
        if (candidates.size() > 1 && candidates[1].first >= candidates[0].first - 1) {
            chosen.otherLabel = candidates[1].second;
        }
    }

    const DataTable& table_;
    std::vector<ColumnProfile> profiles_;
    std::vector<int> used_; ///< The columns that hold anything.
    std::vector<std::pair<Worth, int>> ranked_;
};

} // namespace

Columns chooseColumns(const DataTable& table, const ImportOptions& options) {
    return Chooser(table).choose(options);
}

int likelyTarget(const DataTable& table) {
    return Chooser(table).likelyTarget();
}

Columns usualColumns(const DataTable& table, std::optional<Task> task) {
    const Chooser chooser(table);
    ImportOptions options;
    if (task ? task == Task::Fit : chooser.likelyTarget() != Columns::none) {
        options.target = QString::number(chooser.usualTarget() + 1);
    }
    try {
        return chooser.choose(options);
    } catch (const FileError&) {
        options.inputs = "all";
        Columns all = chooser.choose(options);
        if (all.label == Columns::none || inputColumns(table, all).empty()) {
            throw;
        }
        return all;
    }
}

int findColumn(const QStringList& names, const QString& wanted) {
    if (wanted.isEmpty()) {
        return Columns::none;
    }
    if (const int number = wanted.toInt(); number >= 1 && number <= names.size()) {
        return number - 1;
    }
    const QString plain = wanted.simplified();
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto same = [&](const QString& name) { return name.compare(plain, sensitivity) == 0; };
        if (const auto found = std::ranges::find_if(names, same); found != names.end()) {
            return static_cast<int>(found - names.begin());
        }
    }
    QStringList titles = names;
    titles.removeAll("");
    const QString count = QString::number(names.size());
    throw FileError(
        titles.isEmpty()
            ? Chooser::tr("There is no column “%1”. The columns are numbered 1 to %2.").arg(wanted, count)
            : Chooser::tr(
                  "There is no column “%1”. The columns are numbered 1 to %2, with names such as: %3.")
                  .arg(wanted, count, titles.mid(0, 12).join(", ")));
}

std::vector<int> findColumns(const QStringList& names, const QString& list) {
    static const QRegularExpression comma(R"(\s*[,，]\s*)");
    std::vector<int> columns;
    for (const QString& wanted : list.trimmed().split(comma, Qt::SkipEmptyParts)) {
        columns.push_back(findColumn(names, wanted));
        if (std::ranges::count(columns, columns.back()) > 1) {
            throw FileError(Chooser::tr("Column “%1” is listed twice among the inputs.").arg(wanted));
        }
    }
    if (columns.empty()) {
        throw FileError(Chooser::tr("A model needs at least one input."));
    }
    return columns;
}

QStringList columnNames(const DataTable& table) {
    QStringList names;
    std::ranges::transform(table.columns, std::back_inserter(names), &DataTable::Column::name);
    return names;
}

bool isOfLabel(const DataTable& table, int column, int label) {
    const Role role = table.columns[column].role;
    return column == label || role == Role::Joined ||
           (role == Role::Indicator && label != Columns::none && table.columns[label].role == Role::Joined);
}

bool isFeature(const ColumnProfile& profile) {
    return profile.kind == Kind::Number || profile.kind == Kind::Category || profile.kind == Kind::Constant;
}

std::vector<int> inputColumns(const DataTable& table, const Columns& columns) {
    if (columns.isPair()) {
        return columns.y == Columns::none ? std::vector{columns.x} : std::vector{columns.x, columns.y};
    }
    if (!columns.all) {
        return columns.inputs;
    }
    std::vector<int> inputs;
    for (int column = 0; column < table.columnCount(); ++column) {
        const ColumnProfile& profile = columns.profiles.at(column);
        const bool isAxis = column == columns.x || column == columns.y; // which the user has named
        if (!isOfLabel(table, column, columns.label) &&
            (isAxis || (isFeature(profile) && !profile.isMostlyEmpty()))) {
            inputs.push_back(column);
        }
    }
    return inputs;
}

} // namespace halfplane
