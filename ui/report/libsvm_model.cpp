#include "ui/report/libsvm_model.h"

#include "ui/files/error.h"
#include "ui/report/svm_frame.h"
#include "ui/scene/libsvm_features.h"

#include <QCoreApplication>
#include <QLocale>

#include <map>

namespace halfplane {
namespace {

struct LibsvmKernel {
    Q_DECLARE_TR_FUNCTIONS(LibsvmKernel)
};

QByteArray exact(double value) {
    return QByteArray::number(value, 'g', QLocale::FloatingPointShortest);
}

QByteArray kernelLines(const Kernel& kernel) {
    const QByteArray gamma = "gamma " + exact(kernel.gamma) + '\n';
    const QByteArray coef0 = "coef0 " + exact(kernel.coef0) + '\n';
    switch (kernel.type) {
    case KernelType::Linear:
        return "kernel_type linear\n";
    case KernelType::Polynomial:
        return "kernel_type polynomial\ndegree " + QByteArray::number(kernel.degree) + '\n' + gamma + coef0;
    case KernelType::Gaussian:
        return "kernel_type rbf\n" + gamma;
    case KernelType::Laplacian:
        throw FileError(LibsvmKernel::tr(
            "LIBSVM has no Laplacian kernel. Export the model as JSON, or choose another kernel."));
    case KernelType::Sigmoid:
        break;
    }
    return "kernel_type sigmoid\n" + gamma + coef0;
}

/// For each class, its support vectors by training index, each with a coefficient against every other class.
using SupportVectors = std::vector<std::map<int, std::vector<double>>>;

/// LIBSVM votes for the earlier class of a pair when Σ coefficient · K − ρ > 0, and we do when f < 0. So the
/// coefficients are −α y, and ρ = b.
SupportVectors supportVectorsOf(const SvmModel& model, int classCount) {
    SupportVectors vectors(classCount);
    for (const Machine& machine : model.machines()) {
        const MachineProblem& pair = machine.problem();
        for (const int i : machine.supportVectors()) {
            const bool positive = pair.y[i] > 0;
            std::vector<double>& coefficients =
                vectors[positive ? pair.positiveClass : pair.negativeClass][pair.samples[i]];
            coefficients.resize(classCount - 1);
            coefficients[positive ? pair.negativeClass : pair.positiveClass - 1] = -machine.coefficient(i);
        }
    }
    return vectors;
}

/// The input that has each of LIBSVM's feature numbers, which its files list in rising order.
std::map<int, int> inputsByFeature(const Dataset& data) {
    std::map<int, int> inputs;
    for (int input = 0; const int feature : libsvmFeatureNumbers(data)) {
        inputs[feature] = input++;
    }
    return inputs;
}

QByteArray vectorLine(std::span<const double> coefficients, std::span<const double> x,
                      const std::map<int, int>& inputs) {
    QByteArray line;
    for (const double coefficient : coefficients) {
        line += exact(coefficient) + ' ';
    }
    for (const auto& [feature, input] : inputs) {
        if (x[input] != 0) {
            line += QByteArray::number(feature) + ':' + exact(x[input]) + ' ';
        }
    }
    line.back() = '\n';
    return line;
}

/// Of a regression or a one-class SVM, whose value is Σ coefficient · K − ρ. The target's scaling goes into
/// both, so that the value is in its own units.
QByteArray singleMachineText(const Frame& frame, const Machine& machine) {
    const std::map<int, int> inputs = inputsByFeature(frame.scene.data);
    const TargetScaling& target = frame.problem->target;
    const std::vector<int> support = machine.supportVectors();
    QByteArray text = (frame.fits() ? "svm_type epsilon_svr\n" : "svm_type one_class\n") +
                      kernelLines(machine.problem().kernel) + "nr_class 2\ntotal_sv " +
                      QByteArray::number(qulonglong{support.size()}) + "\nrho " +
                      exact(-target.toData(machine.bias())) + "\nSV\n";
    for (const int s : support) {
        text +=
            vectorLine(std::array{target.deviation * machine.coefficient(s)}, machine.problem().x(s), inputs);
    }
    return text;
}

QByteArray modelText(const Frame& frame, const QStringList& labels) {
    const SvmModel& model = SvmFrame(frame).modelAfter();
    const Machine& first = model.machines().front();
    if (!first.problem().hasTwoClasses()) {
        return singleMachineText(frame, first);
    }
    const std::map<int, int> inputs = inputsByFeature(frame.scene.data);
    const Problem& problem = *frame.problem;
    QByteArray counts = "\nnr_sv";
    QByteArray lines = "\nSV\n";
    std::size_t total = 0;
    for (const auto& ofClass : supportVectorsOf(model, problem.classCount())) {
        counts += ' ' + QByteArray::number(qulonglong{ofClass.size()});
        total += ofClass.size();
        for (const auto& [sample, coefficients] : ofClass) {
            lines += vectorLine(coefficients, problem.training.inputs.row(sample), inputs);
        }
    }
    QByteArray text = (first.problem().is(Formulation::Nu) ? "svm_type nu_svc\n" : "svm_type c_svc\n") +
                      kernelLines(model.kernel()) + "nr_class " + QByteArray::number(problem.classCount()) +
                      "\ntotal_sv " + QByteArray::number(qulonglong{total}) + "\nrho";
    for (const Machine& machine : model.machines()) {
        text += ' ' + exact(machine.bias());
    }
    text += "\nlabel";
    for (const int label : problem.labels) {
        text += ' ' + QByteArray::number(labels[label].toInt());
    }
    return text + counts + lines;
}

/// Whether the user's LIBSVM file has features that the model leaves out.
bool dropsFeatures(const Dataset& data) {
    return keepsLibsvmFeatures(data) && data.provenance.featureCount > data.inputCount();
}

/// svm-scale maps a range onto [−1, 1], and goes on beyond it: for mean ± deviation, that is standardising.
/// It drops a feature whose range is empty, which a Gaussian would otherwise count in its distances.
QByteArray rangeText(const Scaling& scaling, const Dataset& data) {
    std::map<int, std::pair<double, double>> ranges;
    for (const auto& [feature, input] : inputsByFeature(data)) {
        ranges[feature] = {scaling.toData(input, -1), scaling.toData(input, 1)};
    }
    for (int feature = dropsFeatures(data) ? data.provenance.featureCount : 0; feature > 0; --feature) {
        ranges.try_emplace(feature, 0, 0);
    }
    QByteArray text = "x\n-1 1\n";
    for (const auto& [feature, range] : ranges) {
        text += QByteArray::number(feature) + ' ' + exact(range.first) + ' ' + exact(range.second) + '\n';
    }
    return text;
}

class LibsvmModel {
    Q_DECLARE_TR_FUNCTIONS(LibsvmModel)

public:
    using Files = ModelFormat::Files;

