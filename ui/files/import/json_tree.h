#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace halfplane {

/// JSON as data files have it, which QJsonDocument cannot give: members keep their order, NaN is a number,
/// and several values may follow one another.
class JsonTree {
public:
    enum class Type : std::uint8_t { Scalar, Array, Object };

    /// Nodes are in the order of the text, so a node's first child follows it.
    struct Node {
        std::uint32_t key = 0;  ///< Where its name begins among the strings.
        std::uint32_t text = 0; ///< The same for a scalar's text. That of null is empty.
        std::uint32_t size = 1; ///< In nodes, with all that it holds.
        int line = 1;
        Type type = Type::Scalar;
    };

    /// Throws FileError.
    explicit JsonTree(std::string_view text);

    /// Several values count as one array.
    const Node& root() const;
    static std::vector<const Node*> childrenOf(const Node& node);

    std::string_view key(const Node& node) const { return &strings_[node.key]; }
    std::string_view text(const Node& node) const { return &strings_[node.text]; }

private:
    class Builder;

    std::vector<Node> nodes_;
    std::string strings_{'\0'}; ///< Each ends in a zero.
};

} // namespace halfplane
