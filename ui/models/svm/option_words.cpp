#include "ui/models/comparisons.h"
#include "ui/models/svm/notation.h"
#include "ui/models/svm/presenter.h"

namespace halfplane {
namespace {

using Applies = std::function<bool(const OptionValues&)>;

bool isSoft(const OptionValues& values) {
    return !SvmOptions::table().read(values).hardMargin;
}

Applies withKernels(const std::vector<KernelType>& kernels) {
    return [kernels](const OptionValues& values) {
        return std::ranges::count(kernels, SvmOptions::table().read(values).kernel) > 0;
    };
}

class SvmWords : public OptionWords {
    Q_DECLARE_TR_FUNCTIONS(SvmWords)

public:
    QString title() const override { return tr("SVM"); }

    std::vector<OptionText> options() const override {
        using Place = OptionText::Place;
        using enum KernelType;
        return {
            {.key = "kernel",
             .label = tr("Kernel"),
             .help = tr("The inner product that the machine uses, which decides how the boundary can bend."),
             .place = Place::Main,
             .choiceLabels = {tr("Linear"), tr("Poly"), tr("Gauss"), tr("Sigmoid")}},
            {.key = "C",
             .label = tr("Penalty C"),
             .help = tr(
                 "The price of slack: a small C buys a wide margin with mistakes, a large C fits closely."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 10'000,
             .logarithmic = true,
             .applies = isSoft},
            {.key = "gamma",
             .label = tr("Sharpness γ"),
             .help =
                 tr("How quickly the kernel changes from place to place; by default it follows the spread of "
                    "the points."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 100,
             .logarithmic = true,
             .applies = withKernels({Polynomial, Gaussian, Sigmoid})},
            {.key = "degree",
             .label = tr("Degree q"),
             .help = tr("The degree of the polynomial kernel."),
             .place = Place::Main,
             .sliderMin = 1,
             .sliderMax = maxDegree,
             .applies = withKernels({Polynomial})},
            {.key = "hard-margin",
             .label = tr("Hard margin"),
             .help = tr("Allow no point inside the margin: C = ∞."),
             .place = Place::Main},
            {.key = "coef0",
             .label = tr("Offset c"),
             .help = tr("The constant in the kernel; by default 1 for a polynomial and −2 for a sigmoid."),
             .sliderMin = -3,
             .sliderMax = 3,
             .applies = withKernels({Polynomial, Sigmoid})},
            {.key = "class-weight",
             .label = tr("Class weights"),
             .help = tr("Balanced gives each class its own C, so that every class counts the same, however "
                        "few its points."),
             .choiceLabels = {tr("None"), tr("Balanced")},
             .applies = isSoft},
            {.key = "tol",
             .label = tr("Tolerance"),
             .help = tr("Stop when no pair of points breaks the KKT conditions by this much."),
             .sliderMin = 1e-6,
             .sliderMax = 0.1,
             .logarithmic = true},
            {.key = "max-steps",
             .label = tr("Most updates"),
             .help = tr("The cap on updates; by default it grows with the number of points.")}};
    }

    std::vector<Formula> setupFormulas(const OptionValues& options, Task /*task*/,
                                       const View& /*view*/) const override {
        const Kernel kernel = SvmOptions::table().read(options).kernelFunction();
        std::vector formulas{tex(u"K(\\mathbf{x}, \\mathbf{z}) = #1",
                                 {kernelSymbols(kernel.type, tex(u"\\mathbf{x}"), tex(u"\\mathbf{z}"))})};
        if (kernel.type == KernelType::Gaussian) {
            formulas.push_back(tex(u"\\gamma = 1/(2 \\sigma^2), \\; \\sigma = #1",
                                   {number(1 / std::sqrt(2 * kernel.gamma))}));
        }
        return formulas;
    }

    bool usesSeed() const override { return false; }
    double watchableSpeed(const OptionValues& /*options*/) const override { return 4; }

    std::optional<OptionGrid> optionGrid(const Frame& frame) const override {
        OptionGrid grid{.across = OptionGrid::Axis::ofHalfDecades(*svmKind().option("C"), "C", 0.03, 10),
                        .fixed = {{"hard-margin", false}}};
        const KernelType kernel = SvmOptions::table().read(frame.options).kernel;
        if (kernel != KernelType::Linear) {
            // Far above its default, γ saturates a sigmoid and keeps a polynomial from converging.
            const bool gaussian = kernel == KernelType::Gaussian;
            const double usual = kernel == KernelType::Sigmoid ? frame.problem->derivedSigmoidGamma
                                                               : frame.problem->derivedGamma;
            const double first = usual / (gaussian ? 100 : 1000);
            grid.up =
                OptionGrid::Axis::ofHalfDecades(*svmKind().option("gamma"), "γ", first, gaussian ? 10 : 8);
        }
        return grid;
    }

    std::vector<ReadyComparison> comparisons() const override {
        const auto kernel = [](const std::string& name) { return comparedModel("svm", {{"kernel", name}}); };
        return {{"kernels",
                 tr("The four kernels"),
                 {kernel("linear"), kernel("poly"), kernel("gauss"), kernel("sigmoid")}},
                {"penalty",
                 tr("Small and large C"),
                 {comparedModel("svm", {{"C", 0.1}}), comparedModel("svm", {{"C", 1000.0}})}}};
    }
};

} // namespace

const OptionWords& svmWords() {
    static const SvmWords part;
    return part;
}

} // namespace halfplane
