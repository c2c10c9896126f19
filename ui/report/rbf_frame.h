#pragma once

#include "core/rbf/model.h"
#include "ui/scene/typed_frame.h"

namespace halfplane {

using RbfFrame = TypedFrame<RbfModel, RbfRecord>;

} // namespace halfplane
