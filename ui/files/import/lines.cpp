#include "ui/files/import/lines.h"

#include "ui/files/import/cell.h"

#include <algorithm>
#include <charconv>

namespace halfplane {
namespace {

/// A piece at a time, or a file with only one kind of line end would be searched to its end for every line.
std::size_t lineLength(std::string_view text) {
    constexpr std::size_t pieceLength = 256;
    for (std::size_t begin = 0; begin < text.size(); begin += pieceLength) {
        const std::string_view piece = text.substr(begin, pieceLength);
        const std::size_t feed = piece.find('\n');
        if (const std::size_t end = std::min(feed, piece.substr(0, feed).find('\r')); end < piece.size()) {
            return begin + end;
        }
    }
    return text.size();
}

} // namespace

bool Lines::next() {
    if (rest_.empty()) {
        return false;
    }
    text_ = rest_.substr(0, lineLength(rest_));
    rest_.remove_prefix(text_.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++number_;
    return true;
}

bool Lines::nextContent() {
    while (next()) {
        const std::string_view line = trimmed(text_);
        if (!line.empty() && !line.starts_with('%') && !line.starts_with('#')) {
            return true;
        }
    }
    return false;
}

std::string_view takeWord(std::string_view& text) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    const auto* begin = std::ranges::find_if_not(text, isBlank);
    const auto* end = std::find_if(begin, text.end(), isBlank);
    text = {end, text.end()};
    return {begin, end};
}

int readIndex(std::string_view text) {
    int index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    return error == std::errc() && end == text.data() + text.size() ? index : -1;
}

} // namespace halfplane
