#include "ui/files/output_check.h"

#include "ui/files/json_field.h"
#include "ui/files/read_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace halfplane {
namespace {

bool hasFormat(const QFileInfo& file, const QString& format) {
    try {
        return JsonField::parse(readFile(file.filePath()))["format"].value() == format;
    } catch (const FileError&) {
        return false;
    }
}

bool collide(const Destination& a, const Destination& b) {
    // What goes into one stream follows what went before.
    return !(a.isStream() && b.isStream()) && (a.file() == b.file() || a.isFileAt(b.path()));
}

} // namespace

void OutputCheck::add(const QString& path) {
    add(Destination(path), inputs_);
}

void OutputCheck::addDocument(const QString& path, const QString& format, const QString& source) {
    const Destination output(path);
    const QFileInfo old(output.file());
    const bool sameKind = output.isStream() || old.size() == 0 || hasFormat(old, format);
    QStringList inputs = inputs_;
    if (sameKind && !output.isStream()) {
        inputs.removeOne(source);
    }
    add(output, inputs);
    if (!sameKind) {
        output.fail(tr("That would replace a file which is not a .%1 file. Choose another name").arg(format));
    }
}

void OutputCheck::add(const Destination& output, const QStringList& inputs) {
    for (const QString& input : inputs) {
        if (output.isFileAt(input == "-" ? "/dev/stdin" : input)) {
            output.fail(input == "-" ? tr("That would destroy the input. Choose another name")
                                     : tr("That would destroy “%1”, which was opened. Choose another name")
                                           .arg(QDir::toNativeSeparators(input)));
        }
    }
    for (const Destination& other : outputs_) {
        if (collide(output, other)) {
            output.fail(tr("Another output, “%1”, goes to the same file. Give each its own")
                            .arg(QDir::toNativeSeparators(other.path())));
        }
    }
    if (!output.isStream() && (output.isFileAt("/dev/stdout") || output.isFileAt("/dev/stderr"))) {
        output.fail(tr("What the program prints goes to the same file. Give each its own"));
    }
    output.requireWritable();
    outputs_.push_back(output);
}

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return QFileInfo(path).isFile() && file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                         : QByteArray();
}

} // namespace halfplane
