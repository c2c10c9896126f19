#include "ui/explain/number_text.h"
#include "ui/models/card_choice.h"
#include "ui/models/network/cards.h"
#include "ui/models/network/presenter.h"
#include "ui/models/network/sentences.h"

#include <QMap>

#include <algorithm>

namespace halfplane {
namespace {

/// For one point, from the frame's outputs, which cover held-out points too.
struct PointOutputs {
    FramePtr frame;

    /// Empty for a class that has no training point, and so no output.
    std::optional<int> classOf(int point) const {
        const std::vector<int>& labels = frame->problem->labels;
        const auto found = std::ranges::find(labels, frame->scene.data.points[point].label);
        return found == labels.end() ? std::nullopt : std::optional(static_cast<int>(found - labels.begin()));
    }

    QVariant output(int point) const {
        const int count = shownNetwork(*frame).network.outputCount();
        const std::optional<int> j = count == 1 ? 0 : classOf(point);
        return j ? QVariant(frame->outputs[point * count + *j]) : QVariant();
    }

    QVariant error(int point) const {
        if (frame->fits()) {
            return shownNetwork(*frame).fitErrorOf(frame->inputsOf(point), frame->targetOf(point));
        }
        const std::optional<int> own = classOf(point);
        if (!own) {
            return {};
        }
        return shownNetwork(*frame).errorOf(frame->inputsOf(point), *own);
    }
};

class NetworkExplainer : public Explainer {
    Q_DECLARE_TR_FUNCTIONS(NetworkPresenter)

public:
    Sentence refusal(const Frame& frame) const override { return networkRefusal(frame); }

    Sentence sentence(const Showing& showing) const override {
        return networkSentence(NetworkFocus(showing), levelOf(showing.view));
    }

    QStringList phases() const override { return {tr("Forward"), tr("Error"), tr("Backward"), tr("Update")}; }

    std::vector<Card> cards(const Showing& showing) const override {
        const NetworkFocus focus(showing);
        std::vector<Card> all;
        const auto add = [&](const std::vector<Card>& cards) {
            all.insert(all.end(), cards.begin(), cards.end());
        };
        if (focus.selected) {
            add(networkDerivativeCards(focus));
        }
        if (!focus.step) {
            add(networkStartCards(focus));
            return all;
        }
        add(networkPassCards(focus));
        if (!focus.selected) {
            add(networkDerivativeCards(focus));
        }
        add(networkUpdateCards(focus));
        return all;
    }

    std::vector<Card> inWords(const Showing& showing) const override {
        return networkInWords(NetworkFocus(showing));
    }

    std::vector<Card> derivation(const Showing& showing) const override {
        return {networkRulesCard(NetworkFocus(showing))};
    }

    QString summary(const Frame& frame) const override {
        return tr("E = %1").arg(numberText(shownNetwork(frame).errors[0]));
    }

    QString outputSymbol() const override { return QStringLiteral("ŷ"); }

    std::vector<PointColumn> pointColumns(const Showing& showing) const override {
        const NetworkFocus focus(showing);
        const PointOutputs outputs{showing.frame};
        std::vector<PointColumn> columns;
        if (!focus.frame.fits()) { // whose output is its prediction
            columns.push_back({outputSymbol(),
                               focus.network.outputCount() == 1
                                   ? tr("The output, which should be 1 for %1 and otherwise 0")
                                         .arg(focus.frame.classTitle(1))
                                   : tr("The output of the point's own class, which should be 1"),
                               [outputs](int point) { return outputs.output(point); }});
        }
        columns.push_back({tr("Error"),
                           focus.isWeighted()
                               ? tr("The point's own error Eₖ, which includes its class weight")
                               : tr("The point's own error Eₖ"),
                           [outputs](int point) { return outputs.error(point); }});

        if (focus.step && focus.isBatch()) {
            const std::vector<double> shares = focus.step->shares(focus.parameter());
            const auto byPoint =
                std::make_shared<std::vector<std::optional<double>>>(focus.frame.scene.data.points.size());
            for (std::size_t k = 0; k < shares.size(); ++k) {
                (*byPoint)[focus.userPoint(focus.step->batch[k])] = shares[k];
            }
            const QString name = focus.notation.plainName(focus.parameter());
            columns.push_back({tr("Share of %1").arg(name),
                               tr("∂Eₖ/∂%1 in this update, which follows the mean of these").arg(name),
                               [byPoint](int point) {
                                   return (*byPoint)[point] ? QVariant(*(*byPoint)[point]) : QVariant();
                               }});
        }
        if (!focus.task.validation.empty()) {
            const auto aside = std::make_shared<std::vector<bool>>(focus.frame.scene.data.points.size());
            for (const int row : focus.task.validation) {
                (*aside)[focus.userPoint(row)] = true;
            }
            columns.push_back(
                {tr("Validates"), tr("Set aside by early stopping: no update uses it"),
                 [aside](int point) { return (*aside)[point] ? QVariant(tr("yes")) : QVariant(); }});
        }
        return columns;
    }

    Formula iterationHeading(const QString& traceColumn) const override {
        const QMap<QString, QString> headings{{"epoch", tr("epoch")},
                                              {"point", tr("point")},
                                              {"error_before", tr("error before")},
                                              {"error_after", tr("error after")},
                                              {"eta", QStringLiteral("η")},
                                              {"taken_back", tr("taken back")}};
        return headings.contains(traceColumn) ? words(headings[traceColumn]) : Formula();
    }
};

} // namespace

const Explainer& networkExplainer() {
    static const NetworkExplainer part;
    return part;
}

} // namespace halfplane
