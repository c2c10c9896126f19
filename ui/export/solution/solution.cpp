#include "ui/export/solution/solution.h"

#include "core/training/confusion.h"
#include "ui/export/solution/examiner.h"
#include "ui/export/solution/problem_cards.h"
#include "ui/models/frame_display.h"

#include "ui/models/registry.h"
#include "ui/report/report.h"

#include "ui/export/solution/score_section.h"
#include <algorithm>

namespace halfplane {
namespace {

QString headingOf(const Frame& frame) {
    return Solution::tr("Step %L1").arg(frame.step);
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
        const QStringList names = reportOf(*start_).traceColumns(*start_);
        for (int column = 0; column < names.size(); ++column) {
            if (const Formula heading = presenter.explainer.iterationHeading(names[column]);
                !heading.empty()) {
                table_.header.push_back(heading);
                columns_.push_back(column);
            }
        }
        foldMiddle();
    }

    void add(const Frame& frame) {
        if (frame.record.has_value() && (table_.rows.empty() || frame.step != lastStep_)) {
            const QVariantList values = reportOf(frame).traceRow(*start_, frame.record);
            std::vector<Formula>& cells = table_.rows.emplace_back(1, integer(frame.step));
            for (const int column : columns_) {
                cells.push_back(column == folded ? dots() : cellOf(values.value(column)));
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
                cards.push_back(
                    {Solution::tr("Step by step"), {}, Card::noPhase, {CardTable{table_.header}}});
            }
            std::vector<Formula> cells = table_.rows[row];
            if (blanked) {
                std::ranges::transform(columns_, cells.begin() + 1,
                                       [](int column) { return column == folded ? dots() : blank(7); });
            }
            std::get<CardTable>(cards.back().blocks.front()).rows.push_back(cells);
        }
        return cards;
    }

private:
    static constexpr int folded = -1;

    static Formula dots() { return tex(u"\\ldots"); }

    /// A page has no room for a column for each of many weights.
    void foldMiddle() {
        constexpr int mostColumns = 11;
        constexpr int first = 5;
        constexpr int last = 2;
        if (std::ssize(columns_) > mostColumns) {
            *columns_.erase(columns_.begin() + first, columns_.end() - last - 1) = folded;
            *table_.header.erase(table_.header.begin() + 1 + first, table_.header.end() - last - 1) = dots();
        }
    }

    FramePtr start_;
    CardTable table_;
    std::vector<int> columns_;
    Step lastStep_ = 0;
};

/// Cards that belong to no phase are much the same at every step, so only the first and the last keep them.
std::vector<Card> cardsOf(const Showing& showing, bool withAsides) {
    std::vector<Card> cards = presenterOf(*showing.frame).explainer.cards(showing);
    std::erase_if(cards,
                  [withAsides](const Card& card) { return !withAsides && card.phase == Card::noPhase; });
    return cards;
}

/// Both the figure and the cards are those of the update's first phase, when nothing of it has happened.
Solution::Section questionsAt(RunWalk& run, const Frame& frame, std::vector<Card>& answers) {
    const int laterPhases = static_cast<int>(presenterOf(frame).explainer.phases().size()) - 1;
    const Showing before = run.at({frame.step, laterPhases});
    Solution::Section section{headingOf(frame), {}, before};
    Examiner examiner;
    for (const Card& card : cardsOf(before, frame.step == 0)) {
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
    solution.sections.push_back({.heading = tr("The problem"), .cards = problemCards(*start)});

    IterationTable table(start);
    std::vector<Card> answers;
    for (int index = 0; index < std::ssize(steps); ++index) {
        progress.reach(tr("Working through the steps"), index, static_cast<int>(steps.size()));
        const Showing showing = run.at({steps[index]});
        table.add(*showing.frame);
        const bool atAnEnd = steps[index] == 0 || steps[index] == steps.back();
        solution.sections.push_back(worksheet ? questionsAt(run, *showing.frame, answers)
                                              : Section{headingOf(*showing.frame), sentenceOf(showing).text,
                                                        showing, cardsOf(showing, atAnEnd)});
    }
    if (const std::vector<Card> pieces = table.cards(worksheet); !pieces.empty()) {
        solution.sections.push_back({.heading = tr("Iteration table"), .cards = pieces});
    }
    if (worksheet) {
        std::ranges::move(table.cards(false), std::back_inserter(answers));
        solution.sections.push_back({.heading = tr("Answers"), .cards = answers, .startsPage = true});
    } else {
        solution.sections.push_back(scoreSection(*run.at({steps.back()}).frame));
    }
    return solution;
}

} // namespace halfplane
