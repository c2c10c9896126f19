#pragma once

#include "ui/report/report.h"

namespace halfplane {

/// The model file that svm-predict reads. A model of standardised points comes with a range file for
/// svm-scale, and one whose classes are not numbers with a list of their names.
ModelFormat libsvmFormat();

} // namespace halfplane
