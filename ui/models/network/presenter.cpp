#include "ui/models/network/presenter.h"

#include "core/network/network.h"

namespace halfplane {

const Presenter& networkPresenter() {
    static const Presenter presenter{networkKind(), networkWords(), networkExplainer(), networkPictures()};
    return presenter;
}

} // namespace halfplane
