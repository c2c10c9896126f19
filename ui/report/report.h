#pragma once

#include "ui/scene/frame.h"

#include <QVariant>

class QJsonObject;

namespace halfplane {

/// A file in which another program can use a trained model.
struct ModelFormat {
    struct Files {
        QByteArray model;
        std::vector<std::pair<QString, QByteArray>> companions; ///< By extension; they lie beside the model.
        QStringList notes;                                      ///< What a user must know of those.
    };

    QString extension;
    QString title;
    /// `labels` has a whole number for each of the scene's classes, as in a file of its points.
    std::function<Files(const Frame&, const QStringList& labels)> write;
};

/// One model's numbers for other programs: full precision, English keys, points numbered from 1. It has no
/// state and needs no widget. Its frames have a model of its kind.
class Report {
public:
    virtual ~Report() = default;

    /// This model's own keys of `train --json`.
    virtual void addResult(QJsonObject& result, const Frame& frame) const = 0;
    /// The columns of a trace after "step", given the run's frame at step 0.
    virtual QStringList traceColumns(const Frame& start) const = 0;
    virtual QVariantList traceRow(const Frame& start, const std::any& record) const = 0;
    virtual std::vector<ModelFormat> modelFormats() const { return {}; }
};

const Report& perceptronReport();
const Report& networkReport();
const Report& svmReport();
const Report& rbfReport();

const Report& reportOf(const ModelSetup& setup);

inline const Report& reportOf(const Frame& frame) {
    return reportOf(frame.scene.model);
}

} // namespace halfplane
