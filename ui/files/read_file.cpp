#include "ui/files/read_file.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

namespace halfplane {
namespace {

struct ReadFile {
    Q_DECLARE_TR_FUNCTIONS(ReadFile)
};

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    const auto failure = [&] { return ReadFile::tr("Cannot read the file: %1.").arg(file.errorString()); };
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw FileError(failure());
    }
    checkFileSize(file.size());

    QByteArray bytes; // a pipe has no size, and may have no end
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        checkFileSize(bytes.size());
    }
    if (file.error() != QFileDevice::NoError) {
        throw FileError(failure());
    }
    return bytes;
}

void checkFileSize(qsizetype bytes) {
    if (bytes > maxFileBytes) {
        throw FileError(ReadFile::tr("The file is larger than the limit of %1 MB.").arg(maxFileMegabytes));
    }
}

QString inFile(const QString& path, const FileError& error) {
    const QString name = path == "-" ? ReadFile::tr("standard input") : QDir::toNativeSeparators(path);
    return ReadFile::tr("%1: %2").arg(name, error.message());
}

} // namespace halfplane
