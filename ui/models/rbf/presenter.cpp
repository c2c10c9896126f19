#include "ui/models/rbf/presenter.h"

#include "core/rbf/rbf.h"

namespace halfplane {

const Presenter& rbfPresenter() {
    static const Presenter presenter{rbfKind(), rbfWords(), rbfExplainer(), rbfPictures()};
    return presenter;
}

} // namespace halfplane
