#include "ui/files/import/column_choice.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

using Role = DataTable::Column::Role;

/// What the cells of one column are like.
struct Profile {
    int numbers = 0;
    int words = 0;
    bool whole = true;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    double previous = -HUGE_VAL;
    int countsUp = 0; ///< How often a number is one more than the one above it.
    /// The first different values: one more than there can be classes is enough.
    std::vector<double> someNumbers;
    std::vector<std::string_view> someWords;

    int values() const { return numbers + words; }
    int distinct() const { return static_cast<int>(someNumbers.size() + someWords.size()); }
    bool isNumeric() const { return numbers > 0 && numbers >= words; }
    bool hasFewValues() const { return distinct() <= maxClasses; }
    bool repeats() const { return hasFewValues() && 2 * distinct() <= values(); }
    bool isSmallCodes() const { return whole && lowest >= -1 && highest < 100; }

    bool isYesOrNo() const {
        return distinct() == 2 &&
               ((lowest == -1 && highest == 1) || std::ranges::any_of(someWords, isYesLike));
    }

    void add(const Content& content, std::string_view text, int times) {
        if (times == 0) {
            return;
        }
        if (content.isNumber()) {
            numbers += times;
            if (std::isfinite(content.number)) {
                addNumber(content.number);
            }
        } else if (content.isWord()) {
            words += times;
            remember(someWords, text);
        }
    }

private:
    void addNumber(double number) {
        whole = whole && number == std::floor(number);
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
        countsUp += number == previous + 1 ? 1 : 0;
        previous = number;
        remember(someNumbers, number);
    }

    template <class Value>
    void remember(std::vector<Value>& seen, Value value) {
        if (hasFewValues() && std::ranges::find(seen, value) == seen.end()) {
            seen.push_back(value);
        }
    }
};

QRegularExpression anyOf(const QString& names) {
    return QRegularExpression("^(" + names + ")$", QRegularExpression::CaseInsensitiveOption);
}

class Chooser {
    Q_DECLARE_TR_FUNCTIONS(Chooser)

public:
    explicit Chooser(const DataTable& table) : table_(table), profiles_(table.columns.size()) {
        std::vector<int> filled(profiles_.size());
        for (const DataTable::Row& row : table.rows) {
            if (row.kind == DataTable::Row::Kind::Data) {
                ++rows_;
                for (const DataTable::Cell& cell : table.filledCells(row)) {
                    profiles_[cell.column].add(cell, table.text(cell), 1);
                    ++filled[cell.column];
                }
            }
        }
        for (int column = 0; column < table.columnCount(); ++column) {
            const std::string& absent = table.columns[column].absent;
            profiles_[column].add(Content::of(absent), absent, rows_ - filled[column]);
            if (profiles_[column].values() > 0) {
                used_.push_back(column);
            }
        }
        std::ranges::transform(used_, std::back_inserter(ranked_),
                               [&](int column) { return std::pair(worthOf(column), column); });
        std::ranges::sort(ranked_);
    }

    Columns choose(const ImportOptions& options) const {
        Columns chosen{find(options.x), find(options.y), find(options.label)};
        if (chosen.label == Columns::none) {
            chosen.label = bestLabel(chosen);
        }
        std::vector<int> features = bestFeatures(chosen, Worth::Identifier);
        if (std::ssize(features) < featuresWanted(chosen)) {
            throw FileError(
                tr("Points need two columns of numbers besides the label, and the file has fewer."));
        }
        std::ranges::sort(features, std::greater());
        for (int* axis : {&chosen.x, &chosen.y}) {
            if (*axis == Columns::none) {
                *axis = features.back();
                features.pop_back();
            }
        }
        return chosen;
    }

private:
    /// As an axis, from the best down.
    enum class Worth { NamedAxis, Measured, Codes, Gappy, Counting, Constant, Identifier, Words };

    const QString& name(int column) const { return table_.columns[column].name; }
    Role role(int column) const { return table_.columns[column].role; }

