#pragma once

#include "ui/window/lessons/text_fields.h"

#include <QCoreApplication>
#include <QWidget>

namespace halfplane {

class Session;

/// A prediction as it is being written: with blank choices and slips to fill in, and both kinds of answer.
struct PredictionDraft {
    Prediction typedIn;
    bool wantsNumber = false;

    static PredictionDraft of(const std::optional<Prediction>& prediction);
    /// Without what was left blank. One that is only half made is kept, so that no typing is lost.
    std::optional<Prediction> filledIn() const;
};

/// The fields of a prediction. The draft must outlive it.
class PredictionForm : public QWidget {
public:
    PredictionForm(PredictionDraft& draft, const TextFields& fields, Session& session);

private:
    QWidget* makeChoices();
    QWidget* makeNumber(Session& session);
    QLineEdit* numberField(const QString& name, QString& number) const;

    Prediction& prediction_;
    TextFields fields_;

    Q_DECLARE_TR_FUNCTIONS(PredictionForm)
};

} // namespace halfplane
