#pragma once

#include <string_view>

namespace halfplane {

/// Walks through text with any kind of line end.
class Lines {
public:
    explicit Lines(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber - 1) {}

    bool next();
    /// Moves to the next line that is neither blank nor begins with % or #.
    bool nextContent();

    std::string_view text() const { return text_; }
    std::string_view rest() const { return rest_; }
    int number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view text_;
    int number_;
};

/// Removes the first word from the text, and returns it.
std::string_view takeWord(std::string_view& text);

/// Negative unless the text is a whole number from 0 up.
int readIndex(std::string_view text);

} // namespace halfplane
