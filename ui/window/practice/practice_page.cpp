#include "ui/window/practice/practice_page.h"

#include "ui/practice/exercise_plot.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"
#include "ui/window/practice/practice.h"
#include "ui/window/practice/question_box.h"
#include "ui/window/practice/typeset_widgets.h"
#include "ui/window/practice/weights_figure.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScrollArea>
#include <QVBoxLayout>

namespace halfplane {
namespace {

/// How many questions are settled. The plot reads it from its view, since it is made on another thread.
constexpr auto settledKey = "practice.settled";

QFrame* sidebarOf(std::initializer_list<QWidget*> widgets) {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(8);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    column->addStretch(1);

    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setMaximumWidth(qRound(500 * currentTheme().scale));
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    return sidebar;
}

} // namespace

PracticePage::PracticePage(Practice& practice)
    : practice_(practice), kinds_(new QComboBox), numberTitle_(plainLabel({}, "soft")),
      number_(new QLineEdit), score_(plainLabel({}, "soft")), statement_(new CardColumn),
      question_(new QuestionBox(practice)), answers_(new CardColumn), plotRoom_(new QVBoxLayout) {
    statement_->setObjectName("statement");
    answers_->setObjectName("answers");
    plotRoom_->setContentsMargins(4, 12, 8, 8);
    plotRoom_->addStretch(); // holds the room while there is no plot

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(sidebarOf({statement_}), 29);
    row->addLayout(plotRoom_, 38);
    row->addWidget(sidebarOf({question_, answers_}), 33);

    connect(&practice, &Practice::problemChanged, this, &PracticePage::showProblem);
    connect(&practice, &Practice::questionSettled, this, &PracticePage::showProgress);
    showProblem();
}

PracticePage::~PracticePage() = default;

bool PracticePage::settled() const {
    return !session_ || session_->player().settled();
}

QWidget* PracticePage::makeTopBar() {
    for (const ExerciseKind kind : exerciseKinds) {
        kinds_->addItem(exerciseTitle(kind));
    }
    kinds_->addItem(tr("My own scene"));
    kinds_->setAccessibleName(tr("Kind of problem"));
    connect(kinds_, &QComboBox::activated, this, [this](int index) {
        const auto kind =
            index < std::ssize(exerciseKinds) ? std::optional(exerciseKinds.at(index)) : std::nullopt;
        if (kind != practice_.kind()) {
            practice_.choose(kind);
        }
        question_->takeFocus();
    });
    number_->setAccessibleName(tr("Number of the problem"));
    number_->setValidator(new QRegularExpressionValidator(QRegularExpression("[1-9][0-9]{0,8}"), number_));
    number_->setFixedWidth(number_->fontMetrics().horizontalAdvance("999999999") + 20);
    connect(number_, &QLineEdit::editingFinished, this, [this] {
        if (const Step number = number_->text().toLongLong(); number != practice_.number()) {
            practice_.goTo(number);
        }
    });
    QPushButton* leave = plainButton(tr("Leave"), {}, tr("Back to your own scene, as you left it (Esc)"));
    leave->setAutoDefault(true);
    connect(leave, &QPushButton::clicked, &practice_, &Practice::leave);

    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 12, 8);
    row->setSpacing(10);
    row->addWidget(plainLabel(tr("Practice"), "strong"));
    row->addWidget(kinds_);
    row->addWidget(numberTitle_);
    row->addWidget(number_);
    row->addStretch();
    row->addWidget(score_);
    row->addWidget(leave);
    return bar;
}

void PracticePage::showEvent(QShowEvent* /*event*/) {
    question_->takeFocus();
}

void PracticePage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? practice_.leave() : QWidget::keyPressEvent(event);
}

void PracticePage::showProblem() {
    const std::optional<ExerciseKind> kind = practice_.kind();
    kinds_->setCurrentIndex(kind ? static_cast<int>(*kind) : kinds_->count() - 1);
    numberTitle_->setText(kind ? tr("Problem") : tr("Step"));
    number_->setText(QString::number(practice_.number()));
    number_->setToolTip(kind ? tr("The same number gives the same problem, on any computer.") : QString());

    plot_.reset();
    session_.reset();
    const Attempt* attempt = practice_.attempt();
    statement_->setCards(attempt ? attempt->exercise().statement : std::vector<Card>());
    if (attempt) {
        makePlot(*attempt);
    }
    showProgress();
}

void PracticePage::makePlot(const Attempt& attempt) {
    session_ = std::make_unique<Session>(attempt.exercise().scene);
    plot_ = std::make_unique<FigureWidget>(
        *session_, [exercise = attempt.exercise()](const Showing& showing, const Page& page,
                                                   const std::stop_token& /*stop*/) {
            // A generated network has one point to learn from, of which a plot would say little.
            return exercise.kind == ExerciseKind::Backpropagation && exercise.seed != 0
                       ? weightsFigure(*showing.frame, page)
                       : exercisePlot(exercise, static_cast<int>(showing.view.setting(settledKey, 0)),
                                      showing, page);
        });
    plot_->setAccessibleName(tr("The plot of the problem"));
    plotRoom_->addWidget(plot_.get(), 1);
    connect(session_.get(), &Session::viewChanged, this, &PracticePage::pickSelectedPoint,
            Qt::QueuedConnection);
}

void PracticePage::pickSelectedPoint() {
    const Subject selected = session_ ? session_->view().selected : Subject{};
    if (!selected) {
        return;
    }
    session_->select({});
    const Attempt& attempt = *practice_.attempt();
    if (selected.kind == Subject::Kind::Point && !attempt.solved() && attempt.question().pointCount > 0) {
        question_->submit(QString::number(selected.index + 1));
    }
}

void PracticePage::showProgress() {
    const int settled = practice_.settledCount();
    score_->setText(settled > 0
                        ? tr("Right at the first try: %1 of %2").arg(practice_.rightAtOnce()).arg(settled)
                        : QString());
    const Attempt* attempt = practice_.attempt();
    answers_->setCards(attempt ? answerCards(*attempt) : std::vector<Card>());
    if (attempt) {
        session_->setSetting(settledKey, attempt->settledCount());
        session_->player().seek(attempt->solved() ? attempt->exercise().end : attempt->exercise().start);
    }
    question_->takeFocus();
}

/// The latest worked line and the earlier results, which later questions need; at the end, every worked line.
std::vector<Card> PracticePage::answerCards(const Attempt& attempt) {
    const std::vector<ExerciseQuestion>& questions = attempt.exercise().questions;
    const int latest = attempt.settledCount() - 1;
    if (latest < 0) {
        return {};
    }
    const bool shown = attempt.outcomes().back() == Attempt::Outcome::Shown;
    std::vector<Card> cards{
        {.title = shown ? tr("Worked out for you") : tr("✓ Right"), .blocks = questions[latest].working}};
    Card earlier{.title = attempt.solved() ? tr("The steps before it") : tr("Found so far")};
    for (int index = 0; index < latest; ++index) {
        const ExerciseQuestion& question = questions[index];
        if (attempt.solved()) {
            earlier.blocks.insert(earlier.blocks.end(), question.working.begin(), question.working.end());
        } else {
            const bool right = attempt.outcomes()[index] != Attempt::Outcome::Shown;
            earlier.blocks.emplace_back(joined({question.result(), words(right ? "✓" : "")}, tex(u"\\quad")));
        }
    }
    if (latest > 0) {
        cards.push_back(std::move(earlier));
    }
    return cards;
}

} // namespace halfplane
