#include "ui/models/rbf/focus.h"

namespace halfplane {

RbfFocus::RbfFocus(const Showing& showing)
    : RbfFrame(*showing.frame), network(model.network), options(model.task->options),
      round(std::get_if<rbf::ClusterStep>(step)), update(std::get_if<rbf::DescentStep>(step)),
      phase(phaseUpTo(UpdatePhase)) {
    std::vector<double> interest(network.unitCount());
    for (int i = 0; step && i < network.unitCount(); ++i) {
        interest[i] = update ? update->pass.responses[i]
                             : rbf::squaredDistance(round->before.row(i), round->after.row(i));
    }
    const Subject selected = showing.view.selected;
    unit = unitOf(selected).value_or(static_cast<int>(std::ranges::max_element(interest) - interest.begin()));
    if (selected.layer == outputLayer && selected.index >= 0 && selected.index < network.outputCount()) {
        output = selected.index;
    } else if (update && network.outputCount() > 1) {
        output = frame.problem->training.classes[update->row];
    }
}

std::optional<int> RbfFocus::unitOf(Subject subject) const {
    const bool isWeight = subject.kind == Subject::Kind::Weight && subject.layer == outputLayer;
    const bool isUnit = subject.kind == Subject::Kind::Unit && subject.layer == unitLayer;
    const int i = isWeight ? subject.from : subject.index;
    return (isWeight || isUnit) && i >= 0 && i < network.unitCount() ? std::optional(i) : std::nullopt;
}

Formula RbfFocus::ofUnit(QStringView letter, int i) {
    return tex(u"#1_{#2}", {tex(letter), integer(i + 1)}).about(Subject::unit(unitLayer, i));
}

Formula RbfFocus::ofOutput(QStringView letter, int j) const {
    return network.outputCount() == 1 ? tex(letter) : tex(u"#1_{#2}", {tex(letter), integer(j + 1)});
}

Formula RbfFocus::weightSymbol(int i, int j) const {
    return tex(network.outputCount() == 1 ? u"w_{#1}" : u"w_{#1,#2}", {integer(i + 1), integer(j + 1)})
        .about(Subject::weight(outputLayer, i, j));
}

} // namespace halfplane
