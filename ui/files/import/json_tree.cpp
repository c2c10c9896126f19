#include "ui/files/import/json_tree.h"

#include "ui/files/error.h"

#include <QCoreApplication>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <utility>

namespace halfplane {

/// Takes RapidJSON's events, by the names that it gives them.
class JsonTree::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
    Q_DECLARE_TR_FUNCTIONS(JsonTree::Builder)

public:
    Builder(JsonTree& tree, std::string_view text)
        : tree_(tree), text_(text), stream_(text.data(), text.size()) {}

    void build() {
        constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                                   rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
        rapidjson::Reader reader;
        open(Type::Array);
        while (text_.find_first_not_of(" \t\r\n", stream_.Tell()) != std::string_view::npos) {
            if (!reader.Parse<flags>(stream_, *this)) {
                throw FileError(
                    tr("The JSON on line %1 is damaged or cut short.").arg(lineAt(reader.GetErrorOffset())));
            }
        }
        close();
    }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): RapidJSON finds these by name
    bool Null() { return scalar({}); }
    bool Bool(bool value) { return scalar(value ? "true" : "false"); }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) { return scalar({text, size}); }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        key_ = store({text, size});
        return true;
    }
    bool StartArray() { return open(Type::Array); }
    bool StartObject() { return open(Type::Object); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
    int lineAt(std::size_t offset) {
        for (; counted_ < std::min(offset, text_.size()); ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    std::uint32_t store(std::string_view text) {
        const auto begin = static_cast<std::uint32_t>(tree_.strings_.size());
        tree_.strings_.append(text).push_back('\0');
        return begin;
    }

    bool scalar(std::string_view text) {
        tree_.nodes_.push_back(
            {std::exchange(key_, 0), store(text), 1, lineAt(stream_.Tell()), Type::Scalar});
        return true;
    }

    bool open(Type type) {
        constexpr std::size_t maxDepth = 16;
        if (open_.size() > maxDepth) {
            throw FileError(
                tr("The JSON on line %1 is nested too deeply for a table.").arg(lineAt(stream_.Tell())));
        }
        open_.push_back(tree_.nodes_.size());
        tree_.nodes_.push_back({std::exchange(key_, 0), 0, 1, lineAt(stream_.Tell()), type});
        return true;
    }

    bool close() {
        tree_.nodes_[open_.back()].size = static_cast<std::uint32_t>(tree_.nodes_.size() - open_.back());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    std::string_view text_;
    rapidjson::MemoryStream stream_;
    std::vector<std::size_t> open_;
    std::uint32_t key_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
};

JsonTree::JsonTree(std::string_view text) {
    Builder(*this, text).build();
}

const JsonTree::Node& JsonTree::root() const {
    const bool single = nodes_.size() > 1 && nodes_[1].size + 1 == nodes_.size();
    return nodes_[single ? 1 : 0];
}

std::vector<const JsonTree::Node*> JsonTree::childrenOf(const Node& node) {
    std::vector<const Node*> children;
    for (const Node* child = &node + 1; child != &node + node.size; child += child->size) {
        children.push_back(child);
    }
    return children;
}

} // namespace halfplane
