#include "ui/report/libsvm_model.h"
#include "ui/report/svm_frame.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

QString className(const Frame& frame, int learnerClass) {
    return frame.scene.data.classNames[frame.problem->labels[learnerClass]];
}

QVariant variantOf(std::optional<double> value) {
    return value ? QVariant(*value) : QVariant();
}

QJsonArray arrayOf(std::span<const double> values) {
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

bool hasWeights(const SvmFrame& svm) {
    return std::ranges::any_of(svm.model.machines(), isWeighted, &Machine::problem);
}

void addMachineResult(QJsonObject& result, const SvmFrame& svm, const Machine& machine) {
    QJsonArray support;
    for (const int s : machine.supportVectors()) {
        support << svm.userPoint(machine, s) + 1;
    }
    result["alpha"] = arrayOf(machine.alpha());
    result["support_vectors"] = support;
    result["b"] = machine.summary().b;
    result["dual"] = machine.summary().dual;
    result["primal"] = QJsonValue::fromVariant(variantOf(machine.summary().primal));
    result["margin"] =
        QJsonValue::fromVariant(variantOf(isFlat(machine) ? std::nullopt : machine.marginWidth()));
    result["kkt_violation"] = std::max(0.0, machine.summary().allowed.violation());
    if (const TwoClassProblem& problem = machine.problem(); isWeighted(problem)) {
        result["bounds"] = QJsonArray{problem.negativeC, problem.positiveC};
    }
    if (const std::optional<std::vector<double>> w = machine.w()) {
        result["w"] = arrayOf(*w);
    }
}

class SvmReport : public Report {
public:
    void addResult(QJsonObject& result, const Frame& frame) const override {
        const SvmFrame svm(frame);
        if (!svm.linear()) {
            result["gamma"] = svm.model.kernel().gamma;
        }
        if (!svm.manyMachines()) {
            addMachineResult(result, svm, svm.model.machines().front());
            return;
        }
        QJsonArray machines;
        for (const Machine& machine : svm.model.machines()) {
            QJsonObject entry{{"classes", QJsonArray{className(frame, machine.problem().negativeClass),
                                                     className(frame, machine.problem().positiveClass)}},
                              {"converged", machine.status() == Status::Converged}};
            addMachineResult(entry, svm, machine);
            machines << entry;
        }
        result["machines"] = machines;
    }

    QStringList traceColumns(const Frame& start) const override {
        QStringList columns{"i",
                            "j",
                            "violation",
                            "E_i",
                            "E_j",
                            "kappa",
                            "L",
                            "H",
                            "alpha_i_old",
                            "alpha_j_old",
                            "alpha_j_unclipped",
                            "alpha_i",
                            "alpha_j",
                            "b",
                            "dual",
                            "primal"};
        const SvmFrame svm(start);
        if (hasWeights(svm)) {
            columns << "C_i" << "C_j";
        }
        return svm.manyMachines() ? QStringList{"negative", "positive"} + columns : columns;
    }

    QVariantList traceRow(const Frame& start, const std::any& record) const override {
        const SvmFrame svm(start);
        const SmoStep& step = SvmFrame::recordOf(record);
        const PairMove& move = step.move;
        const std::vector<int>& points = start.problem->training.points;
        const auto finite = [](double value) { return std::isfinite(value) ? QVariant(value) : QVariant(); };
        QVariantList row{points[step.sampleI] + 1,
                         points[step.sampleJ] + 1,
                         move.violation(),
                         step.errorI,
                         step.errorJ,
                         move.eta,
                         move.low,
                         finite(move.high),
                         move.i.alpha,
                         move.j.alpha,
                         move.eta > 0 ? finite(move.unclipped) : QVariant(),
                         move.newAlphaI,
                         move.newAlphaJ,
                         step.after.b,
                         step.after.dual,
                         variantOf(step.after.primal)};
        if (hasWeights(svm)) {
            row << move.i.c << move.j.c;
        }
        if (svm.manyMachines()) {
            const TwoClassProblem& problem = svm.model.machines()[step.machine].problem();
            row.prepend(className(start, problem.positiveClass));
            row.prepend(className(start, problem.negativeClass));
        }
        return row;
    }

    std::vector<ModelFormat> modelFormats() const override { return {libsvmFormat()}; }
};

} // namespace

const Report& svmReport() {
    static const SvmReport part;
    return part;
}

} // namespace halfplane
