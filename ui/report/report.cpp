#include "ui/report/report.h"

namespace halfplane {

const Report& reportOf(const ModelSetup& setup) {
    static const std::map<std::string, const Report*> reports{{"perceptron", &perceptronReport()},
                                                              {"bp", &networkReport()},
                                                              {"svm", &svmReport()},
                                                              {"rbf", &rbfReport()}};
    return *reports.at(setup.kind);
}

} // namespace halfplane
