#pragma once

#include "ui/files/destination.h"

#include <QStringList>

#include <vector>

namespace halfplane {

/// Sees, before the work begins, that its outputs can be written and would destroy nothing. Each function
/// throws a FileError that says why an output is refused.
class OutputCheck {
public:
    /// The files that the work reads; "-" is standard input.
    explicit OutputCheck(QStringList inputs = {}) : inputs_(std::move(inputs)) {}

    /// Refuses an input or an earlier output, under any of its names, and what cannot be written.
    void add(const QString& path);

    /// For a scene or a lesson, whose JSON names its "format". It replaces only an empty file or one of that
    /// format. Of the inputs, that may be `source`, from which it was read.
    void addDocument(const QString& path, const QString& format, const QString& source = {});

private:
    void add(const Destination& output, const QStringList& inputs);

    QStringList inputs_;
    std::vector<Destination> outputs_;

    Q_DECLARE_TR_FUNCTIONS(OutputCheck)
};

/// Tells whether a file has changed: it differs if the contents do. Empty if there is no file to read.
QByteArray fingerprintOf(const QString& path);

} // namespace halfplane
