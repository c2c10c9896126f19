#pragma once

#include "ui/files/error.h"

#include <QCoreApplication>

#include <filesystem>
#include <optional>

namespace halfplane {

/// Where the bytes go that are written to a path.
class Destination {
public:
    /// Throws FileError for a path that can name no file, such as a folder's.
    explicit Destination(QString path);

    /// As the user gave it.
    const QString& path() const { return path_; }
    /// Absolute, and at the end of any symbolic links. The file need not exist.
    const std::filesystem::path& file() const { return file_; }
    /// For a name of one of the program's own open files, such as /dev/stdout.
    std::optional<int> descriptor() const { return descriptor_; }
    /// A pipe, a device or a descriptor is written into, and never replaced.
    bool isStream() const { return isStream_; }

    /// Whether a path leads to the same ordinary file, by any kind of link.
    bool isFileAt(const QString& other) const;

    /// Throws FileError if writing is bound to fail. It changes nothing.
    void requireWritable() const;

    /// Throws the FileError that names the file and the reason.
    [[noreturn]] void fail(const QString& reason) const;
    void failOn(const std::error_code& error) const;

private:
    QString path_;
    std::filesystem::path file_;
    std::optional<int> descriptor_;
    bool isStream_ = false;

    Q_DECLARE_TR_FUNCTIONS(Destination)
};

} // namespace halfplane
