#pragma once

#include "core/learner/learner_kind.h"
#include "ui/explain/card.h"
#include "ui/figures/chart/chart_spec.h"
#include "ui/figures/figure.h"
#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/models/option_grid.h"

#include <QVariant>

class QWidget;

namespace halfplane {

class Session;

/// The words and the place of one of a learner's options. Its kind, range and default come from core.
struct OptionText {
    enum class Place { Main, More, NoControl };

    std::string key;
    QString label; ///< "Penalty C". A choice in the Main place shows only its choices.
    QString help;  ///< One line, for the tooltip and --help.
    Place place = Place::More;
    QStringList choiceLabels; ///< Short, in the spec's order.
    double sliderMin = 0;     ///< The useful part of a number's range; if equal, it can only be typed.
    double sliderMax = 0;
    bool logarithmic = false;
    /// Whether it matters beside these (complete) options; null if always. Otherwise its control is hidden.
    std::function<bool(const OptionValues&)> applies;
    QString countLabel; ///< Gives a list of whole numbers a second control, under More, for its length.
    bool needsTwoInputs = false; ///< With any other number, its control is hidden.
    std::optional<Task> task;    ///< The only one in which it has a control.
    bool inTargetUnits = false;  ///< Its slider's range is in standard deviations of the target.
};

/// A switch, or with choices a list, kept in View::settings.
struct ViewControl {
    std::string key;
    QString label;
    QStringList choices;
    int initial = 0;
    bool remembered = false; ///< A preference, which outlasts the scene and the program.

    friend bool operator==(const ViewControl&, const ViewControl&) = default;
};

/// What is said above the plot.
struct Sentence {
    /// A button that makes the change which the sentence suggests.
    struct Remedy {
        QString label;
        std::function<void(Scene&)> apply;
    };

    /// What a candidate must bring about. For a fit, more right means less squared error.
    enum class Aim { MoreRight, SoundEnding, FairerToClasses };

    /// A change that might help. It becomes a remedy only once a trial has shown that it does; see advice.h.
    struct Candidate {
        Remedy remedy;
        QString cause;          ///< Said only if this one helps.
        std::optional<Aim> aim; ///< If not the sentence's.
    };

    QString text; ///< Plain text that fits two lines of about 80 characters.
    std::vector<Remedy> remedies;
    std::vector<Candidate> candidates;
    Aim aim = Aim::MoreRight;
};

/// A column of the points table, beside the coordinates, class and prediction that every model has.
struct PointColumn {
    QString title;
    QString help;
    /// A double, a QString or nothing, for an index into the user's points. It is cheap and owns what it
    /// reads.
    std::function<QVariant(int point)> value;
};

/// One of a model's own views: a tab beside "This step" and "Points", and a choice of `render --view`.
struct ModelView {
    QString id;
    QString title;
    std::function<FigureMaker()> figure;
    /// Null for a plain FigureWidget around the figure.
    std::function<QWidget*(Session&)> widget;
    bool headsStepPanel = false; ///< Its figure also stands above the cards of "This step".
    /// Whether it is offered for this frame, which may have no model. Its figure is asked for no other.
    std::function<bool(const Frame&)> applies = &Frame::namesClasses;
};

/// Panes that are worth seeing side by side.
struct ReadyComparison {
    std::string_view id; ///< For --compare.
    QString title;
    std::vector<ModelSetup> panes;
    bool byEpoch = false;
    std::optional<Task> task = Task::Classify; ///< The only one for which it is offered.

    /// Lays it over the user's own points.
    void applyTo(Scene& scene) const;
};

// The parts of a presenter have no state, and any thread may call them. Unless a function says otherwise, its
// frame has a model of the presenter's kind.

/// What the sidebar, the flags and the comparisons need in order to set a model up.
class OptionWords {
public:
    virtual ~OptionWords() = default;

