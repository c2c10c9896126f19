#pragma once

#include "ui/files/destination.h"

#include <QIODevice>

#include <functional>
#include <vector>

namespace halfplane {

/// Files that change together or not at all. Each is written beside its place, and commit() renames them.
/// Symbolic links and permissions stay. Only a stream gets its bytes at once. Throws FileError.
class FileSet {
public:
    FileSet() = default;
    ~FileSet();

    /// `write` must leave the device open.
    void add(const QString& path, const std::function<void(QIODevice&)>& write);
    void add(const QString& path, const QByteArray& bytes);
    /// Of a symbolic link, only the link goes.
    void remove(const QString& path);

    void commit();

private:
    struct Change {
        Destination destination;
        std::filesystem::path place;
        std::filesystem::path fresh; ///< Empty for a removal.
        std::filesystem::path old;   ///< Where the earlier file waits until all changes are made.
        bool made = false;

        void make(bool undoably);
        void undo() const;
    };

    std::vector<Change> changes_;

    Q_DISABLE_COPY_MOVE(FileSet)
    Q_DECLARE_TR_FUNCTIONS(FileSet)
};

/// A set of one file: if anything throws, an old file stays whole and no new one appears.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace halfplane
