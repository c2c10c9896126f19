#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// The dual form's Gram matrix, with each row's α beside it and this step's row marked.
ModelView gramView();

} // namespace halfplane
