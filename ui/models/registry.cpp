#include "ui/models/registry.h"

#include "ui/models/losses/losses_view.h"
#include "ui/models/network/presenter.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/rbf/presenter.h"
#include "ui/models/svm/presenter.h"
#include "ui/models/testing/test_view.h"

#include <stdexcept>

namespace halfplane {

const std::vector<const Presenter*>& presenters() {
    static const std::vector<const Presenter*> all{&perceptronPresenter(), &networkPresenter(),
                                                   &svmPresenter(), &rbfPresenter()};
    return all;
}

const Presenter& presenterOf(const ModelSetup& setup) {
    for (const Presenter* presenter : presenters()) {
        if (presenter->kind.id == setup.kind) {
            return *presenter;
        }
    }
    throw std::out_of_range("halfplane: no presenter for " + setup.kind);
}

const Presenter& presenterOf(const Frame& frame) {
    return presenterOf(frame.scene.model);
}

std::vector<ModelView> allViews(const Presenter& presenter) {
    std::vector<ModelView> views = presenter.pictures.views();
    views.insert(views.begin(), testView());
    if (const std::optional<ModelView> losses = lossesView(presenter.kind)) {
        views.push_back(*losses);
    }
    return views;
}

} // namespace halfplane
