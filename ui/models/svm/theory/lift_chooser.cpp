#include "ui/models/svm/theory/lift_chooser.h"

#include "core/theory/sample.h"
#include "ui/explain/long_sum.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostSolved = 2000;
constexpr int mostLandmarks = 240;

ExplicitMap mapFor(LiftChoice choice, double gamma) {
    if (choice == LiftChoice::Paraboloid) {
        return paraboloidMap();
    }
    return choice == LiftChoice::Square ? squareMap(gamma) : turnedSquareMap(gamma);
}

std::array<Formula, 3> namesFor(LiftChoice choice, double gamma) {
    if (choice == LiftChoice::Paraboloid) {
        return {tex(u"x_1"), tex(u"x_2"), tex(u"x_1^2 + x_2^2")};
    }
    if (choice == LiftChoice::Square && gamma == 1) {
        return {tex(u"x_1^2"), tex(u"\\sqrt{2}\\,x_1 x_2"), tex(u"x_2^2")};
    }
    return {tex(u"\\varphi_1"), tex(u"\\varphi_2"), tex(u"\\varphi_3")};
}

/// The map in full, where the axes' names are too short for it.
QString definitionOf(LiftChoice choice, double gamma) {
    const QString factor = gamma == 1 ? "" : "γ ";
    if (choice == LiftChoice::TurnedSquare) {
        return "φ = " + factor + "(x₁² − x₂², 2x₁x₂, x₁² + x₂²)/√2.";
    }
    return gamma == 1 ? QString() : "φ = γ (x₁², √2 x₁x₂, x₂²).";
}

int pointsRight(const Machine& machine) {
    int right = 0;
    for (int i = 0; i < machine.problem().size(); ++i) {
        right += (machine.output(i) >= 0) == (machine.problem().y[i] > 0) ? 1 : 0;
    }
    return right;
}

QString separateCaption(const Machine& machine, bool sampled) {
    if (machine.status() == Status::NotSeparable) {
        return LiftChooser::tr(
            "This is not your kernel's feature space, and no plane separates the classes in it.");
    }
    const QString score = sampled ? LiftChooser::tr("It gets %L1 of a sample of %L2 right.")
                                  : LiftChooser::tr("It gets %L1 of %L2 right.");
    return sentences(
        {LiftChooser::tr("Not your kernel's feature space: the plane is a separate linear SVM."),
         score.arg(pointsRight(machine)).arg(machine.problem().size()),
         machine.status() == Status::Converged ? QString() : LiftChooser::tr("It did not converge.")});
}

} // namespace

std::array<Formula, 2> axisSymbols(const Plane& plane, const Dataset& data) {
    if (plane.kind == PlaneChoice::Kind::Principal) {
        return {words(LiftChooser::tr("component 1")), words(LiftChooser::tr("component 2"))};
    }
    if (plane.kind == PlaneChoice::Kind::Normal) {
        return {words(LiftChooser::tr("along w")), words(LiftChooser::tr("across w"))};
    }
    const auto [across, up] = data.axisInputs;
    return {inputSymbol(across), up == Slice::noInput ? Formula() : inputSymbol(up)};
}

std::optional<ChosenLift> LiftChooser::choose(LiftChoice choice, const ShownMachine& shown,
                                              const Plane& plane, const std::stop_token& stop) {
    const Machine& machine = shown.machine();
    if (choice == LiftChoice::Components) {
        return byComponents(shown, plane.slice, stop);
    }
    if (choice == LiftChoice::Height) {
        const auto [across, up] = axisSymbols(plane, shown.frame.scene.data);
        return ChosenLift{
            Lift::byHeight(machine, plane.slice),
            machine,
            {across, up, tex(u"f(\\mathbf{x})")},
            sentences({tr("The height is f(x), not a coordinate of φ. The boundary is where it crosses 0, "
                          "and the dashed margins are at ±1."),
                       plane.showsTrueDistances() ? QString()
                                                  : tr("The net is f on the plot's slice; each point stands "
                                                       "at its own f, off the net.")})};
    }
    if (choice == LiftChoice::Paraboloid || !isSquareKernel(shown.kernel())) {
        return bySeparateMachine(choice, shown, stop);
    }
    const double gamma = shown.kernel().gamma;
    const QString verdict =
        machine.norm().value_or(0) > 0
            ? tr("Here your machine is a plane, with dashed margins. Both maps give one boundary.")
            : tr("W = 0, so your machine has no plane at this step.");
    return ChosenLift{Lift::byMap(mapFor(choice, gamma), machine), machine, namesFor(choice, gamma),
                      sentences({definitionOf(choice, gamma), verdict})};
}

std::optional<ChosenLift> LiftChooser::byComponents(const ShownMachine& shown, const Slice& slice,
                                                    const std::stop_token& stop) {
    const MachineProblem& problem = shown.problem();
    const auto& components = components_.get(shown.problemKey(), stop, [&] {
        return PrincipalComponents::of(problem.kernel,
                                       problem.training->picked(thinned(problem, mostLandmarks).samples));
    });
    if (!components) {
        return std::nullopt;
    }
    const QString share = numberText(100 * components->varianceShare);
    const QString caption =
        sentences({isInnerProduct(problem.kernel)
                       ? tr("A projection of feature space onto three principal components, which hold %1% "
                            "of the variance. The plane is not drawn.")
                             .arg(share)
                       : tr("This kernel may have no real φ. A projection onto three principal components, "
                            "with %1% of the positive eigenvalues' sum.")
                             .arg(share),
                   problem.size() > mostLandmarks ? tr("They come from a sample of %L1.").arg(mostLandmarks)
                                                  : QString()});
    return ChosenLift{Lift::byComponents(*components, slice),
                      shown.machine(),
                      {words(tr("first")), words(tr("second")), words(tr("third"))},
                      caption,
                      components->coordinates};
}

std::optional<ChosenLift> LiftChooser::bySeparateMachine(LiftChoice choice, const ShownMachine& shown,
                                                         const std::stop_token& stop) {
    const MachineProblem& problem = shown.problem();
    const ExplicitMap phi = mapFor(choice, 1);
    const auto& machine = separate_.get({shown.problemKey(), choice}, stop, [&] {
        return solveLinear(thinned(problem, mostSolved), phi, [&] { return stop.stop_requested(); });
    });
    if (!machine) {
        return std::nullopt;
    }
    return ChosenLift{
        Lift::byMap(phi, *machine), *machine, namesFor(choice, 1),
        sentences({definitionOf(choice, 1), separateCaption(*machine, problem.size() > mostSolved)})};
}

} // namespace halfplane
