// A table in JSON: a list of rows or of records, or an object of columns.

#include "ui/files/import/formats.h"
#include "ui/files/import/json_tree.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace halfplane {
namespace {

using Node = JsonTree::Node;
using Nodes = std::vector<const Node*>;
using Type = JsonTree::Type;

/// Makes a column of each place at which the rows have a value, in the order in which they first come.
class Flattener {
public:
    explicit Flattener(const JsonTree& tree) : tree_(tree) { table_.format = DataTable::Format::Json; }

    /// Adds all that a node holds to the row being read. {"at": [1, 2]} gives the columns “at 1” and “at 2”.
    void add(const Node& node, const std::string& name, int line) {
        if (node.type == Type::Scalar) {
            const int column = columns_.try_emplace(name, static_cast<int>(columns_.size())).first->second;
            row_.try_emplace(std::min(column, maxColumns),
                             tree_.text(node).empty() ? "null" : tree_.text(node));
            if (column >= maxColumns) {
                endRow(line); // which refuses it
            }
            return;
        }
        named_ = named_ || node.type == Type::Object;
        int count = 0;
        for (const Node* child : JsonTree::childrenOf(node)) {
            const std::string step = node.type == Type::Object ? nameOf(*child) : std::to_string(++count);
            add(*child, name.empty() ? step : std::string(name).append(" ").append(step), line);
        }
    }

    std::string nameOf(const Node& member) const {
        return std::string(tree_.key(member).substr(0, maxNameLength));
    }

    void endRow(int line) {
        for (const auto& [column, cell] : row_) {
            const std::string_view text = trimmed(cell);
            Content content = Content::of(text);
            if (content.kind == Content::Kind::Ambiguous && text.find(',') == std::string_view::npos) {
                content.kind = Content::Kind::Number; // JSON's point is always decimal
            }
            table_.addCell(column, text, content, line);
        }
        table_.endRow(maxColumns, line);
        row_.clear();
    }

    /// Rows without names of their own may begin with a header.
    DataTable finish(bool named) {
        if (!named && !named_) {
            findData(table_);
            return std::move(table_);
        }
        table_.columns.resize(columns_.size());
        for (const auto& [name, column] : columns_) {
            table_.columns[column].name = shortened(name, maxNameLength);
        }
        return std::move(table_);
    }

private:
    const JsonTree& tree_;
    DataTable table_;
    std::map<std::string, int> columns_;
    std::map<int, std::string_view> row_;
    bool named_ = false;
};

DataTable readRows(const JsonTree& tree, const Node& list) {
    Flattener flattener(tree);
    for (const Node* row : JsonTree::childrenOf(list)) {
        flattener.add(*row, {}, row->line);
        flattener.endRow(row->line);
    }
    return flattener.finish(false);
}

/// pandas and scikit-learn name the columns of a matrix in a list beside it.
bool isListOfNames(std::string_view key) {
    return key == "columns" || key == "feature_names";
}

/// The longest members stand side by side, as in {"x": […], "y": […]} or {"X": [[…], …], "y": […]}.
DataTable readColumns(const JsonTree& tree, const Node& object) {
    std::vector<std::pair<const Node*, Nodes>> members;
    Nodes names;
    std::size_t length = 0;
    for (const Node* member : JsonTree::childrenOf(object)) {
        if (isListOfNames(tree.key(*member))) {
            names = JsonTree::childrenOf(*member);
        } else if (tree.key(*member) != "index") {
            length =
                std::max(length, members.emplace_back(member, JsonTree::childrenOf(*member)).second.size());
        }
    }
    std::erase_if(members, [&](const auto& member) { return member.second.size() < length; });
    Flattener flattener(tree);
    for (std::size_t row = 0; row < length; ++row) {
        const int line = members.front().second[row]->line;
        for (const auto& [member, values] : members) {
            flattener.add(*values[row], flattener.nameOf(*member), line);
        }
        flattener.endRow(line);
    }
    DataTable table = flattener.finish(true);
    auto name = names.begin();
    for (DataTable::Column& column : table.columns) {
        if (name != names.end() && column.name.startsWith("data ")) {
            column.name = shortened(tree.text(**name++), maxNameLength);
        }
    }
    return table;
}

bool isListOfRecords(const Node* node) {
    return node->type == Type::Array && node->size > 1 && std::next(node)->type == Type::Object;
}

} // namespace

bool isJson(std::string_view text) {
    static const QRegularExpression start(R"(^\s*(\{\s*["}]|\[\s*[\[{]))");
    return QString::fromUtf8(text.substr(0, 1000)).contains(start);
}

DataTable readJson(std::string_view text, const QString& sheet) {
    const JsonTree tree(text);
    const Node& root = tree.root();
    Nodes members = JsonTree::childrenOf(root);
    const auto isNumbered = [&](const Node* member) {
        return member->type == Type::Object && readIndex(tree.key(*member)) >= 0;
    };
    if (root.type == Type::Array || std::ranges::all_of(members, isNumbered)) {
        return readRows(tree, root);
    }
    std::erase_if(members, std::not_fn(isListOfRecords));
    if (members.empty()) {
        return readColumns(tree, root);
    }
    QStringList names;
    for (const Node* member : members) {
        names << shortened(tree.key(*member), maxNameLength);
    }
    return readSheet(names, sheet, [&](int index) { return readRows(tree, *members[index]); });
}

} // namespace halfplane
