#include "ui/export/solution/solution.h"

#include "ui/explain/formula_node.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

constexpr int mostListedPoints = 24;
constexpr int givenDigits = 6;

Formula blank(int length = 10) {
    return words(QString(length, '_'));
}

/// Turns the cards of one step into questions, and collects their answers.
class Examiner {
public:
    Card questionsOf(const Card& card) {
        Card questions{card.title, card.equationNumber, card.phase};
        for (const Block& block : card.blocks) {
            if (const auto* equation = std::get_if<Equation>(&block)) {
                questions.blocks.emplace_back(withoutAnswers(equation->question(blank())));
                answers_.push_back(tex(u"#1 = #2", {equation->symbols(), equation->result()}));
                forEachNumber(equation->result(),
                              [this](const FormulaNode& node) { keepSecret(node.value); });
            } else if (const auto* table = std::get_if<Table>(&block)) {
                questions.blocks.emplace_back(withoutAnswers(*table));
            } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
                questions.blocks.emplace_back(Paragraph{withoutAnswers(paragraph->text)});
            } else if (const auto* formula = std::get_if<Formula>(&block)) {
                questions.blocks.emplace_back(withoutAnswers(*formula));
            }
        }
        return questions;
    }

    const std::vector<Formula>& answers() const { return answers_; }

private:
    /// A round number is as likely to be a given that only happens to equal an answer.
    void keepSecret(double value) {
        if (2 * value != std::round(2 * value)) {
            secrets_.insert(std::abs(value));
        }
    }

    /// Later lines put earlier results in, and would give them away.
    Formula withoutAnswers(const Formula& formula) const {
        return rewritten(formula, [this](FormulaNode& node) {
            if (node.kind == FormulaNode::Kind::Number && node.digits > 0 &&
                secrets_.contains(std::abs(node.value))) {
                node = blank(6).node();
            }
        });
    }

    Table withoutAnswers(Table table) const {
        for (std::vector<Formula>& cells : table.rows) {
            std::ranges::transform(cells, cells.begin(),
                                   [this](const Formula& cell) { return withoutAnswers(cell); });
        }
        return table;
    }

    std::vector<Formula> answers_;
    std::set<double> secrets_;
};

Card pointsCard(const Frame& frame) {
    const Samples& training = frame.problem->training;
    Table table{{tex(u"i"), tex(u"x_1"), tex(u"x_2"), words(Solution::tr("class"))}};
    for (int index = 0; index < std::min(training.size(), mostListedPoints); ++index) {
        const Vec2 x = training.positions[index];
        table.rows.push_back({integer(training.points[index] + 1), number(x.x, givenDigits),
                              number(x.y, givenDigits), words(frame.classTitle(training.classes[index]))});
    }
    Card card{Solution::tr("The training points")};
    card.blocks.emplace_back(table);
    if (training.size() > mostListedPoints) {
        card.blocks.emplace_back(Paragraph{words(
            Solution::tr("These are the first %1 of %L2.").arg(mostListedPoints).arg(training.size()))});
    }
    if (frame.scene.calibration.standardised) {
        card.blocks.emplace_back(
            Paragraph{words(Solution::tr("Coordinates are standardised, unlike those on the axes."))});
    }
    return card;
}

Formula cellOf(const QVariant& value) {
    if (value.isNull() || value.typeId() == QMetaType::QString) {
        return words(value.toString());
    }
    return value.typeId() == QMetaType::Double ? number(value.toDouble(), 4) : integer(value.toLongLong());
}

/// The columns of the trace that the model gives a heading.
class IterationTable {
public:
    explicit IterationTable(FramePtr start)
        : start_(std::move(start)), table_{{words(Solution::tr("step"))}} {
        const Presenter& presenter = presenterOf(*start_);
        const QStringList names = presenter.traceColumns(*start_);
        for (int column = 0; column < names.size(); ++column) {
            if (const Formula heading = presenter.iterationHeading(names[column]); !heading.empty()) {
                table_.header.push_back(heading);
                columns_.push_back(column);
            }
        }
    }

