#pragma once

#include "core/data/random.h"
#include "ui/practice/exercise.h"

#include <QCoreApplication>

#include <map>
#include <span>

namespace halfplane {

/// A number that the statement gives, to more digits than any answer needs.
Formula given(double value);
Formula given(std::span<const double> vector);
/// The same for each number in a formula.
Formula given(const Formula& formula);
/// A number that the student has worked out, and may have rounded.
Formula found(double value);

/// A symbol with a point's number for #1.
Formula ofPoint(QStringView source, int point);
/// +1 or −1.
Formula signedLabel(double y);

/// Whether three significant digits say all of it.
bool isFriendly(double value);

/// An exercise that is being written.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    /// symbol = rule = numbers = value
    struct Question {
        QString id;
        Formula prompt;
        Formula symbol;
        Formula rule;    ///< May be empty.
        Formula numbers; ///< Of given() and found() ones, from which the leeway follows. May be empty.
        double value = 0;
        std::vector<Slip> slips;
        /// Those that may well be harmless, as leaving out a clip that changes nothing is.
        std::vector<Slip> harmlessSlips;
        std::optional<Block> reason; ///< Stands before the worked line.
    };

    /// The statement describes the scene at `start`.
    Draft(const Scene& scene, Position start, Position end);

    /// Adds to the statement.
    void state(const Block& block) { exercise_.statement.front().blocks.push_back(block); }
    void say(const QString& text, std::initializer_list<Formula> arguments = {}) {
        state(Paragraph{words(text, arguments)});
    }
    /// Says so, if the numbers differ from those along the plot's axes.
    void mentionScaling();
    void name(int point) { exercise_.points.push_back(point); }

    /// How far rounding can have moved the value of a formula of given() and found() numbers.
    double leewayOf(const Formula& numbers) const;
    void ask(Question question);
    /// Slips and the answer count points from 0 here.
    void askForPoint(const QString& id, const Formula& prompt, const Formula& symbol, int point,
                     std::vector<Slip> slips, std::vector<Block> working);

    /// Whether rounding moves no answer far, and each slip has an answer of its own.
    bool marksSharply() const { return sharp_; }
    Exercise finished() &&;

    // Words that several kinds share.
    static QString tooManyInputs();
    static Formula afterUpdate(const Formula& symbol);
    static Slip withoutLabels(double value);
    static Slip withoutBias(double value);
    static Slip wrongSign(double value);
    static Slip withoutEta(double value);
    static Slip onlyTheChange(double value);

private:
    Exercise exercise_;
    std::map<std::size_t, Question> lines_; ///< By question. Fitting their digits is slow, so it comes last.
    std::map<double, double> doubts_;       ///< How far off an accepted answer may be, by its size.
    bool sharp_ = true;
};

/// Draws small numbers.
class Dice {
public:
    Dice(Seed seed, ExerciseKind kind) : random_(seed, static_cast<std::uint64_t>(kind)) {}

    int between(int low, int high) { return low + random_.below(high - low + 1); }
    double among(std::initializer_list<double> values) {
        return values.begin()[random_.below(static_cast<int>(values.size()))];
    }
    /// From `low` to `high`, of either sign.
    int sized(int low, int high);

    /// A point for each label, in any order and at different whole coordinates, and a model for them.
    Scene scene(const std::string& model, std::vector<int> labels, int low, int high);

private:
    Random random_;
};

/// These points, unscaled, and this kind of model.
Scene sceneFor(const std::string& model, const QList<Row>& points);

} // namespace halfplane
