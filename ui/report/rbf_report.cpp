#include "ui/report/rbf_frame.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

/// A trace has a column for each weight and β up to this many, and likewise for each coordinate of a centre.
constexpr int mostTraced = 200;

QJsonArray arrayOf(std::span<const double> values) {
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

QJsonArray rowsOf(const Matrix& matrix) {
    QJsonArray rows;
    for (int row = 0; row < matrix.rows(); ++row) {
        rows << arrayOf(matrix.row(row));
    }
    return rows;
}

bool tracesParameters(const RbfNetwork& network) {
    return network.weights.values().size() + network.biases.size() + network.betas.size() <= mostTraced;
}

/// "w1", "w2" …, or with several outputs "w1_1", "w2_1" …; then the biases, and the βs.
QStringList parameterColumns(const RbfNetwork& network) {
    if (!tracesParameters(network)) {
        return {};
    }
    QStringList weights;
    QStringList biases;
    QStringList betas;
    for (int j = 1; j <= network.outputCount(); ++j) {
        const QString output = network.outputCount() > 1 ? QStringLiteral("_%1").arg(j) : QString();
        for (int i = 1; i <= network.unitCount(); ++i) {
            weights << QStringLiteral("w%1").arg(i) + output;
        }
        biases << "b" + output;
    }
    for (int i = 1; i <= network.unitCount(); ++i) {
        betas << QStringLiteral("beta%1").arg(i);
    }
    return weights + biases + betas;
}

bool tracesCentres(const RbfModel& model) {
    return model.task->options.usesKMeans() && std::ssize(model.network.centres.values()) <= mostTraced;
}

class RbfReport : public Report {
public:
    void addResult(QJsonObject& result, const Frame& frame) const override {
        const RbfModel& model = RbfFrame(frame).model;
        result["loss"] = model.task->meanError(model.network);
        result["k_means_rounds"] = model.rounds;
        result["epochs"] = static_cast<double>(frame.step - model.rounds) / frame.problem->training.size();
        result["centres"] = rowsOf(model.network.centres);
        result["beta"] = arrayOf(model.network.betas);
        result["w"] = rowsOf(model.network.weights);
        result["b"] = arrayOf(model.network.biases);
    }

    QStringList traceColumns(const Frame& start) const override {
        const RbfModel& model = RbfFrame(start).model;
        QStringList columns{"stage", "epoch", "point", "error_before", "error_after"};
        for (int i = 1; tracesCentres(model) && i <= model.network.unitCount(); ++i) {
            for (int k = 1; k <= model.inputCount(); ++k) {
                columns << QStringLiteral("c%1_%2").arg(i).arg(k);
            }
        }
        return columns + parameterColumns(model.network);
    }

    QVariantList traceRow(const Frame& start, const std::any& any) const override {
        const RbfModel& model = RbfFrame(start).model;
        const RbfRecord& record = RbfFrame::recordOf(any);
        QVariantList row;
        RbfNetwork after;
        if (const auto* round = std::get_if<rbf::ClusterStep>(&record)) {
            row = {"k-means", {}, {}, round->errorBefore, round->errorAfter};
            after = model.network;
            after.centres = round->after;
        } else {
            const auto& update = std::get<rbf::DescentStep>(record);
            row = {"descent", qint64{update.epoch}, start.problem->training.points[update.row] + 1,
                   update.errorBefore, update.errorAfter};
            after = update.after;
        }
        const auto add = [&row](std::span<const double> values) {
            std::ranges::copy(values, std::back_inserter(row));
        };
        if (tracesCentres(model)) {
            add(after.centres.values());
        }
        if (tracesParameters(after)) {
            add(after.weights.values());
            add(after.biases);
            add(after.betas);
        }
        return row;
    }
};

} // namespace

const Report& rbfReport() {
    static const RbfReport report;
    return report;
}

} // namespace halfplane
