#pragma once

#include "core/theory/weight_space.h"
#include "ui/models/surface/shown_weights.h"
#include "ui/models/theory/kept.h"

#include <map>
#include <memory>
#include <stop_token>

namespace halfplane {

/// A plane of weight space, and all that is drawn on it.
struct Section {
    static constexpr auto planeKey = "surface.plane";
    static constexpr std::array axisKeys{"surface.across", "surface.up"};
    enum Choice { BestPlane, TwoWeights };

    /// One pane's run, projected.
    struct Track {
        int pane = 0;
        ShownWeights shown;
        std::vector<Vec2> past;  ///< From the start to the present place.
        std::vector<Vec2> ahead; ///< From there on.
        std::optional<Vec2> before;
    };

    static Choice choiceOf(const Showing& showing);

    const Track& own() const { return tracks.back(); }

    /// Makes each of the tracks start at this place.
    void startAt(Vec2 place, Scene& scene) const;

    Slice plane;
    std::optional<std::array<int, 2>> axes; ///< The two weights, unless it is the best plane.
    double heldShare = 1;                   ///< Of the paths' variance, by the best plane.
    Relief relief;                          ///< A network's E, or a perceptron's L.
    std::vector<Track> tracks;              ///< The scene's own comes last.
    bool cutShort = false;                  ///< Some run goes on beyond its track.
    std::optional<int> sampleSize;          ///< If E is that of a sample.
    bool finished = true;                   ///< If not, asking again gives a better one.
    bool takesClicks = false;               ///< Its picture says that a click starts the run.

    // Only for a perceptron.
    std::shared_ptr<const std::vector<Constraint>> constraints;
    Hull solutions;
};

/// Makes the section of a showing, and keeps what the next one may need.
class SectionMaker {
public:
    /// With `brief`, a call returns soon with what it has so far. Nothing after a stop request.
    std::optional<Section> make(const Showing& showing, const ShownWeights& own, bool brief,
                                const std::stop_token& stop);

private:
    /// Each run has a Problem of its own, which tells it from all others.
    using RunKey = std::pair<std::shared_ptr<const Problem>, int>;

    struct Ground {
        std::optional<ReliefSurvey> survey;
        std::optional<int> sampleSize;
        std::shared_ptr<const std::vector<Constraint>> constraints;
        Hull solutions;
    };

    static RunKey keyOf(const ShownWeights& shown) { return {shown.frame()->problem, shown.machine()}; }
    const WeightPath& pathOf(const Section::Track& track) const {
        return tracers_.at(keyOf(track.shown))->path();
    }

    void followPaths(Section& section, const GiveUp& giveUp);
    bool choosePlane(Section& section, const Showing& showing, const std::stop_token& stop);
    Square project(Section& section) const;
    void layGround(const Section& section, const Square& square);

    std::map<RunKey, std::shared_ptr<PathTracer>> tracers_;
    Kept<std::vector<std::pair<RunKey, Step>>, std::optional<PrincipalPlane>> bestPlane_;
    std::optional<std::tuple<RunKey, Slice, Square>> groundKey_;
    Ground ground_;
};

} // namespace halfplane
