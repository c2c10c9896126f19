#include "ui/report/report.h"

namespace halfplane {

const Report& reportOf(const ModelSetup& setup) {
    static const std::map<std::string, const Report*> reports{
        {"perceptron", &perceptronReport()}, {"bp", &networkReport()}, {"svm", &svmReport()}};
    return *reports.at(setup.kind);
}

} // namespace halfplane
