#include "ui/models/svm/presenter.h"

#include "core/svm/svm.h"

namespace halfplane {

const Presenter& svmPresenter() {
    static const Presenter presenter{svmKind(), svmWords(), svmExplainer(), svmPictures()};
    return presenter;
}

} // namespace halfplane
