#pragma once

#include "ui/scene/dataset.h"

#include <QIODevice>

namespace halfplane {

/// A header, then every column of the table and the name of the class. The skipped rows come last. A fit has
/// its target after the other columns, and classes only if its rows have several.
void writePointsCsv(QIODevice& device, const Dataset& data);

/// Lines such as "+1 1:0.5 2:0.3". Classes that are all named by whole numbers keep those; otherwise two
/// classes become −1 and +1, and more are numbered from 1. The features are the model's coded inputs, under
/// the numbers of libsvmFeatureNumbers(). In a fit, each line starts with the target.
void writePointsLibsvm(QIODevice& device, const Dataset& data);

/// The whole numbers that stand for these classes in LIBSVM's files.
QStringList libsvmLabels(const QStringList& names);

} // namespace halfplane
