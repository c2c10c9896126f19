#include "ui/models/chart_words.h"

#include "ui/models/overlay_words.h"
#include "ui/models/registry.h"
#include "ui/models/svm/presenter.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

struct ChartWords {
    Q_DECLARE_TR_FUNCTIONS(ChartWords)
};

} // namespace

ChartSpec chartOf(const Showing& showing) {
    const Pictures& pictures = presenterOf(*showing.frame).pictures;
    ChartSpec spec = pictures.chart(*showing.frame);
    // Only the SVM's curves are named after its derivation. The primal bounds the dual from above.
    if (speaksPlainly(showing.view) && &pictures == &svmPictures()) {
        spec.title = ChartWords::tr("Done when they meet");
        spec.series.at(0).name = ChartWords::tr("ceiling");
        spec.series.at(1).name = ChartWords::tr("progress");
    }
    return spec;
}

} // namespace halfplane
