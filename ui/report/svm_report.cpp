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
    const MachineProblem& problem = machine.problem();
    QJsonArray alpha;
    for (int i = 0; i < problem.pointCount(); ++i) {
        alpha << (problem.is(Formulation::Regression) ? machine.coefficient(i)
                                                      : machine.scale() * machine.alpha()[i]);
    }
    result["alpha"] = alpha;
    result["support_vectors"] = support;
    result["b"] = machine.bias();
    result["dual"] = machine.summary().dual;
    result["primal"] = QJsonValue::fromVariant(variantOf(machine.summary().primal));
    if (problem.hasTwoClasses()) {
        const bool none = !machine.hasMargin() || isFlat(machine);
        result["margin"] = QJsonValue::fromVariant(variantOf(none ? std::nullopt : machine.marginWidth()));
    }
    if (problem.is(Formulation::Nu) || problem.is(Formulation::OneClass)) {
        result["rho"] = problem.is(Formulation::Nu) ? machine.summary().rho : -machine.bias();
    }
    result["kkt_violation"] = machine.scale() * std::max(0.0, machine.summary().allowed.violation());
    if (isWeighted(problem)) {
        result["bounds"] = QJsonArray{problem.negativeC, problem.positiveC};
    }
    if (const std::optional<std::vector<double>> w = machine.w()) {
        result["w"] = arrayOf(*w);
    }
}

Formulation formulationOf(const SvmFrame& svm) {
    return svm.model.machines().front().problem().formulation;
}

QJsonArray outliersOf(const Frame& frame) {
    QJsonArray numbers;
    for (const int point : frame.problem->training.points) {
        if (!frame.isInside(point)) {
            numbers << point + 1;
        }
    }
    return numbers;
}

class SvmReport : public Report {
public:
    void addResult(QJsonObject& result, const Frame& frame) const override {
        const SvmFrame svm(frame);
        if (!svm.linear()) {
            result["gamma"] = svm.model.kernel().gamma;
        }
        if (formulationOf(svm) != Formulation::C) {
            const char* key = frame.fits() ? "epsilon" : "nu";
            result[key] = std::get<double>(frame.options.at(key));
        }
        if (frame.rule.findsOutliers) {
            result["outliers"] = outliersOf(frame);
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
        } else if (formulationOf(svm) == Formulation::Regression) {
            columns << "z_i" << "z_j";
        } else if (formulationOf(svm) == Formulation::Nu) {
            columns << "rho";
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
        } else if (formulationOf(svm) == Formulation::Regression) {
            row << move.i.y << move.j.y;
        } else if (formulationOf(svm) == Formulation::Nu) {
            row << step.after.rho;
        }
        if (svm.manyMachines()) {
            const MachineProblem& problem = svm.model.machines()[step.machine].problem();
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
