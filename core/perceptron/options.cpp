#include "core/perceptron/options.h"

#include "core/perceptron/training_set.h"

namespace halfplane {

PerceptronOptions PerceptronOptions::completed(const Problem& problem) const {
    PerceptronOptions options = *this;
    if (form == Form::Dual) {
        options.start = Start::Zero;
    }
    if (!maxSteps) {
        options.maxSteps = PerceptronSet::defaultCap(problem, *this);
    }
    return options;
}

const OptionTable<PerceptronOptions>& perceptronOptionTable() {
    using Options = PerceptronOptions;
    static const OptionTable<Options> table =
        OptionTable<Options>()
            .choice("form", &Options::form, {"primal", "dual", "pocket"})
            .number("eta", &Options::eta, 1e-6, 1)
            .choice("order", &Options::order, {"random", "cyclic"})
            .choice("on-line", &Options::onLine, {"positive", "mistake"})
            .choice("start", &Options::start, {"zero", "random"})
            .list("weights", &Options::weights, -1e40, 1e40, 0, maxClasses * (maxInputs + 1))
            .set("features", &Options::features, extraFeatureNames)
            .number("max-steps", &Options::maxSteps, 1, 1e9);
    return table;
}

} // namespace halfplane
