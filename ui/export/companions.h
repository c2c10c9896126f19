#pragma once

#include "ui/files/atomic_write.h"

#include <QImage>
#include <QStringList>

#include <limits>

namespace halfplane {

/// The path with another ending in place of its extension: "run-0001.png" for "run.png" and "-0001.png".
QString besides(const QString& path, const QString& ending);

/// The path if it is free, and else the first such of "name-2.png", "name-3.png" and so on.
QString unusedName(const QString& path, const std::function<bool(const QString&)>& isUsed);

/// The numbered PNG files of one export. Each carries a seal, by which a later export knows it for its own.
class NumberedPictures {
public:
    /// "run-0001.png" and so on, for "run.png".
    static NumberedPictures framesOf(const QString& path) { return {besides(path, "-"), 4}; }
    /// "worked-figure-1.png" and so on, for "worked.md".
    static NumberedPictures figuresOf(const QString& path) { return {besides(path, "-figure-"), 1}; }

    /// From 1.
    QString pathOf(int number) const;
    /// Whatever has the name of one of these pictures, in order.
    QStringList existing(int first = 1, int last = std::numeric_limits<int>::max()) const;

    /// Adds the next picture, and returns its path.
    QString add(FileSet& files, const QImage& picture);
    /// Removes the further pictures of an earlier, longer export. Returns a note on any file that only has
    /// such a name, and so stays.
    QStringList removeRest(FileSet& files) const;

private:
    NumberedPictures(QString stem, int digits) : stem_(std::move(stem)), digits_(digits) {}

    QString stem_;
    int digits_;
    int count_ = 0;

    Q_DECLARE_TR_FUNCTIONS(NumberedPictures)
};

/// The files that lie beside a LIBSVM model and go by its name, such as "svm.model.range".
QStringList companionsOfModel(const QString& path);

/// Those of them that an earlier export left, and that are not among the new model's files. Throws FileError
/// for one that may be the user's own: it can neither go, nor stay and pass for the new model's.
QStringList staleCompanionsOfModel(const QString& path, const QStringList& newFiles);

} // namespace halfplane
