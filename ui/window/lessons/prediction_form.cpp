#include "ui/window/lessons/prediction_form.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QRegularExpressionValidator>

#include <algorithm>

namespace halfplane {
namespace {

constexpr std::size_t offeredChoices = 4;
constexpr std::size_t offeredSlips = 2;
constexpr int longestFact = 100;

/// "2." and "-" are on the way to a number.
QString completed(QString number) {
    number.chop(number.endsWith('.') ? 1 : 0);
    return isPlainNumber(number) ? number : "0";
}

} // namespace

PredictionDraft PredictionDraft::of(const std::optional<Prediction>& prediction) {
    PredictionDraft draft{prediction.value_or(Prediction()), prediction && prediction->typed()};
    draft.typedIn.choices.resize(std::max(offeredChoices, draft.typedIn.choices.size()));
    draft.typedIn.slips.resize(std::max(offeredSlips, draft.typedIn.slips.size()));
    return draft;
}

std::optional<Prediction> PredictionDraft::filledIn() const {
    Prediction kept = typedIn;
    kept.choices.clear();
    kept.answer = 0;
    std::erase(kept.slips, Prediction::WrongNumber());
    if (!wantsNumber) {
        kept.number = kept.fact = QString();
        kept.slips.clear();
    }
    for (int index = 0; !wantsNumber && index < std::ssize(typedIn.choices); ++index) {
        if (!typedIn.choices[index].empty()) {
            kept.answer = index == typedIn.answer ? static_cast<int>(kept.choices.size()) : kept.answer;
            kept.choices.push_back(typedIn.choices[index]);
        }
    }
    if (kept == Prediction{.claims = kept.claims, .after = kept.after, .show = kept.show}) {
        return std::nullopt;
    }
    kept.choices.resize(wantsNumber ? 0 : std::max<std::size_t>(2, kept.choices.size()));
    kept.number = wantsNumber ? completed(kept.number) : QString();
    for (Prediction::WrongNumber& slip : kept.slips) {
        slip.number = completed(slip.number);
    }
    return kept;
}

PredictionForm::PredictionForm(PredictionDraft& draft, const TextFields& fields, Session& session)
    : prediction_(draft.typedIn), fields_(fields) {
    auto* kinds = new Segmented({tr("Choices"), tr("A typed number")});
    kinds->setAccessibleName(tr("Kind of answer"));
    kinds->setCurrent(draft.wantsNumber ? 1 : 0);
    QWidget* choices = makeChoices();
    QWidget* number = makeNumber(session);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(fields.prose(tr("A question to answer before trying"), prediction_.question), 1);
    column->addWidget(kinds);
    column->addWidget(choices);
    column->addWidget(number);
    column->addWidget(plainLabel(tr("HINT AND EXPLANATION"), "heading"));
    column->addWidget(fields.line(tr("A hint, shown after a wrong try"), prediction_.hint));
    column->addWidget(fields.prose(tr("The explanation, shown after answering"), prediction_.explanation), 1);

    const auto showKind = [&draft, choices, number] {
        choices->setVisible(!draft.wantsNumber);
        number->setVisible(draft.wantsNumber);
    };
    connect(kinds, &Segmented::chosen, this, [this, &draft, showKind](int kind) {
        draft.wantsNumber = kind == 1;
        showKind();
        fields_.changed();
    });
    showKind();
}

QWidget* PredictionForm::makeChoices() {
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    for (int index = 0; index < std::ssize(prediction_.choices); ++index) {
        auto* right = new QRadioButton(widget);
        right->setAccessibleName(tr("Choice %1 is right").arg(index + 1));
        right->setToolTip(right->accessibleName());
        right->setChecked(index == prediction_.answer);
        connect(right, &QRadioButton::clicked, this, [this, index] {
            prediction_.answer = index;
            fields_.changed();
        });
        grid->addWidget(right, index, 0);
        grid->addWidget(fields_.line(tr("Choice %1").arg(index + 1), prediction_.choices[index]), index, 1);
    }
    return widget;
}

QWidget* PredictionForm::makeNumber(Session& session) {
    QLineEdit* answer = numberField(tr("The answer"), prediction_.number);
    answer->setToolTip(tr("Its digits say how exactly students must give it."));
    QLineEdit* fact = fields_.line(tr("Its fact, such as margin or w.1"), prediction_.fact);
    fact->setMaxLength(longestFact);
    fact->setToolTip(tr("Optional. “halfplane lessons --check” verifies the answer against it."));
    auto* after = new QCheckBox(tr("Check the fact at a later step"));
    after->setToolTip(tr("What the window shows when you tick this is where the fact is checked."));
    after->setChecked(prediction_.after.has_value());
    connect(after, &QCheckBox::clicked, this, [this, &session](bool on) {
        prediction_.after = on ? std::optional(Course::of(session).sceneToKeep()) : std::nullopt;
        prediction_.claims = {};
        fields_.changed();
    });

    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->addWidget(plainLabel("✓", "strong"), 0, 0);
    grid->addWidget(answer, 0, 1);
    grid->addWidget(fact, 0, 2);
    grid->addWidget(after, 1, 2);
    for (int index = 0; index < std::ssize(prediction_.slips); ++index) {
        Prediction::WrongNumber& slip = prediction_.slips[index];
        grid->addWidget(plainLabel("✗", "warning"), index + 2, 0);
        grid->addWidget(numberField(tr("Slip %1").arg(index + 1), slip.number), index + 2, 1);
        grid->addWidget(fields_.line(tr("What to say to slip %1").arg(index + 1), slip.text), index + 2, 2);
    }
    return widget;
}

QLineEdit* PredictionForm::numberField(const QString& name, QString& number) const {
    QLineEdit* field = fields_.line(name, number);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(plainNumberPattern), field));
    field->setFixedWidth(qRound(88 * currentTheme().scale));
    return field;
}

} // namespace halfplane
