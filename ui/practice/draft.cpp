#include "ui/practice/draft.h"

#include "ui/explain/evaluate.h"
#include "ui/explain/formula_node.h"
#include "ui/explain/long_sum.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

constexpr int givenDigits = 6;
constexpr int answerDigits = 3;

double denoised(double value) {
    return std::abs(value) < 1e-12 ? 0 : value;
}

double rounded(double value, int digits) {
    return WrittenNumber(value, digits).value();
}

/// Adds a slip, unless it could pass for the answer, and says whether it stands apart from the other slips
/// too.
bool admit(Expected& answer, Slip slip) {
    slip.value = denoised(slip.value);
    const auto apart = [&](double value, double tolerance) {
        return std::abs(slip.value - value) > 1.5 * (tolerance + answer.toleranceOf(slip));
    };
    if (!std::isfinite(slip.value) || !apart(answer.value, answer.tolerance())) {
        return false;
    }
    const bool alone = std::ranges::all_of(
        answer.slips, [&](const Slip& other) { return apart(other.value, answer.toleranceOf(other)); });
    answer.slips.push_back(std::move(slip));
    return alone;
}

} // namespace

Formula given(double value) {
    return number(denoised(value), givenDigits);
}

Formula given(std::span<const double> vector) {
    std::vector<Formula> parts(vector.size());
    std::ranges::transform(vector, parts.begin(), [](double value) { return given(value); });
    return parts.size() == 1 ? parts.front() : tuple(parts);
}

Formula given(const Formula& formula) {
    return rewritten(formula, [](FormulaNode& node) { node.digits = node.digits > 0 ? givenDigits : 0; });
}

Formula found(double value) {
    return number(denoised(value), answerDigits);
}

Formula ofPoint(QStringView source, int point) {
    return tex(source, {integer(point + 1)}).about(Subject::point(point));
}

Formula signedLabel(double y) {
    return y > 0 ? tex(u"+1") : integer(-1);
}

bool isFriendly(double value) {
    return std::abs(rounded(value, answerDigits) - value) < 1e-9;
}

Draft::Draft(const Scene& scene, Position start, Position end)
    : exercise_{.statement = {Card{.title = tr("Given")}}, .scene = scene, .start = start, .end = end} {}

void Draft::mentionScaling() {
    if (exercise_.scene.calibration.standardised) {
        say(tr("The inputs are standardised, as the model sees them."));
    }
}

/// Each number is moved in turn by as much as rounding may have moved it, and the effects are added up.
double Draft::leewayOf(const Formula& numbers) const {
    std::map<double, double> doubts;
    forEachNumber(numbers, [&](const FormulaNode& node) {
        const double size = std::abs(node.value);
        if (node.digits == 0 || !std::isfinite(size)) {
            return;
        }
        const auto carried = node.digits == answerDigits ? doubts_.find(size) : doubts_.end();
        const double doubt =
            carried != doubts_.end() ? carried->second : std::abs(rounded(size, node.digits) - size);
        if (doubt > 1e-12 * size) {
            doubts[size] = std::max(doubts[size], doubt);
        }
    });
    const auto valueWith = [&](double size, double shift) {
        const std::optional<Quantities> value = evaluate(numbers, [=](const FormulaNode& node) {
            const bool moves = node.digits > 0 && std::abs(node.value) == size;
            return moves ? std::copysign(size + shift, node.value) : node.value;
        });
        return value.value().front().value;
    };
    double leeway = 0;
    const double exact = doubts.empty() ? 0 : valueWith(0, 0);
    for (const auto& [size, doubt] : doubts) {
        leeway +=
            std::max(std::abs(valueWith(size, doubt) - exact), std::abs(valueWith(size, -doubt) - exact));
    }
    return 1.1 * leeway; // moved together, they can do a little more
}

void Draft::ask(Question question) {
    question.value = denoised(question.value);
    Expected answer{.value = question.value, .digits = answerDigits, .leeway = leewayOf(question.numbers)};
    for (const Slip& slip : question.slips) {
        sharp_ = admit(answer, slip) && sharp_;
    }
    for (const Slip& slip : question.harmlessSlips) {
        admit(answer, slip);
    }
    sharp_ = sharp_ && answer.leeway <= 0.02 * std::abs(answer.value);

    const double size = std::abs(answer.value);
    doubts_[size] =
        std::max({doubts_[size], answer.leeway, rounded(size + answer.leeway, answerDigits) - size,
                  size - rounded(size - answer.leeway, answerDigits)});
    exercise_.questions.push_back({question.id, question.prompt, question.symbol, std::move(answer)});
    lines_.emplace(exercise_.questions.size() - 1, std::move(question));
}

void Draft::askForPoint(const QString& id, const Formula& prompt, const Formula& symbol, int point,
                        std::vector<Slip> slips, std::vector<Block> working) {
    for (Slip& slip : slips) {
        ++slip.value;
    }
    exercise_.questions.push_back({.id = id,
                                   .prompt = prompt,
                                   .symbol = symbol,
                                   .answer = {point + 1.0, std::move(slips)},
                                   .pointCount = static_cast<int>(exercise_.scene.data.points.size()),
                                   .working = std::move(working),
                                   .reveals = {point}});
}

Exercise Draft::finished() && {
    for (const auto& [index, line] : lines_) {
        std::vector<Block>& working = exercise_.questions[index].working;
        if (line.reason) {
            working.push_back(*line.reason);
        }
        working.emplace_back(Equation(joined({line.symbol, line.rule}, tex(u"=")), line.numbers, line.value));
    }
    return std::move(exercise_);
}

QString Draft::tooManyInputs() {
    return tr("A step with more than %1 inputs is too long to work by hand.").arg(mostInputsInFull);
}

Formula Draft::afterUpdate(const Formula& symbol) {
    return words(tr("Find %1 after the update."), {symbol});
}

Slip Draft::withoutLabels(double value) {
    return {value, tr("The labels are missing from the sum: each term has its point's y."), "no-labels"};
}

Slip Draft::withoutBias(double value) {
    return {value, tr("The bias b is missing."), "no-bias"};
}

Slip Draft::wrongSign(double value) {
    return {value, tr("The change has the wrong sign, so it would make the error larger."), "wrong-sign"};
}

Slip Draft::withoutEta(double value) {
    return {value, tr("The learning rate η is missing."), "no-eta"};
}

Slip Draft::onlyTheChange(double value) {
    return {value, tr("That is only the change. Add it to the old value."), "only-change"};
}

int Dice::sized(int low, int high) {
    const int size = between(low, high);
    return between(0, 1) == 0 ? size : -size;
}

Scene Dice::scene(const std::string& model, std::vector<int> labels, int low, int high) {
    random_.shuffle(std::span(labels));
    std::set<std::pair<int, int>> taken;
    QList<Row> points;
    while (points.size() < std::ssize(labels)) {
        const int x = between(low, high);
        const int y = between(low, high);
        if (taken.emplace(x, y).second) {
            points.push_back({Values(x, y), labels[points.size()]});
        }
    }
    return sceneFor(model, points);
}

Scene sceneFor(const std::string& model, const QList<Row>& points) {
    Scene scene{.scaleMode = ScaleMode::None};
    Dataset data{.points = points};
    if (model != "bp") {
        data.classNames = QStringList{"−1", "+1"};
    }
    scene.load({}, std::move(data));
    scene.model.kind = model;
    return scene;
}

} // namespace halfplane
