#include "ui/files/import/classes.h"

#include "ui/files/csv_writer.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

/// What is left of a name without capitals, full-width forms, spaces, joining marks and a full stop. Signs
/// stay, since A+ is not A−.
QString essenceOf(const QString& name) {
    static const QRegularExpression slight(R"(\s|(?<=\p{L})[-_](?=\p{L})|(?<=[\p{L}\d])[.。]$)");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(slight);
}

/// (1) or 1-, for −1.
bool hasLedgerSign(std::string_view text) {
    return text.ends_with(')') || text.ends_with('-');
}

} // namespace

Classes::Classes(const DataTable& table, int column, bool mergeAlike)
    : table_(table), column_(column), mergeAlike_(mergeAlike),
      hasBareNumber_(column >= 0 && std::ranges::any_of(table.rows, [&](const DataTable::Row& row) {
                         return table.content(row, column).isNumber() &&
                                !hasLedgerSign(table.text(row, column));
                     })) {}

std::optional<int> Classes::at(const DataTable::Row& row) {
    const Content content = table_.content(row, column_);
    if (content.isMissing() || !std::isfinite(content.number)) {
        return std::nullopt;
    }
    const std::string_view text = table_.text(row, column_);
    if (const auto known = spellings_.find(text); known != spellings_.end()) {
        ++known->second.rows;
        return known->second.label;
    }
    const std::optional<double> number = numberIn(text);
    const QString name = nameOf(text, number, row.line);
    auto same = std::ranges::find_if(classes_, [&](const Class& c) {
        return c.name == name || (number && c.number == number) ||
               (mergeAlike_ && essenceOf(c.name) == essenceOf(name));
    });
    if (same == classes_.end()) {
        same = classes_.insert(same, {name, number});
    }
    if (std::ssize(classes_) > maxClasses) {
        throw FileError(tr("Line %1 brings one class too many, “%2” in %3: the limit is %4 classes.")
                            .arg(QString::number(row.line), shortened(text, quotedLength),
                                 table_.columnTitle(column_), QString::number(maxClasses)));
    }
    const int label = static_cast<int>(same - classes_.begin());
    spellings_[text] = {label, name, 1};
    return label;
}

std::optional<int> Classes::among(const QStringList& names, const DataTable::Row& row) const {
    const std::string_view text = table_.text(row, column_);
    if (table_.content(row, column_).isMissing() || text.size() > 3 * std::size_t{maxNameLength}) {
        return std::nullopt;
    }
    const std::optional<double> number = numberIn(text);
    const QString name =
        number ? nameOf(text, number, row.line)
               : withoutFormulaGuard(QString::fromUtf8(text)).normalized(QString::NormalizationForm_C);
    auto same = std::ranges::find(names, name);
    if (same == names.end() && number) {
        same = std::ranges::find(names, number,
                                 [this](const QString& other) { return numberIn(other.toStdString()); });
    } else if (same == names.end()) {
        same = std::ranges::find(names, essenceOf(name), essenceOf);
    }
    return same == names.end() ? std::nullopt : std::optional(static_cast<int>(same - names.begin()));
}

void Classes::sortInto(Dataset& data) {
    if (mergeAlike_) {
        takeCommonestNames();
    }
    std::vector<int> order(classes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return comesBefore(classes_[a], classes_[b]); });
    std::vector<int> place(order.size());
    data.classNames.clear();
    for (const int label : order) {
        place[label] = static_cast<int>(data.classNames.size());
        data.classNames.append(classes_[label].name);
    }
    for (Row& point : data.points) {
        point.label = place[point.label];
    }
    if (data.classNames.size() == 1) {
        data.addClass();
    }
}

QStringList Classes::firstAlike(const QStringList& names) {
    std::map<QString, QString> byEssence;
    for (const QString& name : names) {
        if (const auto [first, isNew] = byEssence.emplace(essenceOf(name), name); !isNew) {
            return {first->second, name};
        }
    }
    return {};
}

/// 1, +1, 1.0 and 1,0 are one class, but $1 is not 1 € and 1% is not 0.01. Beside 1, (1) is an accountant's
/// −1, but (1) and (2) alone are names.
std::optional<double> Classes::numberIn(std::string_view text) const {
    const Content content = Content::of(text);
    const bool hasComma = text.find(',') != std::string_view::npos;
    if (!content.isNumber() || (content.kind == Content::Kind::OnlyWithComma && !hasComma) ||
        (hasLedgerSign(text) && !hasBareNumber_) ||
        text.find_first_not_of("0123456789+-.,eE−()") != std::string_view::npos) {
        return std::nullopt;
    }
    return content.kind == Content::Kind::Ambiguous && hasComma ? withDecimalComma(text) : content.number;
}

QString Classes::nameOf(std::string_view text, std::optional<double> number, int line) const {
    const QStringList& given = table_.columns[column_].valueNames;
    if (number && *number >= 0 && *number < static_cast<double>(given.size()) &&
        *number == std::floor(*number)) {
        return given[static_cast<int>(*number)];
    }
    if (number && (hasLedgerSign(text) || text.find_first_not_of("0123456789+-") != std::string_view::npos)) {
        return exactText(*number + 0.0); // adding zero turns −0 into 0
    }
    const QString name = QString::fromUtf8(text.substr(0, 4 * maxNameLength));
    if (name.size() > maxNameLength) {
        throw FileError(tr("The label on line %1 is longer than the limit of %2 characters.")
                            .arg(line)
                            .arg(maxNameLength));
    }
    // An é may be saved as one character or as two, and no reader can tell which.
    return withoutFormulaGuard(name).normalized(QString::NormalizationForm_C);
}

void Classes::takeCommonestNames() {
    std::vector<int> most(classes_.size());
    for (const auto& [text, spelling] : spellings_) {
        if (spelling.rows > most[spelling.label]) {
            most[spelling.label] = spelling.rows;
            classes_[spelling.label].name = spelling.name;
        }
    }
}

bool Classes::comesBefore(const Class& a, const Class& b) const {
    const auto key = [&](const Class& c) {
        return std::tuple(classes_.size() == 2 && isYesLike(c.name.toStdString()), !c.number, c.number,
                          c.name);
    };
    return key(a) < key(b);
}

} // namespace halfplane
