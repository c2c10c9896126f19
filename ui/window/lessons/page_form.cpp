#include "ui/window/lessons/page_form.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/prose.h"
#include "ui/window/lessons/shown_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace halfplane {
namespace {

enum Section { TextSection, PredictionSection, TaskSection, ShownSection };

} // namespace

PageForm::PageForm(Session& session, QWidget* parent)
    : QWidget(parent), session_(session),
      sections_(new Segmented({tr("Text"), tr("Prediction"), tr("Task"), tr("Shown")})), preview_(new Prose),
      previewPane_(new QScrollArea), make_{.changed = [this] { commit(); }} {
    sections_->setAccessibleName(tr("Part of the page"));
    sections_->setCurrent(TextSection);
    preview_->setObjectName("preview");
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* inside = new QVBoxLayout(card);
    inside->addWidget(plainLabel(tr("PREVIEW"), "heading"));
    inside->addWidget(preview_);
    inside->addStretch();
    previewPane_->setWidget(card);
    previewPane_->setWidgetResizable(true);
    previewPane_->setFixedWidth(qRound(290 * currentTheme().scale));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(sections_, 0, 0, 1, 2);
    grid->addWidget(previewPane_, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(sections_, &Segmented::chosen, this, &PageForm::showSection);
}

void PageForm::setPage(const LessonPage& page, QString LessonText::* language) {
    delete std::exchange(fields_, nullptr); // they point into what follows
    page_ = page;
    make_.language = language;
    prediction_ = PredictionDraft::of(page.prediction);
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
                                  &PageForm::addTaskFields, &PageForm::addShownFields};
    (this->*sections.at(sections_->current()))(*column);
    static_cast<QGridLayout*>(layout())->addWidget(fields_, 1, 0);
    fields_->show();
    previewPane_->setVisible(sections_->current() != ShownSection);
    showPreview();
}

void PageForm::addTextFields(QBoxLayout& column) {
    QWidget* title = make_.line(tr("The page's title"), page_.title);
    column.addWidget(title);
    setFocusProxy(title);
    column.addWidget(make_.prose(tr("The page's text"), page_.text), 1);
    QLabel* hint =
        plainLabel(tr("Put formulas in TeX between dollar signs: $\\alpha_i \\ge 0$. One on a line of "
                      "its own is centred."),
                   "small");
    hint->setWordWrap(true);
    column.addWidget(hint);
}

void PageForm::addPredictionFields(QBoxLayout& column) {
    column.addWidget(new PredictionForm(prediction_, make_, session_));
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
        task_.solution = on ? std::optional(Course::of(session_).sceneToKeep()) : std::nullopt;
        task_.claims = {};
        commit();
    });
    column.addWidget(make_.prose(tr("Something for students to do"), task_.text), 1);
    column.addWidget(goal);
    column.addWidget(solution);
    column.addWidget(make_.prose(tr("What to say once it is done"), task_.done), 1);
}

void PageForm::addShownFields(QBoxLayout& column) {
    column.addWidget(new ShownForm(page_, prediction_.typedIn.show, session_.showing(), make_));
}

void PageForm::commit() {
    page_.prediction = prediction_.filledIn();
    page_.task = task_.text.empty() && task_.done.empty() ? std::nullopt : std::optional(task_);
    showPreview();
    emit changed(page_);
}

void PageForm::showPreview() {
    std::vector texts{page_.text};
    if (sections_->current() == PredictionSection) {
        texts = textsOf({.prediction = page_.prediction});
    } else if (sections_->current() == TaskSection) {
        texts = {task_.text, task_.done};
    }
    QStringList lines;
    for (const LessonText& text : texts) {
        lines << text.*make_.language;
    }
    preview_->setText(lines.join('\n'));
}

} // namespace halfplane
