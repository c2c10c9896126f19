#pragma once

#include "core/data/datasets.h"

namespace halfplane {

/// Watermelon data set 3.0 (Zhou Zhihua, Machine Learning, 2016): six categorical attributes, density and
/// sugar. Label 1 is a good melon.
BuiltInSet watermelons();

/// Data set 3.0α: the same melons' density and sugar alone.
BuiltInSet watermelonMeasurements();

/// Sepal and petal length and width in cm of Anderson's irises (Fisher, 1936): setosa, versicolor and
/// virginica.
BuiltInSet irises();

} // namespace halfplane