    virtual QString title() const = 0;
    /// Every option, in the sidebar's order.
    virtual std::vector<OptionText> options() const = 0;
    /// Options that the window starts with and the command line does not.
    virtual OptionValues windowDefaults() const { return {}; }
    /// Drops options that a change to `changedKey` has made meaningless, such as weights of another shape.
    virtual void reconcile(ModelSetup& /*setup*/, const std::string& /*changedKey*/) const {}
    /// Formulas shown under the controls, for these complete options: the kernel, say.
    virtual std::vector<Formula> setupFormulas(const OptionValues& /*options*/, Task /*task*/,
                                               const View& /*view*/) const {
        return {};
    }
    virtual bool usesSeed() const { return true; }
    /// What the Test tab's accuracy map varies, if anything. The frame may have no model.
    virtual std::optional<OptionGrid> optionGrid(const Frame& /*frame*/) const { return {}; }
    virtual std::vector<ReadyComparison> comparisons() const = 0;
};

/// What is said of a run, in words and formulas.
class Explainer {
public:
    virtual ~Explainer() = default;

    /// Why the frame, which has no model, refused an option.
    virtual Sentence refusal(const Frame& frame) const = 0;
    virtual Sentence sentence(const Showing& showing) const = 0;
    /// The phases of an update. A frame is in phase size() − 1 − phasesLeft.
    virtual QStringList phases() const = 0;
    /// The step in formulas, whatever the view's level; card_choice.h gives what a view asks for.
    virtual std::vector<Card> cards(const Showing& showing) const = 0;
    /// The same step for a newcomer: its numbers, and no symbol.
    virtual std::vector<Card> inWords(const Showing& showing) const = 0;
    /// Where its rules come from, as far as cards() does not say.
    virtual std::vector<Card> derivation(const Showing& showing) const = 0;
    /// The training points that are right by the model's own rule.
    virtual int trainingRight(const Frame& frame) const { return frame.trainingRight; }
    /// Beside the count of right points: "13 support vectors".
    virtual QString summary(const Frame& frame) const = 0;
    /// "f(x)" or "ŷ".
    virtual QString outputSymbol() const = 0;
    virtual std::vector<PointColumn> pointColumns(const Showing& showing) const = 0;
    /// What heads a column of the trace in a worked solution's table; empty to leave the column out.
    virtual Formula iterationHeading(const QString& /*traceColumn*/) const { return {}; }
    /// Edits that show something about this model, offered under the plot. One that cannot be made now has no
    /// `apply`.
    virtual std::vector<Sentence::Remedy> experiments(const Showing& /*showing*/) const { return {}; }
    /// Whether the boundary rests on this point, so that removing it leaves the old boundary as a ghost.
    virtual bool restsOn(const Frame& /*frame*/, int /*point*/) const { return false; }
};

/// What is drawn of a run.
class Pictures {
public:
    virtual ~Pictures() = default;

    /// `glide` runs from 0 to 1 after a single step forward, and is 1 at rest. The overlay comes with its
    /// plane, the shown model as `shaded` and the usual boundary stroke; or for a fit of one input with
    /// nothing shaded but with residuals, and the model's own curve is added afterwards.
    virtual void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport,
                            const Theme& theme, double glide) const = 0;
    virtual bool glides() const { return false; }
    /// The user has dragged handles[moved], one of the overlay's, to where it now is.
    virtual void moveHandle(Scene& /*scene*/, const Showing& /*showing*/,
                            const std::vector<Vec2>& /*handles*/, int /*moved*/) const {}
    /// What Undo calls that, if it is not moving a starting line.
    virtual QString handleEdit(const Showing& /*showing*/, int /*moved*/) const { return {}; }
    /// The w of the machine on show, if the model is linear in its inputs; otherwise empty.
    virtual std::vector<double> normal(const Showing& /*showing*/) const { return {}; }
    virtual std::vector<ViewControl> viewControls(const Frame& /*frame*/) const { return {}; }
    virtual ChartSpec chart(const Frame& frame) const = 0;
    virtual std::vector<ModelView> views() const { return {}; }
};

/// All that the window knows of one model. Its numbers for other programs are its Report.
struct Presenter {
    const LearnerKind& kind;
    const OptionWords& words;
    const Explainer& explainer;
    const Pictures& pictures;
};

} // namespace halfplane