    int find(const QString& wanted) const {
        if (wanted.isEmpty()) {
            return Columns::none;
        }
        QStringList titles;
        for (const DataTable::Column& column : table_.columns) {
            titles.append(column.name);
        }
        if (const int number = wanted.toInt(); number >= 1 && number <= table_.columnCount()) {
            return number - 1;
        }
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            const auto same = [&](const QString& title) {
                return title.compare(wanted.simplified(), sensitivity) == 0;
            };
            if (const auto found = std::ranges::find_if(titles, same); found != titles.end()) {
                return static_cast<int>(found - titles.begin());
            }
        }
        titles.removeAll("");
        const QString count = QString::number(table_.columnCount());
        throw FileError(
            titles.isEmpty()
                ? tr("There is no column “%1”. The columns are numbered 1 to %2.").arg(wanted, count)
                : tr("There is no column “%1”. The columns are numbered 1 to %2, with names such as: %3.")
                      .arg(wanted, count, titles.mid(0, 12).join(", ")));
    }

    bool isIdentifier(int column) const {
        static const QRegularExpression names = anyOf(
            R"(id|idx|index|no\.?|nr\.?|#|row|row ?(names?|number)|unnamed: 0|.*[ _.]id|(?-i:.*[a-z]I[dD]))"
            "|.*编号|序号|学号|date|日期");
        if (role(column) == Role::Ignored || (profiles_[column].whole && name(column).contains(names))) {
            return true;
        }
        // pandas and R leave the first name out, and may have shuffled the rows.
        return column == used_.front() && used_.size() > 2 && name(column).isEmpty() &&
               !name(used_[1]).isEmpty() && profiles_[column].whole && !profiles_[column].repeats();
    }

    /// Row numbers without a name count up, or stand first and hardly ever repeat: shuffled, or serial
    /// numbers.
    bool isCounting(int column) const {
        const Profile& profile = profiles_[column];
        if (!profile.whole || profile.repeats()) {
            return false;
        }
        if (profile.numbers >= 3 && 4 * profile.countsUp >= 3 * (profile.numbers - 1)) {
            return true;
        }
        constexpr int enoughToTell = 15;
        const bool plausible = profile.highest < 3.0 * rows_ || profile.lowest >= 1000;
        if (column != used_.front() || !name(column).isEmpty() || rows_ < enoughToTell || !plausible) {
            return false;
        }
        std::vector<std::string_view> cells;
        cells.reserve(table_.rows.size());
        for (const DataTable::Row& row : table_.rows) {
            cells.push_back(table_.text(row, column));
        }
        std::ranges::sort(cells);
        return 20 * std::ranges::unique(cells).size() <= cells.size();
    }

    Worth worthOf(int column) const {
        static const QRegularExpression axes = anyOf("x|y|x_?[012]|x₁|x₂");
        const Profile& profile = profiles_[column];
        if (!profile.isNumeric()) {
            return Worth::Words;
        }
        if (isIdentifier(column)) {
            return Worth::Identifier;
        }
        if (profile.distinct() == 1 && profile.numbers > 1) {
            return Worth::Constant;
        }
        if (table_.format == DataTable::Format::Libsvm) {
            return Worth::Measured; // its features are already coded and scaled for learning
        }
        if (2 * profile.numbers < rows_) {
            return Worth::Gappy;
        }
        if (role(column) == Role::Category || (profile.whole && profile.repeats())) {
            return Worth::Codes;
        }
        if (name(column).contains(axes)) {
            return Worth::NamedAxis;
        }
        return isCounting(column) ? Worth::Counting : Worth::Measured;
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
            if (column != taken.x && column != taken.y && column != taken.label) {
                best.push_back(column);
            }
        }
        return best;
    }

    /// How much a column looks like the label: not at all at 0.
    int labelScore(int column, int first, int last) const {
        const Profile& profile = profiles_[column];
        const bool named = isLabelName(name(column).toStdString());
        if (role(column) == Role::Label) {
            return 100;
        }
        if (role(column) == Role::Ignored || (!named && isIdentifier(column))) {
            return 0;
        }
        const bool categorical =
            !profile.isNumeric() || profile.isSmallCodes() || role(column) == Role::Category;
        if (named && (profile.whole || profile.repeats())) {
            return profile.hasFewValues() ? 50 : 40;
        }
        if (!profile.hasFewValues()) { // chosen only to say that there are too many classes
            return column == last && categorical && (!profile.isNumeric() || profile.lowest <= 1) ? 1 : 0;
        }
        if (!categorical && !profile.repeats()) {
            return 0;
        }
        // In a truth table every column could be the label, and beside "x", "y" is an axis.
        const bool endsTruthTable = used_.size() == 3 && column == last && profile.whole &&
                                    profile.lowest == 0 && profile.highest == 1;
        const auto isX = [this](int other) { return name(other).toLower() == "x"; };
        const bool isOutputY = name(column).toLower() == "y" && std::ranges::none_of(used_, isX);
        const auto points = [](bool sign, int worth) { return sign ? worth : 0; };
        return 10 + points(column == last, 3) + points(column == first, 2) + points(categorical, 3) +
               points(profile.isYesOrNo() || endsTruthTable, 2) + points(isOutputY, 2) -
               points(profile.values() < rows_, 1) - points(2 * profile.values() < rows_, 6) -
               points(profile.distinct() == 1, 6) - points(profile.distinct() == profile.values(), 2);
    }

    int bestLabel(Columns taken) const {
        std::vector<int> proper = used_;
        std::erase_if(proper, [&](int column) {
            return isIdentifier(column) || 2 * profiles_[column].values() < rows_;
        });
        if (proper.empty()) {
            return Columns::none;
        }
        const int first = proper.size() > 1 && isCounting(proper[0]) ? proper[1] : proper[0];
        int best = Columns::none;
        int bestScore = 0;
        for (const int column : used_) {
            const int score = labelScore(column, first, proper.back());
            if (column == taken.x || column == taken.y || score < std::max(bestScore, 1)) {
                continue;
            }
            // A doubtful label must leave two real axes, but a likely one may leave poor ones.
            taken.label = column;
            const Worth worst = score > 1 ? Worth::Constant : Worth::Codes;
            if (!profiles_[column].isNumeric() ||
                std::ssize(bestFeatures(taken, worst)) == featuresWanted(taken)) {
                best = column;
                bestScore = score;
            }
        }
        return best;
    }

    const DataTable& table_;
    std::vector<Profile> profiles_;
    std::vector<int> used_; ///< The columns that hold anything.
    std::vector<std::pair<Worth, int>> ranked_;
    int rows_ = 0;
};

} // namespace

Columns chooseColumns(const DataTable& table, const ImportOptions& options) {
    return Chooser(table).choose(options);
}

} // namespace halfplane
