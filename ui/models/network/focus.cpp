#include "ui/models/network/focus.h"

#include "core/network/network.h"

#include <algorithm>

namespace halfplane {
namespace {

/// The selected point if it is one of the rows, and otherwise one with a large error.
int chooseRow(const Showing& showing, const LayeredNetwork& network, const Patterns& patterns,
              std::span<const int> rows) {
    const std::vector<int>& points = showing.frame->problem->training.points;
    for (const int row : rows) {
        if (showing.view.selected == Subject::point(points[row])) {
            return row;
        }
    }
    const std::vector<int> sample = sampleOf(rows, 256);
    const std::vector<double> errors = network.errors(patterns, sample);
    return sample[std::ranges::max_element(errors) - errors.begin()];
}

} // namespace

bool showsNetwork(const Frame& frame) {
    return frame.model && frame.scene.model.kind == networkKind().id;
}

bool hasHiddenLayer(const OptionValues& options) {
    return std::get<std::vector<double>>(options.at("hidden")) != std::vector{0.0};
}

QString nameOfInput(const Frame& frame, int input) {
    const Dataset& data = frame.scene.data;
    return data.inputCount() == 2 ? QString() : data.inputName(data.encoder().inputs()[input]).simplified();
}

NetworkFocus::NetworkFocus(const Showing& showing)
    : NetworkFrame(*showing.frame), task(*model.task), network(step ? step->before : model.network),
      notation(network), phase(phaseUpTo(UpdatePhase)),
      row(chooseRow(showing, network, task.patterns, step ? step->batch : task.fitted)),
      pass(network.pass(task.patterns, row)), selected(parameterOf(showing.view.selected, network)),
      medium(mediumOf(showing.view)) {
    for (const std::vector<Pass::Unit>& layer : pass.layers) {
        const auto weightiest = std::ranges::max_element(layer, {}, [&](const Pass::Unit& unit) {
            return std::abs(units.empty() ? unit.value : unit.delta);
        });
        units.push_back(static_cast<int>(weightiest - layer.begin()));
    }
    if (const Subject subject = showing.view.selected; selected || hasUnit(network, subject)) {
        units[subject.layer] = subject.index;
    }
    if (selected && !selected->isThreshold()) {
        units[selected->layer - 1] = selected->from;
    }
}

Formula NetworkFocus::described(int layer, int unit) const {
    QString name;
    if (layer == 0) {
        name = nameOfInput(frame, unit);
    } else if (layer == network.outputLayer() && network.outputCount() > 1) {
        name = frame.classTitle(unit);
    }
    const Formula symbol = notation.value(layer, unit);
    return name.isEmpty() ? symbol : words(QStringLiteral("%1 (%2)"), {symbol, words(name)});
}

std::vector<int> NetworkFocus::shownUnits(int layer) const {
    return network.units(layer) <= 2 ? firstRows(network.units(layer)) : std::vector{units[layer]};
}

Parameter NetworkFocus::parameter() const {
    const int last = network.outputLayer();
    return selected.value_or(Parameter{last, units[last - 1], units[last]});
}

} // namespace halfplane
