#include "ui/models/surface/section_figure.h"

#include "core/network/model.h"
#include "core/perceptron/model.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/comparisons.h"

#include <QLocale>

namespace halfplane {

SectionFigure::SectionFigure(Section section, const Page& page)
    : Sheet(page), section_(std::move(section)), scale_(section_.relief, !section_.constraints, page.theme) {
    // The picture is square, so a wide page has its words beside it, unless they are too many.
    const Formula notes = words(sentences(QStringList{planeSentence()} + remarks()));
    const QSizeF size = page.size;
    const double column = std::clamp(size.width() - size.height() - scaled(80), scaled(150), scaled(260));
    if (size.width() > std::max(scaled(500), 1.35 * size.height()) && !frame().scene.comparing() &&
        FormulaBox(notes, scaled(11.5), column - scaled(8)).height() + scaled(130) < size.height()) {
        openColumn(column);
    }
    addParagraph(notes, Qt::BottomEdge, theme().softInk, 11.5);
    if (section_.constraints) {
        addParagraph(words(solutionsSentence()), Qt::TopEdge, theme().ink);
    } else {
        addParagraph(words(tr("A map of the error E. Each spot is one choice of weights, and training goes "
                              "downhill from the ring to the dot.")),
                     Qt::TopEdge, theme().ink, 12.5);
    }

    // A side tab has no room for the panes' titles, and stands beside them anyway.
    if (frame().scene.comparing() && page.size.width() > scaled(600)) {
        const QStringList titles = paneTitles(frame());
        for (int pane = 0; pane < titles.size(); ++pane) {
            if (const auto track = std::ranges::find(section_.tracks, pane, &Section::Track::pane);
                track != section_.tracks.end()) {
                addParagraph(words(titles[pane]), Qt::TopEdge, pastStroke(*track).colour);
            }
        }
    }
}

QString SectionFigure::planeSentence() const {
    const ShownWeights& own = section_.own().shown;
    const QString count = QLocale().toString(section_.plane.inputCount());
    if (section_.plane.inputCount() == 2) {
        return tr("There are only two weights, so this is their whole space.");
    }
    if (section_.axes) {
        return tr("Only 2 of the %1 weights vary here; the rest stay as they are now. The line is the shadow "
                  "of the true path.")
            .arg(count);
    }
    QString cut = tr("%1 weights do not fit in a picture, so this is a flat cut through them. The line "
                     "is the true path's shadow, and shows %2 of its spread.")
                      .arg(count, percentText(section_.heldShare));
    if (own.perceptron()) {
        return cut;
    }
    const QString real = numberText(own.network()->errors[0], 2);
    const QString drawn = numberText(section_.relief.heightAt(section_.own().past.back()), 2);
    return sentences(
        {cut, real == drawn
                  ? QString()
                  : tr("So the network's real error is %1, where the cut has %2.").arg(real, drawn)});
}

QString SectionFigure::solutionsSentence() const {
    const ShownWeights& own = section_.own().shown;
    const PerceptronSet& set = own.perceptron()->set();
    QString verdict = tr("No solution lies in this part of this section.");
    if (set.separability(own.machine()).verdict == Verdict::NotSeparable) {
        verdict = tr("No weights satisfy all.");
    } else if (!section_.solutions.empty()) {
        verdict = tr("The green region satisfies all.");
    }
    const QString lines = set.machineCount() == 1
                              ? tr("Each point allows one side of a line.")
                              : tr("For %1 against the rest, each point allows one side of a line.")
                                    .arg(frame().classTitle(set.positiveClass(own.machine())));
    return sentences({lines, verdict});
}

QStringList SectionFigure::remarks() const {
    QStringList all;
    if (section_.sampleSize) {
        all << tr("The surface uses a sample of %L1 points.").arg(*section_.sampleSize);
    }
    if (const NetworkModel* network = section_.own().shown.network();
        network && network->task->options.penalty != Penalty::None) {
        all << tr("It leaves out the penalty.");
    }
    if (section_.cutShort) {
        all << tr("The run goes on beyond this path.");
    }
    if (section_.tracks.size() <= frame().rivals.size()) {
        all << tr("Panes with another surface are left out.");
    }
    if (section_.takesClicks) {
        all << tr("Click a spot to train again from there.");
    }
    return all;
}

std::array<Formula, 2> SectionFigure::axisNames() const {
    if (const auto& axes = section_.axes) {
        return {section_.own().shown.symbol((*axes)[0]), section_.own().shown.symbol((*axes)[1])};
    }
    return {words(tr("direction 1")), words(tr("direction 2"))};
}

Stroke SectionFigure::pastStroke(const Section::Track& track) const {
    // Not the colours of the first three classes, which the lines and the solutions of a perceptron have.
    const std::array colours{theme().ink, theme().classes[5], theme().classes[8], theme().classes[6]};
    const bool tangled = section_.constraints && track.past.size() + track.ahead.size() > 60;
    return {colours.at(track.pane), tangled ? 0.7 : 1.8};
}

Stroke SectionFigure::aheadStroke(const Section::Track& track) const {
    const Stroke past = pastStroke(track);
    return {withAlpha(past.colour, 0.4), 0.7 * past.width};
}

QColor SectionFigure::dotColour(const Section::Track& track) const {
    return section_.tracks.size() == 1 ? theme().accent : pastStroke(track).colour;
}

Formula SectionFigure::letterOf(const Section::Track& track) const {
    return frame().scene.comparing() ? words(QChar('A' + track.pane)) : Formula();
}

} // namespace halfplane
