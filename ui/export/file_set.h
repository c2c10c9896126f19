#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <QTemporaryDir>

namespace halfplane {

/// Files that belong together in one folder. None appears until all have been written. Throws FileError.
class FileSet {
public:
    /// The path is that of the main file, which need not be among them.
    explicit FileSet(const QString& path);

    void add(const QString& path, const QByteArray& bytes);
    void commit();

private:
    QString staged(qsizetype index) const { return staging_.filePath(QString::number(index)); }

    QTemporaryDir staging_;
    QStringList paths_;

    Q_DECLARE_TR_FUNCTIONS(FileSet)
};

/// The path with another ending in place of its extension: "run-0001.png" for "run.png" and "-0001.png".
QString besides(const QString& path, const QString& ending);

} // namespace halfplane
