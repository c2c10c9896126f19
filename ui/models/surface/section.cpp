#include "ui/models/surface/section.h"

#include "core/perceptron/model.h"
#include "core/perceptron/perceptron.h"
#include "core/theory/error_surface.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

std::vector<Section::Track> tracksOf(const Showing& showing, const ShownWeights& own) {
    const Frame& frame = *showing.frame;
    const int ownPane = frame.scene.comparison.ownPane;
    std::vector<Section::Track> tracks;
    for (int rival = 0; rival < std::ssize(frame.rivals); ++rival) {
        if (const auto shown = own.beside(frame.rivals[rival])) {
            tracks.push_back({rival < ownPane ? rival : rival + 1, *shown});
        }
    }
    tracks.push_back({ownPane, own});
    return tracks;
}

std::array<int, 2> chosenAxes(const View& view, std::array<int, 2> usual, int count) {
    const int across = view.choice(Section::axisKeys[0], count, usual[0]);
    const int up = view.choice(Section::axisKeys[1], count, usual[1]);
    return {across, up == across ? (up + 1) % count : up};
}

} // namespace

Section::Choice Section::choiceOf(const Showing& showing) {
    const bool perceptron = showing.frame->scene.model.kind == perceptronKind().id;
    const std::optional<ShownWeights> own = ShownWeights::of(showing.frame, showing.view);
    const bool onlyTwo = own && own->now().size() == 2;
    return static_cast<Choice>(
        showing.view.choice(planeKey, 2, perceptron || onlyTwo ? TwoWeights : BestPlane));
}

void Section::startAt(Vec2 place, Scene& scene) const {
    // Digits finer than a pixel would only lengthen the cards.
    const double perUnit = std::pow(10.0, std::ceil(std::log10(100 / relief.square.side)));
    const auto rounded = [perUnit](double x) { return std::round(x * perUnit) / perUnit; };
    const std::vector<double> weights = plane.at(Vec2{rounded(place.x), rounded(place.y)});

    std::vector<ModelSetup> panes = scene.panes();
    for (const Track& track : tracks) {
        if (track.shown.startsAnywhere()) {
            panes.at(track.pane).set("weights", track.shown.startingAt(weights));
        }
    }
    scene.setPanes(panes, scene.comparison.ownPane);
}

std::optional<Section> SectionMaker::make(const Showing& showing, const ShownWeights& own, bool brief,
                                          const std::stop_token& stop) {
    const auto after = [&](int milliseconds) -> GiveUp {
        return [&stop, deadline = QDeadlineTimer(brief ? milliseconds : -1)] {
            return stop.stop_requested() || deadline.hasExpired();
        };
    };
    Section section{.tracks = tracksOf(showing, own)};
    followPaths(section, after(200));
    if (!choosePlane(section, showing, stop)) {
        return std::nullopt;
    }
    layGround(section, project(section));

    ReliefSurvey& survey = *ground_.survey;
    const GiveUp enough = after(30);
    if (survey.relief().cells == 0 && !survey.refine([&stop] { return stop.stop_requested(); })) {
        return std::nullopt;
    }
    // A path that is still growing moves the square, so a finer relief would be wasted.
    while (section.finished && !survey.finished()) {
        section.finished = survey.refine(enough);
    }
    section.relief = survey.relief();
    section.sampleSize = ground_.sampleSize;
    section.constraints = ground_.constraints;
    section.solutions = ground_.solutions;
    return section;
}

void SectionMaker::followPaths(Section& section, const GiveUp& giveUp) {
    std::erase_if(tracers_, [&section](const auto& entry) {
        // A perceptron's machines take turns on show, so those of the same run stay.
        return std::ranges::none_of(section.tracks, [&entry](const Section::Track& track) {
            return track.shown.frame()->problem == entry.first.first;
        });
    });
    for (const Section::Track& track : section.tracks) {
        std::shared_ptr<PathTracer>& tracer = tracers_[keyOf(track.shown)];
        if (!tracer) {
            tracer = std::make_shared<PathTracer>(track.shown.tracer());
        }
        const Step horizon = std::max(track.shown.affordableSteps(), track.shown.step());
        section.finished = tracer->followTo(horizon, giveUp) && section.finished;
        section.cutShort = section.cutShort || !tracer->ended();
    }
}

