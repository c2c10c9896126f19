#include "core/perceptron/step.h"
#include "ui/report/report.h"
#include "ui/scene/typed_frame.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

using PerceptronFrame = TypedFrame<PerceptronModel, PerceptronStep>;

bool hasManyMachines(const PerceptronFrame& typed) {
    return typed.model.set().machineCount() > 1;
}

QString positiveName(const PerceptronFrame& typed, int machine) {
    return typed.frame.scene.data
        .classNames[typed.frame.problem->labels[typed.model.set().positiveClass(machine)]];
}

void addWeights(QJsonObject& result, const Augmented& weights, const Mistakes& mistakes) {
    QJsonArray w;
    std::copy(weights.begin(), weights.end() - 1, std::back_inserter(w));
    result["w"] = w;
    result["b"] = weights.back();
    result["mistakes"] = mistakes.count();
    result["loss"] = mistakes.loss;
}

void addMachineResult(QJsonObject& result, const PerceptronFrame& typed, int index) {
    const PerceptronMachine& machine = typed.model.machines()[index];
    addWeights(result, machine.answer(), typed.model.set().mistakes(index, machine.answer()));
    if (machine.pocket) {
        QJsonObject current;
        addWeights(current, machine.weights, machine.mistakes);
        result["current"] = current;
        result["pocket_step"] = qint64{machine.pocket->update};
    }
    if (!machine.alpha.empty()) {
        QJsonArray alpha;
        std::ranges::copy(machine.alpha, std::back_inserter(alpha));
        result["alpha"] = alpha;
    }
    const Verdict verdict = typed.model.set().separability(index).verdict;
    result["separable"] =
        verdict == Verdict::Undecided ? QJsonValue() : QJsonValue(verdict == Verdict::Separable);
    if (const std::optional<UpdateBound> bound = typed.model.updateBound(index);
        bound && std::isfinite(bound->updates)) {
        result["update_bound"] = bound->updates;
    }
}

class PerceptronReport : public Report {
public:
    void addResult(QJsonObject& result, const Frame& frame) const override {
        const PerceptronFrame typed(frame);
        if (!hasManyMachines(typed)) {
            addMachineResult(result, typed, 0);
            return;
        }
        QJsonArray machines;
        for (int index = 0; index < typed.model.set().machineCount(); ++index) {
            QJsonObject machine{{"class", positiveName(typed, index)},
                                {"steps", qint64{typed.model.machines()[index].updates}}};
            addMachineResult(machine, typed, index);
            machines << machine;
        }
        result["machines"] = machines;
    }

    QStringList traceColumns(const Frame& start) const override {
        const PerceptronFrame typed(start);
        QStringList columns{"point", "y", "value", "prediction", "mistakes_before", "loss_before"};
        for (int k = 1; k <= typed.model.set().featureCount(); ++k) {
            columns << QStringLiteral("w%1").arg(k);
        }
        columns << "b";
        if (typed.model.options().form == PerceptronOptions::Form::Dual) {
            columns << "alpha";
        } else if (typed.model.options().form == PerceptronOptions::Form::Pocket) {
            columns << "mistakes_after" << "pocket_mistakes";
        }
        if (hasManyMachines(typed)) {
            columns.prepend("machine");
        }
        return columns;
    }

    QVariantList traceRow(const Frame& start, const std::any& record) const override {
        const PerceptronFrame typed(start);
        const PerceptronStep& step = PerceptronFrame::recordOf(record);
        QVariantList row{start.problem->training.points[step.point] + 1,
                         step.reading.target,
                         step.reading.value,
                         step.reading.prediction,
                         step.mistakesBefore.count(),
                         step.mistakesBefore.loss};
        std::ranges::copy(step.after, std::back_inserter(row));
        if (step.dual) {
            row << step.dual->alphaAfter;
        } else if (const std::optional<PocketStep>& offer = step.pocket) {
            row << offer->mistakes << (offer->entered ? offer->mistakes : offer->pocketMistakes);
        }
        if (hasManyMachines(typed)) {
            row.prepend(positiveName(typed, step.machine));
        }
        return row;
    }
};

} // namespace

const Report& perceptronReport() {
    static const PerceptronReport report;
    return report;
}

} // namespace halfplane
