#include "ui/models/svm/form_sentences.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/advice.h"

namespace halfplane {

QString FormSentences::start(const MachineProblem& problem) {
    if (problem.is(Formulation::Regression)) {
        return tr("Each point has two multipliers, for above and below the tube. All start at 0, so f is "
                  "flat. Each step will move two of them.");
    }
    return problem.is(Formulation::Nu)
               ? tr("The first points of each class start with all of Σ α = ν m. Each step will move some of "
                    "it between two points of one class.")
               : tr("Labels are ignored. The first points start with all of Σ α = ν m, and each step will "
                    "move some of it from one point to another.");
}

Sentence FormSentences::tube(const SvmFocus& focus) {
    const Frame& frame = focus.frame;
    const Machine& machine = focus.machine();
    const QString epsilon = numberText(std::get<double>(frame.options.at("epsilon")));
    int outside = 0;
    for (int i = 0; i < focus.problem().size(); ++i) {
        outside += machine.slack(i) > focus.problem().tolerance ? 1 : 0;
    }
    Sentence sentence;
    const bool flat = focus.model.supportVectorCount() == 0;
    if (flat) {
        sentence.text =
            tr("A level tube of ε = %1 holds every point, so f is flat and needs no support vector.")
                .arg(epsilon);
    } else {
        sentence.text = tr("%L1 support vectors hold a tube of ε = %2. Points outside it: %L3.")
                            .arg(focus.model.supportVectorCount())
                            .arg(epsilon)
                            .arg(outside);
    }
    // A supple enough curve passes through any handful of points, so a better R² there would be no advice.
    constexpr int handful = 20;
    if (frame.trainingFit.rSquared.value_or(1) < 0.8 && (flat || focus.problem().pointCount() > handful)) {
        if (2 * focus.model.supportVectorCount() < focus.problem().pointCount()) {
            suggestScaling(sentence, frame, tr("Narrow the tube"), "epsilon", 0.2);
        }
        suggestStandardising(sentence, frame.scene);
        suggestGaussian(sentence, focus.model.kernel());
        suggestScaling(sentence, frame, tr("Raise C"), "C", 10);
        // Beyond its default, a larger γ fits the training points better mostly by learning their noise.
        if (focus.model.kernel().isRadial() && focus.model.kernel().gamma < frame.problem->derivedGamma / 4) {
            suggestScaling(sentence, frame, tr("Raise γ"), "gamma", 5);
        }
    }
    return sentence;
}

Sentence FormSentences::outliers(const SvmFocus& focus) {
    const Frame& frame = focus.frame;
    const std::vector<int>& points = frame.problem->training.points;
    const auto outside = std::ranges::count_if(points, [&](int point) { return !frame.isInside(point); });
    Sentence sentence{tr("Training outliers: %L1. Support vectors: %L2. ν times the number of training "
                         "points, %3, lies between the two.")
                          .arg(outside)
                          .arg(focus.model.supportVectorCount())
                          .arg(numberText(focus.problem().nu * focus.problem().size(), 4))};
    if (!focus.model.kernel().isRadial()) {
        sentence.text = sentences(
            {sentence.text, tr("This kernel parts the points from the origin, and need not enclose them.")});
        sentence.remedies = {settingOption(tr("Use a Gaussian kernel"), "kernel", std::string("gauss"))};
    }
    return sentence;
}

Sentence FormSentences::noMargin(const Frame& frame, const Machine& machine) {
    const double nu = machine.problem().nu;
    const double largest = largestNu(*frame.problem);
    Sentence sentence{tr("With ν = %1 the margin ρ is not above 0: under this kernel, more points would have "
                         "to be margin errors.")
                          .arg(numberText(nu))};
    if (nu < 0.9 * largest) {
        const double raised = std::floor(1000 * std::lerp(nu, largest, 0.75)) / 1000;
        sentence.candidates = {{settingOption(tr("Raise ν"), "nu", raised > nu ? raised : largest)}};
    }
    suggestGaussian(sentence, machine.problem().kernel);
    return sentence;
}

Sentence FormSentences::nuTooLarge(const Frame& frame) {
    // Rounded down, so that the number which is named can be used.
    const double largest = largestNu(*frame.problem);
    const double unit = std::pow(10, 2 - std::floor(std::log10(largest)));
    return {tr("ν can be at most %1 here: each class must carry half of Σ α = ν m with α ≤ 1, and the "
               "smallest has too few points.")
                .arg(numberText(std::floor(largest * unit) / unit)),
            {{tr("Use the default ν"), [](Scene& scene) { scene.model.unset("nu"); }}}};
}

void suggestGaussian(Sentence& sentence, const Kernel& kernel) {
    if (kernel.type != KernelType::Gaussian) {
        sentence.candidates.push_back(
            {settingOption(FormSentences::tr("Use a Gaussian kernel"), "kernel", std::string("gauss"))});
    }
}

} // namespace halfplane
