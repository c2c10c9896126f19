#include "ui/practice/kinds.h"
#include "ui/practice/solved_machine.h"

#include <cmath>
#include <numbers>

namespace halfplane {
namespace {

constexpr int newPoint = 2;

/// A whole kernel machine by hand: a positive point, a negative one, and a new one to be classified.
class KernelExercise {
    Q_DECLARE_TR_FUNCTIONS(KernelExercise)

public:
    explicit KernelExercise(const SolvedMachine& solved)
        : solved_(solved), kernel_(solved.machine().problem().kernel),
          draft_(solved.draft(
              tr("Train a hard-margin SVM with a kernel on two points, and apply it to a third."))) {}

    Draft write() && {
        draft_.name(newPoint);
        if (kernel_.isRadial()) {
            draft_.state(tex(u"K(\\mathbf{x}, \\mathbf{z}) = \\exp(-\\frac{\\|\\mathbf{x} - "
                             u"\\mathbf{z}\\|^2}{2 \\sigma^2}), "
                             u"\\quad \\sigma = #1",
                             {given(sigma())}));
        } else {
            draft_.state(tex(u"K(\\mathbf{x}, \\mathbf{z}) = (\\mathbf{x}^\\top \\mathbf{z} + #1)^2",
                             {given(kernel_.coef0)}));
        }
        draft_.say(tr("The new point is %1. %2 stands for %3."),
                   {tex(u"\\mathbf{x}_3 = #1", {tuple(solved_.x(newPoint))}), tex(u"K_{mn}"),
                    tex(u"K(\\mathbf{x}_m, \\mathbf{x}_n)")});
        if (!kernel_.isRadial()) {
            askFeature();
            askKernel(0, 0);
            askKernel(1, 1);
        }
        askKernel(0, 1);
        askDistance();
        askAlpha();
        if (!kernel_.isRadial()) {
            draft_.ask(solved_.biasQuestion(
                0, tex(u"\\alpha (K_{11} - K_{12})"),
                tex(u"#1 \\cdot (#2 - #3)", {found(alpha()), found(k(0, 0)), found(k(0, 1))})));
        }
        askKernel(0, newPoint);
        askKernel(1, newPoint);
        askOutput();
        return std::move(draft_);
    }

private:
    double k(int m, int n) const { return kernel_(solved_.x(m), solved_.x(n)); }
    double sigma() const { return 1 / std::sqrt(2 * kernel_.gamma); }
    double alpha() const { return solved_.alpha(0); }
    double squaredDistance() const { return k(0, 0) + k(1, 1) - 2 * k(0, 1); }

    void askFeature() {
        const Vec2 x = solved_.x(0);
        const double product = x.x * x.y;
        draft_.ask(
            {.id = "feature",
             .prompt = words(tr("Multiplied out, the kernel is %1, and one coordinate of %2 is %3 with %4. "
                                "Find that coordinate at %5."),
                             {tex(u"\\varphi(\\mathbf{x})^\\top \\varphi(\\mathbf{z})"), tex(u"\\varphi"),
                              tex(u"a \\, x_1 x_2"), tex(u"a > 0"), ofPoint(u"\\mathbf{x}_{#1}", 0)}),
             .symbol = words(tr("coordinate")),
             .rule = tex(u"\\sqrt{2} \\, x_{11} x_{12}"),
             .numbers = tex(u"\\sqrt{2} \\cdot #1 \\cdot #2", {given(x.x), given(x.y)}),
             .value = Monomial{1, 1, std::numbers::sqrt2}(x),
             .slips = {{2 * product,
                        tr("The kernel's factor 2 is shared between the two points: each takes its root."),
                        "no-root"},
                       {product,
                        tr("Multiplied out, the kernel has this term twice, so a factor is missing."),
                        "no-factor"}},
             .reason = Paragraph{
                 words(tr("Multiplied out, the kernel has the term %1."),
                       {tex(u"2 x_1 x_2 z_1 z_2 = (\\sqrt{2} \\, x_1 x_2)(\\sqrt{2} \\, z_1 z_2)")})}});
    }

    void askKernel(int m, int n) {
        const Vec2 x = solved_.x(m);
        const Vec2 z = solved_.x(n);
        Draft::Question question{
            .id = QString("K%1%2").arg(m + 1).arg(n + 1),
            .prompt = m == n
                          ? words(tr("Find the kernel of %1 with itself."), {ofPoint(u"\\mathbf{x}_{#1}", m)})
                          : words(tr("Find the kernel of %1 and %2."),
                                  {ofPoint(u"\\mathbf{x}_{#1}", m), ofPoint(u"\\mathbf{x}_{#1}", n)}),
            .symbol = tex(u"K_{#1#2}", {integer(m + 1), integer(n + 1)}),
            .value = k(m, n)};
        if (kernel_.isRadial()) {
            const double gamma = kernel_.gamma;
            const double squared = dot(x - z, x - z);
            question.numbers = tex(u"\\exp(-\\frac{(#1 - #2)^2 + (#3 - #4)^2}{2 \\cdot #5^2})",
                                   {given(x.x), given(z.x), given(x.y), given(z.y), given(sigma())});
            question.slips = {
                {std::exp(-gamma * std::sqrt(squared)), tr("The distance is not squared."), "no-square"},
                {std::exp(-2 * gamma * squared), tr("The 2 in 2σ² is missing."), "no-two"},
                {std::exp(gamma * squared), tr("The minus sign in the exponent is missing."),
                 "exponent-sign"}};
            question.harmlessSlips = {
                {std::exp(-gamma * sigma() * squared), tr("σ is not squared."), "sigma"}};
        } else {
            const double product = dot(x, z);
            const double c = kernel_.coef0;
            question.numbers =
                tex(u"(#1)^2", {sumOf({tex(u"#1 \\cdot #2", {given(x.x), given(z.x)}),
                                       tex(u"#1 \\cdot #2", {given(x.y), given(z.y)}), given(c)})});
            question.slips = {
                {product + c, tr("The bracket is not squared."), "no-square"},
                {product * product, tr("The constant in the bracket is missing."), "no-constant"}};
            question.harmlessSlips = {{product * product + c,
                                       tr("The constant is added before squaring, not after."),
                                       "constant-outside"}};
        }
        draft_.ask(std::move(question));
    }

