#include "ui/models/card_choice.h"
#include "ui/models/remove_points.h"
#include "ui/models/svm/cards.h"
#include "ui/models/svm/point_columns.h"
#include "ui/models/svm/presenter.h"
#include "ui/models/svm/sentences.h"

#include <QMap>

namespace halfplane {
namespace {

class SvmExplainer : public Explainer {
    Q_DECLARE_TR_FUNCTIONS(SvmExplainer)

public:
    Sentence refusal(const Frame& frame) const override { return svmRefusal(frame); }

    Sentence sentence(const Showing& showing) const override {
        return svmSentence(SvmFocus(*showing.frame, showing.view), levelOf(showing.view));
    }

    QStringList phases() const override { return {tr("Choose"), tr("Move"), tr("Clip"), tr("Update")}; }

    std::vector<Card> cards(const Showing& showing) const override {
        const SvmFocus focus(*showing.frame, showing.view);
        std::vector<Card> cards = focus.ended() ? svmResultCards(focus) : std::vector<Card>();
        std::ranges::move(focus.step ? smoStepCards(focus) : svmDerivationCards(focus),
                          std::back_inserter(cards));
        return cards;
    }

    std::vector<Card> inWords(const Showing& showing) const override {
        return svmInWords(SvmFocus(*showing.frame, showing.view));
    }

    std::vector<Card> derivation(const Showing& showing) const override {
        const SvmFocus focus(*showing.frame, showing.view);
        if (!focus.step) { // cards() has it all
            return {};
        }
        std::vector<Card> cards = svmDerivationCards(focus);
        cards.insert(cards.begin(), smoMoveDerivation(focus));
        return cards;
    }

    QString summary(const Frame& frame) const override {
        const int count = SvmFocus(frame).model.supportVectorCount();
        return count == 1 ? tr("1 support vector") : tr("%L1 support vectors").arg(count);
    }

    QString outputSymbol() const override { return QStringLiteral("f(x)"); }

    std::vector<PointColumn> pointColumns(const Showing& showing) const override {
        return svmPointColumns(showing);
    }

    Formula iterationHeading(const QString& traceColumn) const override {
        const QMap<QString, QStringView> symbols{{"negative", u"y = -1"},
                                                 {"positive", u"y = +1"},
                                                 {"i", u"i"},
                                                 {"j", u"j"},
                                                 {"kappa", u"\\eta"},
                                                 {"alpha_i", u"\\alpha_i"},
                                                 {"alpha_j", u"\\alpha_j"},
                                                 {"z_i", u"z_i"},
                                                 {"z_j", u"z_j"},
                                                 {"rho", u"\\rho"},
                                                 {"b", u"b"},
                                                 {"dual", u"Q"}};
        return symbols.contains(traceColumn) ? tex(symbols[traceColumn]) : Formula();
    }

    std::vector<Sentence::Remedy> experiments(const Showing& showing) const override {
        const FramePtr frame = showing.frame;
        if (SvmOptions::table().read(frame->options).form != SvmForm::C) {
            return {}; // Σ α = ν m counts every point, so removing any of them moves the boundary
        }
        if (frame->status != Status::Converged || !frame->progress.atEnd) {
            return {{tr("Finish training, to try removing support vectors")}};
        }
        const auto keepSupport = [this, frame](Scene& scene) {
            std::vector<int> others = frame->problem->training.points;
            std::erase_if(others, [&](int point) { return restsOn(*frame, point); });
            removePoints(scene, *frame, others);
            if (frame->fits()) { // its default would follow the points that are left
                scene.model.set("epsilon", frame->options.at("epsilon"));
            }
            if (!scene.ghost || !scene.ghost->pinned) {
                scene.ghost = frame->asGhost(false); // to show that the boundary has not moved
            }
        };
        const Subject selected = showing.view.selected;
        const bool onSupport = selected.kind == Subject::Kind::Point && restsOn(*frame, selected.index);
        const auto removeSelected = [frame, selected](Scene& scene) {
            removePoints(scene, *frame, {selected.index});
        };
        return {{tr("Keep only the support vectors"), keepSupport},
                onSupport ? Sentence::Remedy{tr("Remove the selected support vector"), removeSelected}
                          : Sentence::Remedy{tr("Click a support vector, to try removing it")}};
    }

    bool restsOn(const Frame& frame, int point) const override {
        const std::vector<int>& training = frame.problem->training.points;
        const auto sample = std::ranges::lower_bound(training, point);
        if (sample == training.end() || *sample != point) {
            return false;
        }
        return std::ranges::any_of(SvmFocus(frame).model.machines(), [&](const Machine& machine) {
            const auto members = std::span(machine.problem().samples).first(machine.problem().pointCount());
            const auto member = std::ranges::lower_bound(members, sample - training.begin());
            return member != members.end() && *member == sample - training.begin() &&
                   machine.coefficient(static_cast<int>(member - members.begin())) != 0;
        });
    }
};

} // namespace

const Explainer& svmExplainer() {
    static const SvmExplainer part;
    return part;
}

} // namespace halfplane
