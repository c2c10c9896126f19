#pragma once

#include "ui/files/import/data_table.h"
#include "ui/scene/dataset.h"

#include <map>
#include <optional>

namespace halfplane {

/// The classes of a label column, numbered as they come and sorted at the end.
class Classes {
    Q_DECLARE_TR_FUNCTIONS(Classes)

public:
    /// Merged classes take the name that most of their rows have.
    Classes(const DataTable& table, int column, bool mergeAlike);

    /// None if the row has no label. Throws FileError past the limits.
    std::optional<int> at(const DataTable::Row& row);

    /// The one of these names that a row's label is: as it is spelt, by its number, or but for capitals and
    /// the like.
    std::optional<int> among(const QStringList& names, const DataTable::Row& row) const;

    /// Names the classes of the data, and renumbers its points to match.
    void sortInto(Dataset& data);

    /// Two names that differ only in capitals, spaces or the like, or none.
    static QStringList firstAlike(const QStringList& names);

private:
    struct Class {
        QString name;
        std::optional<double> number;
    };

    struct Spelling {
        int label = 0;
        QString name;
        int rows = 0;
    };

    std::optional<double> numberIn(std::string_view text) const;
    QString nameOf(std::string_view text, std::optional<double> number, int line) const;
    void takeCommonestNames();
    bool comesBefore(const Class& a, const Class& b) const;

    const DataTable& table_;
    int column_;
    bool mergeAlike_;
    bool hasBareNumber_;
    std::vector<Class> classes_;
    std::map<std::string_view, Spelling> spellings_;
};

} // namespace halfplane