bool SectionMaker::choosePlane(Section& section, const Showing& showing, const std::stop_token& stop) {
    const ShownWeights& own = section.own().shown;
    const std::vector<double> now = own.now();
    if (Section::choiceOf(showing) == Section::TwoWeights) {
        const std::array usual = own.network() ? busiestWeights(pathOf(section.own())) : std::array{0, 1};
        const std::array axes = chosenAxes(showing.view, usual, static_cast<int>(now.size()));
        section.axes = axes;
        section.plane = Slice::along(axes[0], axes[1], now);
        return true;
    }

    std::vector<const WeightPath*> paths;
    std::vector<std::pair<RunKey, Step>> key;
    for (const Section::Track& track : section.tracks) {
        paths.push_back(&pathOf(track));
        key.emplace_back(keyOf(track.shown), paths.back()->steps.back());
    }
    const std::optional<PrincipalPlane>& best = bestPlane_.get(
        key, stop, [&] { return planeOfPaths(paths, [&stop] { return stop.stop_requested(); }); });
    if (!best) {
        return false;
    }
    // Only on a plane through its weights does a perceptron stand on the true side of every line. A network's
    // plane keeps still, and passes through the end of the run, lest it miss the valley that the run found.
    const Matrix& places = paths.back()->weights;
    section.plane = best->slice.through(own.perceptron() ? std::span(now) : places.row(places.rows() - 1));
    const double share = best->shares[0] + best->shares[1];
    section.heldShare = share == 0 || share > 1 - 1e-9 ? 1 : share;
    return true;
}

Square SectionMaker::project(Section& section) const {
    std::vector<Vec2> places;
    for (Section::Track& track : section.tracks) {
        const WeightPath& path = pathOf(track);
        const Vec2 now = section.plane.placeOf(track.shown.now());
        track.ahead.push_back(now);
        for (int row = 0; row < path.weights.rows(); ++row) {
            places.push_back(section.plane.placeOf(path.weights.row(row)));
            (path.steps[row] < track.shown.step() ? track.past : track.ahead).push_back(places.back());
        }
        if (const std::optional<std::vector<double>> before = track.shown.before()) {
            track.before = track.past.emplace_back(section.plane.placeOf(*before));
        }
        track.past.push_back(now);
    }

    // A sigmoid bends over a few units, and a perceptron's weights have only the scale of η.
    const PerceptronModel* perceptron = section.own().shown.perceptron();
    const double least = 4 * (perceptron ? perceptron->options().eta : 1);

    // The square keeps still during a run, unless a step that the thinning left out lies beyond it.
    const Square usual = Square::around(places, least);
    for (const Section::Track& track : section.tracks) {
        if (const Vec2 share = usual.shareOf(track.past.back());
            std::min(share.x, share.y) < 0 || std::max(share.x, share.y) > 1) {
            places.push_back(track.past.back());
        }
    }
    return Square::around(places, least);
}

void SectionMaker::layGround(const Section& section, const Square& square) {
    const ShownWeights& own = section.own().shown;
    if (const std::tuple key(keyOf(own), section.plane, square); std::exchange(groundKey_, key) == key) {
        return;
    }
    ground_ = {};
    if (own.network()) {
        const ErrorSurface surface(own.network()->task, *own.frame()->problem);
        ground_.survey = surface.survey(section.plane, square);
        if (surface.sampled()) {
            ground_.sampleSize = static_cast<int>(surface.rows().size());
        }
        return;
    }
    ground_.constraints = std::make_shared<std::vector<Constraint>>(
        constraintsOn(section.plane, own.perceptron()->set(), own.machine()));
    ground_.solutions = solutionRegion(*ground_.constraints, square);
    ground_.survey = lossSurvey(*ground_.constraints, square);
}

} // namespace halfplane