    static Files filesOf(const Frame& frame, const QStringList& labels) {
        Files files{modelText(frame, labels)};
        const Calibration& calibration = frame.scene.calibration;
        const Dataset& data = frame.scene.data;
        if (calibration.standardised || dropsFeatures(data)) {
            files.companions.emplace_back("range", rangeText(calibration.scaling, data));
            files.notes << (calibration.standardised ? tr("The model expects standardised points. Pass yours "
                                                          "through “svm-scale -r” with the "
                                                          ".range file beside it, and then to svm-predict.")
                                                     : tr("The model uses only some of the file's features. "
                                                          "Pass your points through “svm-scale -r” "
                                                          "with the .range file beside it, which drops the "
                                                          "others, and then to svm-predict."));
        }
        if (std::ranges::any_of(data.encoder().inputs(), &Encoder::Input::isIndicator)) {
            files.notes << tr("Each category is a feature of its own, 0 or 1. Export the points as a LIBSVM "
                              "file to get them with the same feature numbers.");
        }
        if (const QStringList& names = data.classNames; frame.namesClasses() && names != labels) {
            QByteArray list;
            for (const int label : frame.problem->labels) {
                list += QByteArray::number(labels[label].toInt()) + ' ' + names[label].toUtf8() + '\n';
            }
            files.companions.emplace_back("labels", list);
            files.notes << tr(
                "LIBSVM knows classes only as numbers. The .labels file beside the model has their "
                "names.");
        }
        return files;
    }
};

} // namespace

ModelFormat libsvmFormat() {
    return {"model", LibsvmModel::tr("LIBSVM Model"), LibsvmModel::filesOf};
}

} // namespace halfplane
