// LIBSVM's sparse text: a label, and then index:value for each feature that is not 0.

#include "ui/files/import/formats.h"

#include <algorithm>

namespace halfplane {
namespace {

struct Declared {
    Q_DECLARE_TR_FUNCTIONS(Declared)
};

/// Calls take(index, value) for each feature of "+1 1:0.5 2:0.3", and returns the label; none if it is
/// malformed.
template <class Take>
std::optional<std::string_view> readLibsvmLine(std::string_view line, Take take) {
    line = line.substr(0, line.find('#'));
    const std::string_view label = takeWord(line);
    if (std::ranges::any_of(label, [](char c) { return c == ':' || c == ',' || c == ';'; })) {
        return std::nullopt;
    }
    int previous = -1;
    for (std::string_view pair; !(pair = takeWord(line)).empty();) {
        if (pair.starts_with("qid:")) {
            continue;
        }
        const std::size_t colon = pair.find(':');
        const int index = readIndex(pair.substr(0, colon));
        if (index <= previous || colon >= pair.size() - 1) {
            return std::nullopt;
        }
        take(index, pair.substr(colon + 1));
        previous = index;
    }
    return label;
}

} // namespace

bool isLibsvm(std::string_view text) {
    constexpr int sample = 50;
    int balance = 0;
    bool features = false;
    Lines lines(text);
    for (int i = 0; i < sample && lines.nextContent(); ++i) {
        const auto note = [&](int /*index*/, std::string_view value) {
            features = features || isNumber(value);
        };
        balance += readLibsvmLine(lines.text(), note) ? 1 : -1;
    }
    return features && balance >= 0;
}

DataTable readLibsvm(std::string_view text) {
    // The label becomes the last column, so that a feature keeps its number. Features count from 1, or from
    // 0.
    int lowest = 1;
    int highest = 0;
    for (Lines lines(text); lines.nextContent();) {
        const auto widen = [&](int index, std::string_view /*value*/) {
            lowest = std::min(lowest, index);
            highest = std::max(highest, index);
        };
        if (!readLibsvmLine(lines.text(), widen)) {
            throw FileError(Declared::tr("Line %1 is not a label and features in rising order, as in "
                                         "“+1 1:0.5 2:0.3”.")
                                .arg(lines.number()));
        }
    }
    const int features = std::clamp(highest - lowest, 1, maxColumns - 2) + 1;

    DataTable table;
    table.format = DataTable::Format::Libsvm;
    table.firstFeature = lowest;
    table.reserve(text.size());
    table.columns.resize(features, {.absent = "0"});
    table.columns.push_back({Declared::tr("label"), DataTable::Column::Role::Label});
    for (Lines lines(text); lines.nextContent();) {
        const auto add = [&](int index, std::string_view value) {
            if (index - lowest < features) {
                table.addCell(index - lowest, value, lines.number());
            }
        };
        table.addCell(features, *readLibsvmLine(lines.text(), add), lines.number());
        table.endRow(features + 1, lines.number());
    }
    return table;
}

} // namespace halfplane
