#include "ui/practice/solved_machine.h"

#include <cmath>

namespace halfplane {
namespace {

double withoutRounding(double value) {
    const double neat = std::round(value * 1e6) / 1e6;
    return std::abs(neat - value) < 1e-10 ? neat : value;
}

} // namespace

std::optional<SolvedMachine> SolvedMachine::of(Scene scene) {
    scene.model.set("hard-margin", true);
    scene.model.set("tol", 1e-12);
    FramePtr frame = frameAt(scene);
    return frame->status == Status::Converged ? std::optional(SolvedMachine(std::move(frame))) : std::nullopt;
}

Vec2 SolvedMachine::x(int point) const {
    const Values& values = frame_->scene.data.points[point].values;
    return {values[0], values[1]};
}

double SolvedMachine::alpha(int point) const {
    return withoutRounding(machine().alpha()[point]);
}

double SolvedMachine::bias() const {
    return withoutRounding(machine().bias());
}

Vec2 SolvedMachine::w() const {
    const std::vector<double> weights = machine().w().value_or(std::vector<double>(2));
    return {withoutRounding(weights[0]), withoutRounding(weights[1])};
}

Draft SolvedMachine::draft(const QString& task) const {
    Draft draft(frame_->scene, {0}, {Position::end});
    draft.say(task);
    CardTable table{{tex(u"n"), tex(u"\\mathbf{x}_n"), tex(u"y_n")}};
    for (int point = 0; point < size(); ++point) {
        draft.name(point);
        table.rows.push_back({ofPoint(u"#1", point), tuple(x(point)), signedLabel(y(point))});
    }
    draft.state(table);
    return draft;
}

Draft::Question SolvedMachine::biasQuestion(int point, const Formula& sumRule,
                                            const Formula& sumNumbers) const {
    const QString onBoundary =
        tr("That puts a support vector on the boundary. It lies on a margin, where f is its label.");
    return {
        .id = "b",
        .prompt = words(tr("Find the bias.")),
        .symbol = tex(u"b"),
        .rule = tex(u"#1 - #2", {ofPoint(u"y_{#1}", point), sumRule}),
        .numbers = tex(u"#1 - (#2)", {integer(y(point)), sumNumbers}),
        .value = bias(),
        .slips = {{-bias(), tr("The sign is wrong: b is a support vector's label less the rest of f there."),
                   "wrong-sign"}},
        .harmlessSlips = {{bias() - 1, onBoundary, "on-boundary"}, {bias() + 1, onBoundary, "on-boundary"}}};
}

Draft::Question SolvedMachine::biasQuestion(int point) const {
    return biasQuestion(point, ofPoint(u"\\mathbf{w}^\\top \\mathbf{x}_{#1}", point),
                        sumOf({tex(u"#1 \\cdot #2", {found(w().x), given(x(point).x)}),
                               tex(u"#1 \\cdot #2", {found(w().y), given(x(point).y)})}));
}

} // namespace halfplane
