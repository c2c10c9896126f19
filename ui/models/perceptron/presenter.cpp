#include "ui/models/perceptron/presenter.h"

#include "core/perceptron/perceptron.h"

namespace halfplane {

const Presenter& perceptronPresenter() {
    static const Presenter presenter{perceptronKind(), perceptronWords(), perceptronExplainer(),
                                     perceptronPictures()};
    return presenter;
}

} // namespace halfplane
