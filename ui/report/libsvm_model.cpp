#include "ui/report/libsvm_model.h"

#include "core/svm/model.h"

#include <QCoreApplication>
#include <QLocale>

#include <map>

namespace halfplane {
namespace {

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
        const DualProblem& pair = machine.problem();
        for (const int i : machine.supportVectors()) {
            const bool positive = pair.y[i] > 0;
            std::vector<double>& coefficients =
                vectors[positive ? pair.positiveClass : pair.negativeClass][pair.samples[i]];
            coefficients.resize(classCount - 1);
            coefficients[positive ? pair.negativeClass : pair.positiveClass - 1] =
                -machine.alpha()[i] * pair.y[i];
        }
    }
    return vectors;
}

/// A point as LIBSVM has it, with its features in rising order.
std::map<int, double> featuresOf(Vec2 x, const Provenance& provenance) {
    const auto [first, second] = provenance.featureNumbers();
    return {{first, x.x}, {second, x.y}};
}

QByteArray modelText(const Frame& frame, const QStringList& labels) {
    const auto& model = dynamic_cast<const SvmModel&>(*frame.model);
    const Problem& problem = *frame.problem;
    QByteArray counts = "\nnr_sv";
    QByteArray lines = "\nSV\n";
    std::size_t total = 0;
    for (const auto& ofClass : supportVectorsOf(model, problem.classCount())) {
        counts += ' ' + QByteArray::number(qulonglong{ofClass.size()});
        total += ofClass.size();
        for (const auto& [sample, coefficients] : ofClass) {
            for (const double coefficient : coefficients) {
                lines += exact(coefficient) + ' ';
            }
            for (const auto& [feature, value] :
                 featuresOf(problem.training.positions[sample], frame.scene.data.provenance)) {
                lines += QByteArray::number(feature) + ':' + exact(value) + ' ';
            }
            lines.back() = '\n';
        }
    }
    QByteArray text = "svm_type c_svc\n" + kernelLines(model.kernel()) + "nr_class " +
                      QByteArray::number(problem.classCount()) + "\ntotal_sv " +
                      QByteArray::number(qulonglong{total}) + "\nrho";
    for (const Machine& machine : model.machines()) {
        text += ' ' + exact(machine.summary().b);
    }
    text += "\nlabel";
    for (const int label : problem.labels) {
        text += ' ' + QByteArray::number(labels[label].toInt());
    }
    return text + counts + lines;
}

/// svm-scale maps a range onto [−1, 1], and goes on beyond it: for mean ± deviation, that is standardising.
/// It drops a feature whose range is empty, which a Gaussian would otherwise count in its distances.
QByteArray rangeText(const Scaling& scaling, const Provenance& provenance) {
    std::map<int, double> low = featuresOf(scaling.toData({-1, -1}), provenance);
    std::map<int, double> high = featuresOf(scaling.toData({1, 1}), provenance);
    for (int feature = 1; provenance.libsvmFeatures && feature <= provenance.featureCount; ++feature) {
        low.try_emplace(feature, 0);
    }
    QByteArray text = "x\n-1 1\n";
    for (const auto& [feature, value] : low) {
        text += QByteArray::number(feature) + ' ' + exact(value) + ' ' + exact(high[feature]) + '\n';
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
        const Provenance& provenance = frame.scene.data.provenance;
        if (calibration.standardised || (provenance.libsvmFeatures && provenance.featureCount > 2)) {
            files.companions.emplace_back("range", rangeText(calibration.scaling, provenance));
            files.notes << (calibration.standardised ? tr("The model expects standardised points. Pass yours "
                                                          "through “svm-scale -r” with the "
                                                          ".range file beside it, and then to svm-predict.")
                                                     : tr("The model uses only some of the file's features. "
                                                          "Pass your points through “svm-scale -r” "
                                                          "with the .range file beside it, which drops the "
                                                          "others, and then to svm-predict."));
        }
        if (const QStringList& names = frame.scene.data.classNames; names != labels) {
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
