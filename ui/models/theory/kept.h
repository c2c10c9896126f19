#pragma once

#include <optional>
#include <stop_token>

namespace halfplane {

/// The last result of some costly work, kept for as long as what it depends on stays the same.
template <class Key, class Value>
class Kept {
public:
    /// What make() returns after a stop request is not kept for the next call.
    template <class Make>
    const Value& get(const Key& key, const std::stop_token& stop, Make make) {
        if (key_ != key) {
            value_ = make();
            key_ = stop.stop_requested() ? std::nullopt : std::optional(key);
        }
        return value_;
    }

private:
    std::optional<Key> key_;
    Value value_;
};

} // namespace halfplane
