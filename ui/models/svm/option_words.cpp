#include "ui/models/comparisons.h"
#include "ui/models/svm/notation.h"
#include "ui/models/svm/presenter.h"

namespace halfplane {
namespace {

using Applies = std::function<bool(const OptionValues&)>;

bool hasFormC(const OptionValues& values) {
    return SvmOptions::table().read(values).form == SvmForm::C;
}

bool usesC(const OptionValues& values) {
    return hasFormC(values) && !SvmOptions::table().read(values).hardMargin;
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
            {.key = "form",
             .label = tr("Machine"),
             .help = tr("C sets a price on slack, and ν a share of the points. One class ignores the labels "
                        "and finds outliers."),
             .place = Place::Main,
             .choiceLabels = {tr("C-SVM"), tr("ν-SVM"), tr("One class")},
             .task = Task::Classify},
            {.key = "kernel",
             .label = tr("Kernel"),
             .help = tr("The inner product that the machine uses, which decides how the boundary can bend."),
             .place = Place::Main,
             .choiceLabels = {tr("Linear"), tr("Poly"), tr("Gauss"), tr("Sigmoid"), tr("Laplace")}},
            {.key = "C",
             .label = tr("Penalty C"),
             .help = tr(
                 "The price of slack: a small C buys a wide margin with mistakes, a large C fits closely."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 10'000,
             .logarithmic = true,
             .applies = usesC},
            {.key = "nu",
             .label = tr("Share ν"),
             .help = tr("At most this share of the points are margin errors or outliers, and at least this "
                        "share are support vectors."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 1,
             .applies = std::not_fn(hasFormC),
             .task = Task::Classify},
            {.key = "epsilon",
             .label = tr("Tube ε"),
             .help = tr("Errors up to this size cost nothing. It is in the target's units, and by default "
                        "about a fifth of its standard deviation."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 2,
             .logarithmic = true,
             .task = Task::Fit,
             .inTargetUnits = true},
            {.key = "gamma",
             .label = tr("Sharpness γ"),
             .help =
                 tr("How quickly the kernel changes from place to place; by default it follows the spread of "
                    "the points."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 100,
             .logarithmic = true,
             .applies = withKernels({Polynomial, Gaussian, Sigmoid, Laplacian})},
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
             .applies = hasFormC,
             .task = Task::Classify},
            {.key = "sigma",
             .label = tr("Width σ"),
             .help = tr("Another way to set γ, which is 1/(2σ²) for a Gaussian and 1/σ for a Laplacian."),
             .applies = withKernels({Gaussian, Laplacian})},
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
             .applies = usesC,
             .task = Task::Classify},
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
        if (kernel.isRadial()) {
            formulas.push_back(tex(kernel.type == KernelType::Gaussian
                                       ? u"\\gamma = 1/(2 \\sigma^2), \\; \\sigma = #1"
                                       : u"\\gamma = 1/\\sigma, \\; \\sigma = #1",
                                   {number(std::get<double>(options.at("sigma")))}));
        }
        return formulas;
    }

    /// The scene keeps γ alone, so that the two cannot disagree.
    void reconcile(ModelSetup& setup, const std::string& changedKey) const override {
        if (changedKey == "sigma") {
            setup.unset("gamma");
            setup.set("gamma", roughOptions(setup).at("gamma"));
        }
        if (changedKey == "sigma" || changedKey == "gamma") {
            setup.unset("sigma");
        }
    }

    bool usesSeed() const override { return false; }

    std::optional<OptionGrid> optionGrid(const Frame& frame) const override {
        const SvmOptions options = SvmOptions::table().read(frame.options);
        if (options.form != SvmForm::C) { // a ν that suits all the points may not suit a fold
            return std::nullopt;
        }
        std::optional<OptionGrid::Axis> gamma;
        if (options.kernel != KernelType::Linear) {
            // Far above its default, γ saturates a sigmoid and keeps a polynomial from converging.
            const Kernel usual =
                SvmOptions{.kernel = options.kernel}.completed(*frame.problem).kernelFunction();
            gamma = OptionGrid::Axis::ofHalfDecades(*svmKind().option("gamma"), "γ",
                                                    usual.gamma / (usual.isRadial() ? 100 : 1000),
                                                    usual.isRadial() ? 10 : 8);
        }
        return OptionGrid{OptionGrid::Axis::ofHalfDecades(*svmKind().option("C"), "C", 0.03, 10),
                          gamma,
                          {{"hard-margin", false}}};
    }

    std::vector<ReadyComparison> comparisons() const override {
        const auto kernel = [](const std::string& name) { return comparedModel("svm", {{"kernel", name}}); };
        return {{"kernels",
                 tr("Four kernels"),
                 {kernel("linear"), kernel("poly"), kernel("gauss"), kernel("sigmoid")},
                 false,
                 std::nullopt},
                {"penalty",
                 tr("Small and large C"),
                 {comparedModel("svm", {{"C", 0.1}}), comparedModel("svm", {{"C", 1000.0}})},
                 false,
                 std::nullopt}};
    }
};

} // namespace

const OptionWords& svmWords() {
    static const SvmWords part;
    return part;
}

} // namespace halfplane
