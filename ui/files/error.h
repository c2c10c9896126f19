#pragma once

#include <QString>

#include <stdexcept>

namespace halfplane {

/// A file cannot be read or written. The message is translated, and names the cause.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// The bytes are not text in the encoding that was tried, so the user should be asked for another.
class EncodingError : public FileError {
public:
    EncodingError(const QString& message, QString encoding)
        : FileError(message), encoding_(std::move(encoding)) {}

    /// Chinese Excel writes code page 936, GBK, which GB18030 covers but for a few bytes such as its euro
    /// sign.
    bool callsForGbk() const { return encoding_.compare(u"GB18030", Qt::CaseInsensitive) == 0; }

private:
    QString encoding_;
};

} // namespace halfplane
