#pragma once

#include <QStringList>

#include <string_view>

namespace halfplane {

/// For showing UTF-8 text: one line of at most `length` characters.
QString shortened(std::string_view text, int length);

/// The shortest text that reads back as this number.
QByteArray exactText(double number);

/// Names for a sentence, between commas. Of many, only the first.
QString listed(const QStringList& names);

/// A count for a sentence: 100,000.
QString grouped(qsizetype count);

} // namespace halfplane
