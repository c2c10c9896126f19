#include "ui/models/registry.h"

#include "ui/models/network/presenter.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/svm/presenter.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

struct Hints {
    static QString withoutModel(const Frame& frame) {
        if (frame.problem->learnable()) {
            return tr("Getting ready…");
        }
        if (frame.scene.data.points.isEmpty()) {
            return tr("Click the plot to add a point, and right-click for one of the other class. Or pick a "
                      "data set.");
        }
        if (frame.problem->classCount() == 0) {
            return tr("Every point is held out for testing. Add points to learn from.");
        }
        return tr("So far there is only %1. Add a point of another class, and there is something to learn.")
            .arg(frame.classTitle(0));
    }

    Q_DECLARE_TR_FUNCTIONS(Hints)
};

} // namespace

const std::vector<const Presenter*>& presenters() {
    static const std::vector<const Presenter*> all = [] {
        std::vector<const Presenter*> list;
        static const PerceptronPresenter perceptron;
        list.push_back(&perceptron);

        static const NetworkPresenter network;
        list.push_back(&network);

        static const SvmPresenter svm;
        list.push_back(&svm);

        return list;
    }();
    return all;
}

const Presenter& presenterOf(const ModelSetup& setup) {
    for (const Presenter* presenter : presenters()) {
        if (presenter->kind().id == setup.kind) {
            return *presenter;
        }
    }
    throw std::out_of_range("halfplane: no presenter for " + setup.kind);
}

const Presenter& presenterOf(const Frame& frame) {
    return presenterOf(frame.scene.model);
}

Sentence sentenceOf(const Showing& showing) {
    const Frame& frame = *showing.frame;
    if (frame.model) {
        return presenterOf(frame).sentence(showing);
    }
    return frame.refusedOption.empty() ? Sentence{Hints::withoutModel(frame)}
                                       : presenterOf(frame).refusal(frame);
}

Overlay overlayOf(const Showing& showing, const Viewport& viewport, const Theme& theme, double glide) {
    Overlay overlay;
    if (showing.frame->model) {
        overlay.shaded = showing.frame->shown();
        overlay.boundaryStroke = {theme.ink, 2.4};
        presenterOf(*showing.frame).addOverlay(overlay, showing, viewport, theme, glide);
    }
    return overlay;
}

} // namespace halfplane