    void askDistance() {
        const Vec2 gap = solved_.x(0) - solved_.x(1);
        const double squared = squaredDistance();
        draft_.ask(
            {.id = "distance",
             .prompt =
                 words(tr("Find the squared distance between the two training points in feature space.")),
             .symbol = tex(u"d^2"),
             .rule = tex(u"K_{11} + K_{22} - 2 K_{12}"),
             .numbers = tex(u"#1 + #2 - 2 \\cdot #3", {found(k(0, 0)), found(k(1, 1)), found(k(0, 1))}),
             .value = squared,
             .slips = {{squared + k(0, 1), tr("The factor 2 before the pair's kernel is missing."), "no-two"},
                       {dot(gap, gap),
                        tr("That is in the plane. In feature space, each inner product is a kernel."),
                        "in-plane"},
                       {std::sqrt(squared), tr("That is the distance, not its square."), "no-square"}}});
    }

    void askAlpha() {
        draft_.ask(
            {.id = "alpha",
             .prompt = words(tr("The two multipliers are equal. Find them.")),
             .symbol = tex(u"\\alpha"),
             .rule = tex(u"\\frac{2}{d^2}"),
             .numbers = tex(u"\\frac{2}{#1}", {found(squaredDistance())}),
             .value = alpha(),
             .slips = {{alpha() / 2, tr("Both multipliers count in Σ α, which is therefore 2α."), "no-two"},
                       {2 / std::sqrt(squaredDistance()), tr("That is ‖w‖ = 2/d. The multipliers need d²."),
                        "no-square"}},
             .reason = Paragraph{words(tr("The dual is %1, and its derivative must vanish."),
                                       {tex(u"Q = 2 \\alpha - \\tfrac12 d^2 \\alpha^2")})}});
    }

    void askOutput() {
        const double b = solved_.bias();
        const double value = solved_.frame().outputs[newPoint];
        Draft::Question question{
            .id = "f",
            .prompt = words(tr("Find the machine's output at the new point.")),
            .symbol = tex(u"f(\\mathbf{x}_3)"),
            .rule = tex(u"\\alpha (K_{13} - K_{23}) + b"),
            .numbers = sumOf(
                {tex(u"#1 \\cdot (#2 - #3)", {found(alpha()), found(k(0, newPoint)), found(k(1, newPoint))}),
                 found(b)}),
            .value = value,
            .slips = {Draft::withoutLabels(alpha() * (k(0, newPoint) + k(1, newPoint)) + b),
                      {(value - b) / alpha() + b, tr("The multipliers are missing from the sum."),
                       "no-alpha"}},
            .harmlessSlips = {Draft::withoutBias(value - b)}};
        if (kernel_.isRadial()) {
            question.reason = Paragraph{
                words(tr("Since %1, symmetry gives %2."), {tex(u"K_{11} = K_{22}"), tex(u"b = 0")})};
        }
        draft_.ask(std::move(question));
    }

    const SolvedMachine& solved_;
    Kernel kernel_;
    Draft draft_;
};

} // namespace

std::optional<Draft> drawKernel(Dice& dice, bool gaussian) {
    QList<Row> points = dice.scene("svm", {0, 0, 0}, gaussian ? 0 : -2, gaussian ? 3 : 2).data.points;
    if (!gaussian && points[1].values == Values()) { // with a point at the origin the boundary is straight
        return std::nullopt;
    }
    points[0].label = 1;
    points[newPoint].inTestFile = true;
    const double parameter = dice.among({1, 2});
    const auto solve = [&] {
        Scene scene = sceneFor("svm", points);
        scene.model.set("kernel", gaussian ? "gauss" : "poly");
        scene.model.set(gaussian ? "sigma" : "coef0", parameter);
        if (!gaussian) {
            scene.model.set("gamma", 1.0);
            scene.model.set("degree", 2.0);
        }
        return SolvedMachine::of(scene);
    };
    std::optional<SolvedMachine> solved = solve();
    if (!solved || std::abs(solved->frame().outputs[newPoint]) < 0.1) {
        return std::nullopt;
    }
    points[newPoint].label = solved->frame().predicted[newPoint]; // lest the plot call it a mistake
    solved = solve();
    return solved ? std::optional(KernelExercise(*solved).write()) : std::nullopt;
}

} // namespace halfplane
