#pragma once

#include "ui/models/presenter.h"

/// The SVM's views of theory, for its presenter to list.
namespace halfplane {

ModelView svmNetworkView();
ModelView liftView();
ModelView kernelView();

} // namespace halfplane
