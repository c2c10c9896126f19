#include "ui/export/solution/solution.h"

#include "ui/export/handout/drawings.h"
#include "ui/export/picture.h"
#include "ui/export/solution/score_section.h"
#include "ui/export/solution/statement.h"
#include "ui/export/solution/svm_optimum.h"
#include "ui/export/solution/update_table.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/network_frame.h"
#include "ui/report/report.h"

#include <algorithm>

namespace halfplane {
namespace {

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
    std::vector<Card> cards() const {
        constexpr std::size_t rowsPerCard = 30;
        std::vector<Card> cards;
        for (std::size_t row = 0; row < table_.rows.size(); ++row) {
            if (row % rowsPerCard == 0) {
                cards.push_back(
                    {Solution::tr("Step by step"), {}, Card::noPhase, {CardTable{table_.header}}});
            }
            std::get<CardTable>(cards.back().blocks.front()).rows.push_back(table_.rows[row]);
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

Handout::Section sectionAt(const QString& heading, const Showing& showing, std::vector<Card> cards) {
    return {heading, {Paragraph{words(sentenceOf(showing).text)}}, plotDrawing(showing), std::move(cards)};
}

std::vector<Card> allCards(const Showing& showing) {
    return presenterOf(*showing.frame).explainer.cards(showing);
}

/// Cards that belong to no phase are much the same at every step, so only the first and the last keep them.
void addSteps(Handout& solution, RunWalk& run, const std::vector<Step>& steps, Solution::Road road,
              const ExportProgress& progress) {
    IterationTable table(run.at({0}).frame);
    for (int index = 0; index < std::ssize(steps); ++index) {
        progress.reach(Solution::tr("Working through the steps"), index, static_cast<int>(steps.size()));
        const Showing showing = run.at({steps[index]});
        table.add(*showing.frame);
        const bool atAnEnd = steps[index] == 0 || steps[index] == steps.back();
        if (road == Solution::Road::Long) {
            solution.sections.push_back(
                sectionAt(Solution::tr("Step %L1").arg(showing.frame->step), showing,
                          atAnEnd ? allCards(showing) : Solution::updateCards(showing)));
        }
    }
    if (const std::vector<Card> pieces = table.cards(); !pieces.empty()) {
        solution.sections.push_back({.heading = Solution::tr("Iteration table"), .cards = pieces});
    }
}

void addTrainedNetwork(Handout& solution, const Frame& end) {
    const LayeredNetwork& network = shownNetwork(end).network;
    if (end.step > 0 && network.weights.size() <= Statement::mostListedWeights) {
        solution.sections.push_back({Solution::tr("The network at step %L1").arg(end.step),
                                     {},
                                     networkDrawing(network),
                                     {Statement::weightsOf(network, network.parameters())}});
    }
}

} // namespace

std::vector<Card> Solution::updateCards(const Showing& showing) {
    std::vector<Card> cards = allCards(showing);
    std::erase_if(cards, [](const Card& card) { return card.phase == Card::noPhase; });
    return cards;
}

Handout Solution::of(RunWalk& run, const std::vector<Step>& steps, Road road, const QString& title,
                     const ExportProgress& progress) {
    const Showing start = run.at({0});
    const Scene& scene = start.frame->scene;
    Handout solution{title.isEmpty() ? tr("Worked solution: %1").arg(scene.name) : title,
                     Picture::parametersOf(*start.frame)};
    solution.sections.push_back(Statement::of(start));

    const Showing end = run.at({steps.back()});
    const QString heading = road == Road::Long ? tr("The short road") : tr("Solution");
    const std::vector<SvmOptimum> optima = SvmOptimum::allOf(end, progress);
    for (const SvmOptimum& optimum : optima) {
        // The optimum of many points cannot be found by hand, so beside the steps it would say nothing new.
        if (road == Road::Short || (optima.size() == 1 && optimum.supportVectors().size() <= 6)) {
            solution.sections.push_back(optimum.section(heading));
        }
    }
    if (road == Road::Long) {
        addSteps(solution, run, steps, road, progress);
    } else if (scene.model.kind == "perceptron") {
        solution.sections.push_back(sectionAt(heading, end, perceptronUpdates(run, steps.back())));
    } else if (optima.empty()) {
        addSteps(solution, run, steps, road, progress);
        solution.sections.push_back(sectionAt(heading, end, {}));
    }
    if (scene.model.kind == "bp") {
        addTrainedNetwork(solution, *end.frame);
    }
    const bool allRight =
        end.frame->trainingRight == scene.data.points.size(); // which the short road has shown already
    if (road == Road::Long || !allRight) {
        solution.sections.push_back(scoreSection(*end.frame));
    }
    return solution;
}

} // namespace halfplane
