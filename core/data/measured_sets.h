#pragma once

#include "core/data/point.h"

#include <vector>

namespace halfplane {

/// Watermelon data set 3.0α (Zhou Zhihua, Machine Learning, 2016): density and sugar; label 1 is a good
/// melon.
std::vector<Point> watermelons();

/// Petal length and width in cm of Anderson's irises (Fisher, 1936): setosa, versicolor and virginica.
std::vector<Point> irises();

} // namespace halfplane
