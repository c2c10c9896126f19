#include "ui/window/lessons/page_form.h"

#include "ui/models/registry.h"
#include "ui/models/snapshot.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/prose.h"

#include "ui/scene/session.h"
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace halfplane {
namespace {

enum Section { TextSection, PredictionSection, TaskSection, ControlSection };

constexpr int offeredChoices = 4;

/// The choices that were left blank are dropped. One that is only half made is kept, so that no typing is
/// lost.
std::optional<Prediction> filledIn(const Prediction& typed) {
    Prediction kept{typed.question, {}, 0, typed.explanation};
    for (int index = 0; index < std::ssize(typed.choices); ++index) {
        if (!typed.choices[index].empty()) {
            kept.answer = index == typed.answer ? static_cast<int>(kept.choices.size()) : kept.answer;
            kept.choices.push_back(typed.choices[index]);
        }
    }
    if (kept == Prediction()) {
        return std::nullopt;
    }
    kept.choices.resize(std::max<std::size_t>(2, kept.choices.size()));
    return kept;
}

} // namespace

PageForm::PageForm(Session& session, QWidget* parent)
    : QWidget(parent), session_(session),
      sections_(new Segmented({tr("Text"), tr("Prediction"), tr("Task"), tr("Controls")})),
      preview_(new Prose) {
    sections_->setAccessibleName(tr("Part of the page"));
    sections_->setCurrent(TextSection);
    preview_->setObjectName("preview");
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* inside = new QVBoxLayout(card);
    inside->addWidget(plainLabel(tr("PREVIEW"), "heading"));
    inside->addWidget(preview_);
    inside->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(card);
    scroller->setWidgetResizable(true);
    scroller->setFixedWidth(qRound(290 * currentTheme().scale));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(sections_, 0, 0, 1, 2);
    grid->addWidget(scroller, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(sections_, &Segmented::chosen, this, &PageForm::showSection);
}

void PageForm::setPage(const LessonPage& page, QString LessonText::* language) {
    page_ = page;
    language_ = language;
    delete std::exchange(fields_, nullptr); // they point into the choices
    prediction_ = page.prediction.value_or(Prediction());
    prediction_.choices.resize(std::max<std::size_t>(offeredChoices, prediction_.choices.size()));
    task_ = page.task.value_or(LessonTask{.goal = usualGoals().first().second});
    showSection();
}

void PageForm::showSection() {
    setFocusProxy(nullptr);
    delete fields_;
    fields_ = new QWidget;
    auto* column = new QVBoxLayout(fields_);
    column->setContentsMargins({});
    constexpr std::array sections{&PageForm::addTextFields, &PageForm::addPredictionFields,
                                  &PageForm::addTaskFields, &PageForm::addControlFields};
    (this->*sections.at(sections_->current()))(*column);
    static_cast<QGridLayout*>(layout())->addWidget(fields_, 1, 0);
    fields_->show();
    showPreview();
}

QWidget* PageForm::lineField(const QString& name, LessonText& text) {
    auto* field = new QLineEdit(text.*language_);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setMaxLength(1000);
    connect(field, &QLineEdit::textEdited, this, [this, &text](const QString& typed) {
        text.*language_ = typed;
        commit();
    });
    return field;
}

QWidget* PageForm::proseField(const QString& name, LessonText& text) {
    auto* field = new QPlainTextEdit(text.*language_);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setTabChangesFocus(true);
    connect(field, &QPlainTextEdit::textChanged, this, [this, &text, field] {
        text.*language_ = field->toPlainText();
        commit();
    });
    return field;
}

void PageForm::addTextFields(QBoxLayout& column) {
    QWidget* title = lineField(tr("The page's title"), page_.title);
    column.addWidget(title);
    setFocusProxy(title);
    column.addWidget(proseField(tr("The page's text"), page_.text), 1);
    QLabel* hint =
        plainLabel(tr("Put formulas in TeX between dollar signs: $\\alpha_i \\ge 0$. One on a line of "
                      "its own is centred."),
                   "small");
    hint->setWordWrap(true);
    column.addWidget(hint);
}

void PageForm::addPredictionFields(QBoxLayout& column) {
    column.addWidget(proseField(tr("A question to answer before trying"), prediction_.question), 1);
    for (int index = 0; index < std::ssize(prediction_.choices); ++index) {
        auto* right = new QRadioButton(fields_);
        right->setAccessibleName(tr("Choice %1 is right").arg(index + 1));
        right->setToolTip(right->accessibleName());
        right->setChecked(index == prediction_.answer);
        connect(right, &QRadioButton::clicked, this, [this, index] {
            prediction_.answer = index;
            commit();
        });
        auto* row = new QHBoxLayout;
        column.addLayout(row);
        row->addWidget(right);
        row->addWidget(lineField(tr("Choice %1").arg(index + 1), prediction_.choices[index]), 1);
    }
    column.addWidget(proseField(tr("The explanation, shown after answering"), prediction_.explanation), 1);
}

QList<std::pair<QString, Condition>> PageForm::usualGoals() const {
    const Frame& frame = *session_.player().frame();
    const QJsonObject most{{"min", 0.9}};
    QList<std::pair<QString, Condition>> goals;
    if (frame.fits()) {
        goals = {{tr("Done when R² reaches 0.9"), {{"r2", most}}},
                 {tr("Done when R² reaches 0.9 on held-out points"), {{"test_r2", most}}}};
    } else if (frame.namesClasses()) {
        goals = {{tr("Done when every training point is right"), {{"accuracy", 1}}},
                 {tr("Done when 90% of held-out points are right"), {{"test_accuracy", most}}}};
    }
    goals.append({tr("Done when the run is at its end"), {{"at_end", true}}});
    goals.append({tr("Done when training has converged"), {{"status", "converged"}}});
    if (frame.namesClasses()) {
        goals.append({tr("Done when the classes prove not separable"), {{"status", "not_separable"}}});
    }
    return goals;
}

void PageForm::addTaskFields(QBoxLayout& column) {
    QList<std::pair<QString, Condition>> goals = usualGoals();
    if (std::ranges::count(goals, task_.goal, &std::pair<QString, Condition>::second) == 0) {
        goals.prepend({tr("Done as the lesson's file says"), task_.goal});
    }
    auto* goal = new QComboBox;
    goal->setAccessibleName(tr("Goal"));
    for (const auto& [title, condition] : std::as_const(goals)) {
        goal->addItem(title);
        goal->setCurrentIndex(condition == task_.goal ? goal->count() - 1 : goal->currentIndex());
    }
    connect(goal, &QComboBox::activated, this, [this, goals](int index) {
        task_.goal = goals[index].second;
        commit();
    });
    auto* solution = new QCheckBox(tr("Offer a solution"));
    solution->setToolTip(tr("What the window shows when you tick this becomes the solution."));
    solution->setChecked(task_.solution.has_value());
    connect(solution, &QCheckBox::clicked, this, [this](bool on) {
        task_.solution = on ? std::optional(snapshotOf(session_)) : std::nullopt;
        task_.claims = {};
        commit();
    });
    column.addWidget(proseField(tr("Something for students to do"), task_.text), 1);
    column.addWidget(goal);
    column.addWidget(solution);
    column.addWidget(proseField(tr("What to say once it is done"), task_.done), 1);
}

void PageForm::addControlFields(QBoxLayout& column) {
    auto* list = new QWidget;
    auto* boxes = new QVBoxLayout(list);
    const auto addBox = [&](const QString& name, const QString& label) {
        auto* box = new QCheckBox(label);
        box->setChecked(page_.controls.contains(name));
        connect(box, &QCheckBox::clicked, this, [this, name](bool on) {
            page_.controls.removeAll(name);
            if (on) {
                page_.controls << name;
            }
            commit();
        });
        boxes->addWidget(box);
        return box;
    };
    boxes->addWidget(plainLabel(tr("STUDENTS SEE"), "heading"));
    addBox(control::run, tr("Play and Step"));
    addBox(control::models, tr("The choice of model"));
    addBox(control::tools, tr("The tools for points"));
    addBox(control::data, tr("The data sets"));
    addBox(control::chart, tr("The chart"));
    QCheckBox* allOptions = addBox(control::options, tr("All of the model's options"));
    const auto addOption = [&](const QString& key, const QString& label) {
        connect(addBox(key, label), &QCheckBox::clicked, allOptions, [allOptions](bool on) {
            if (on && allOptions->isChecked()) {
                allOptions->click();
            }
        });
    };
    boxes->addWidget(plainLabel(tr("OR ONLY THESE OPTIONS"), "heading"));
    for (const OptionText& option : presenterOf(page_.start.scene.model).words.options()) {
        if (option.place != OptionText::Place::NoControl) {
            addOption(QString::fromStdString(option.key), option.label);
        }
    }
    addOption("seed", tr("Seed"));
    boxes->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(list);
    scroller->setWidgetResizable(true);
    column.addWidget(scroller);
}

void PageForm::commit() {
    page_.prediction = filledIn(prediction_);
    page_.task = task_.text.empty() && task_.done.empty() ? std::nullopt : std::optional(task_);
    showPreview();
    emit changed(page_);
}

void PageForm::showPreview() {
    QStringList texts{page_.text.*language_};
    if (sections_->current() == PredictionSection) {
        texts = QStringList{prediction_.question.*language_};
        for (const LessonText& choice : prediction_.choices) {
            texts << choice.*language_;
        }
        texts << prediction_.explanation.*language_;
    } else if (sections_->current() == TaskSection) {
        texts = QStringList{task_.text.*language_, task_.done.*language_};
    }
    preview_->setText(texts.join('\n'));
}

} // namespace halfplane
