#include "ui/models/rbf/cards.h"
#include "ui/models/rbf/presenter.h"
#include "ui/models/rbf/sentences.h"

#include <QCoreApplication>
#include <QMap>

namespace halfplane {
namespace {

class RbfExplainer : public Explainer {
    Q_DECLARE_TR_FUNCTIONS(RbfPresenter)

public:
    Sentence refusal(const Frame& frame) const override { return rbfRefusal(frame); }
    Sentence sentence(const Showing& showing) const override { return rbfSentence(showing); }
    QStringList phases() const override { return {tr("Distances"), tr("Sum"), tr("Update")}; }
    std::vector<Card> cards(const Showing& showing) const override { return rbfCards(showing); }

    std::vector<Card> inWords(const Showing& showing) const override { return rbfInWords(showing); }

    std::vector<Card> derivation(const Showing& showing) const override { return rbfDerivation(showing); }

    QString summary(const Frame& frame) const override {
        const int count = RbfFrame(frame).model.network.unitCount();
        return count == 1 ? tr("1 centre") : tr("%L1 centres").arg(count);
    }

    QString outputSymbol() const override { return QStringLiteral("φ(x)"); }

    std::vector<PointColumn> pointColumns(const Showing& showing) const override {
        const RbfFocus focus(showing);
        std::vector<PointColumn> columns;
        if (!focus.frame.fits() && focus.network.outputCount() == 1) {
            columns.push_back(
                {outputSymbol(),
                 tr("The output, which should be 1 for %1 and otherwise 0").arg(focus.frame.classTitle(1)),
                 [frame = showing.frame](int point) { return QVariant(frame->outputs[point]); }});
        }
        if (focus.round) {
            const auto joined = std::make_shared<QVariantList>(focus.frame.scene.data.points.size());
            for (int row = 0; row < std::ssize(focus.round->nearest); ++row) {
                (*joined)[focus.userPoint(row)] = focus.round->nearest[row] + 1.0;
            }
            columns.push_back({tr("Centre"), tr("The centre that it joins in this round of k-means"),
                               [joined](int point) { return joined->at(point); }});
        }
        return columns;
    }

    Formula iterationHeading(const QString& traceColumn) const override {
        const QMap<QString, QString> headings{{"epoch", tr("epoch")},
                                              {"point", tr("point")},
                                              {"error_before", tr("error before")},
                                              {"error_after", tr("error after")}};
        return headings.contains(traceColumn) ? words(headings[traceColumn]) : Formula();
    }

    std::vector<Sentence::Remedy> experiments(const Showing& showing) const override {
        if (RbfFocus(showing).options.centrePlaces.empty()) {
            return {};
        }
        return {automaticCentres()};
    }
};

} // namespace

const Explainer& rbfExplainer() {
    static const RbfExplainer part;
    return part;
}

} // namespace halfplane
