#pragma once

#include "ui/files/error.h"

#include <QCoreApplication>
#include <QTemporaryFile>

namespace halfplane {

/// Bytes as a temporary file, for a library that reads only by path.
class FileCopy {
    Q_DECLARE_TR_FUNCTIONS(FileCopy)

public:
    explicit FileCopy(const QByteArray& bytes) {
        if (!file_.open() || file_.write(bytes) != bytes.size() || !file_.flush()) {
            throw FileError(tr("Reading this format needs a temporary file, which cannot be written: %1.")
                                .arg(file_.errorString()));
        }
    }

    QByteArray path() const { return QFile::encodeName(file_.fileName()); }

private:
    QTemporaryFile file_;
};

} // namespace halfplane
