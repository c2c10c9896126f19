#pragma once

#include "ui/scene/dataset.h"

#include <QIODevice>

namespace halfplane {

/// A header, then x, y and the name of the class.
void writePointsCsv(QIODevice& device, const Dataset& data);

/// Lines such as "+1 1:0.5 2:0.3". Classes that are all named by whole numbers keep those; otherwise two
/// classes become −1 and +1, and more are numbered from 1. Features keep the numbers that a LIBSVM file
/// gave them, in rising order.
void writePointsLibsvm(QIODevice& device, const Dataset& data);

/// The whole numbers that stand for these classes in LIBSVM's files.
QStringList libsvmLabels(const QStringList& names);

} // namespace halfplane
