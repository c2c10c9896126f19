#pragma once

#include <QString>

#include <string_view>

namespace halfplane {

/// For showing UTF-8 text: one line of at most `length` characters.
QString shortened(std::string_view text, int length);

/// The shortest text that reads back as this number.
QByteArray exactText(double number);

/// A count for a sentence: 100,000.
QString grouped(qsizetype count);

} // namespace halfplane