    void add(const Frame& frame) {
        if (frame.record.has_value() && (table_.rows.empty() || frame.step != lastStep_)) {
            const QVariantList values = presenterOf(frame).traceRow(*start_, frame.record);
            std::vector<Formula>& cells = table_.rows.emplace_back(1, integer(frame.step));
            for (const int column : columns_) {
                cells.push_back(cellOf(values.value(column)));
            }
        }
        lastStep_ = frame.step;
    }

    /// In pieces that fit a page.
    std::vector<Card> cards(bool blanked) const {
        constexpr std::size_t rowsPerCard = 30;
        std::vector<Card> cards;
        for (std::size_t row = 0; row < table_.rows.size(); ++row) {
            if (row % rowsPerCard == 0) {
                cards.push_back({Solution::tr("Step by step"), {}, Card::noPhase, {Table{table_.header}}});
            }
            std::vector<Formula> cells = table_.rows[row];
            if (blanked) {
                std::fill(cells.begin() + 1, cells.end(), blank(7));
            }
            std::get<Table>(cards.back().blocks.front()).rows.push_back(cells);
        }
        return cards;
    }

private:
    FramePtr start_;
    Table table_;
    std::vector<int> columns_;
    Step lastStep_ = 0;
};

/// Cards that belong to no phase are much the same at every step, so only the first and the last keep them.
std::vector<Card> cardsOf(const Showing& showing, bool withAsides) {
    std::vector<Card> cards = presenterOf(*showing.frame).cards(showing);
    std::erase_if(cards,
                  [withAsides](const Card& card) { return !withAsides && card.phase == Card::noPhase; });
    return cards;
}

/// Beside the model as it was before the update.
Solution::Section questionsAt(RunWalk& run, const Showing& showing, std::vector<Card>& answers) {
    const Frame& frame = *showing.frame;
    const int laterPhases = static_cast<int>(presenterOf(frame).phases().size()) - 1;
    Solution::Section section{Picture::stepTitle(frame), {}, run.at({frame.step, laterPhases})};
    Examiner examiner;
    for (const Card& card : cardsOf(showing, frame.step == 0)) {
        section.cards.push_back(examiner.questionsOf(card));
    }
    if (frame.step > 0) {
        section.sentence = Solution::tr("The figure shows the model before this update.");
    }
    if (!examiner.answers().empty()) {
        answers.push_back(
            {section.heading, {}, Card::noPhase, {examiner.answers().begin(), examiner.answers().end()}});
    }
    return section;
}

} // namespace

Solution Solution::of(RunWalk& run, const std::vector<Step>& steps, bool worksheet, const QString& title,
                      const ExportProgress& progress) {
    const FramePtr start = run.at({0}).frame;
    const QString usualTitle = worksheet ? tr("Worksheet: %1") : tr("Worked solution: %1");
    Solution solution{title.isEmpty() ? usualTitle.arg(start->scene.name) : title,
                      Picture::parametersOf(*start)};
    solution.sections.push_back({.heading = tr("The problem"), .cards = {pointsCard(*start)}});

    IterationTable table(start);
    std::vector<Card> answers;
    for (int index = 0; index < std::ssize(steps); ++index) {
        progress.reach(tr("Working through the steps"), index, static_cast<int>(steps.size()));
        const Showing showing = run.at({steps[index]});
        table.add(*showing.frame);
        const bool atAnEnd = steps[index] == 0 || steps[index] == steps.back();
        solution.sections.push_back(worksheet ? questionsAt(run, showing, answers)
                                              : Section{Picture::stepTitle(*showing.frame),
                                                        sentenceOf(showing).text, showing,
                                                        cardsOf(showing, atAnEnd)});
    }
    if (const std::vector<Card> pieces = table.cards(worksheet); !pieces.empty()) {
        solution.sections.push_back({.heading = tr("Iteration table"), .cards = pieces});
    }
    if (worksheet) {
        std::ranges::move(table.cards(false), std::back_inserter(answers));
        solution.sections.push_back({.heading = tr("Answers"), .cards = answers, .startsPage = true});
    }
    return solution;
}

} // namespace halfplane
