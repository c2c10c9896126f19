#pragma once

#include "core/network/layered_network.h"
#include "ui/explain/formula.h"

namespace halfplane {

Subject subjectOf(Parameter parameter);

/// The weight or threshold that a subject names, if this network has it.
std::optional<Parameter> parameterOf(Subject subject, const LayeredNetwork& network);

bool hasUnit(const LayeredNetwork& network, Subject subject);

/// The book's symbols for one network. With several hidden layers each gets its number as a superscript, and
/// a lone output has no index. A symbol for a particular unit carries that unit as its subject.
class NetworkNotation {
public:
    /// In place of a unit's number, these write the index as a letter.
    static constexpr int letterI = -2;
    static constexpr int letterH = -3;
    static constexpr int letterJ = -4;

    explicit NetworkNotation(const LayeredNetwork& network)
        : outputLayer_(network.outputLayer()), outputCount_(network.outputCount()),
          features_(network.features), manyInputs_(network.units(0) >= 10) {}

    Formula value(int layer, int unit) const;  ///< xᵢ, b_h or ŷ_j.
    Formula sum(int layer, int unit) const;    ///< α_h or β_j.
    Formula delta(int layer, int unit) const;  ///< e_h or g_j.
    Formula target(int unit) const;            ///< y_j.
    Formula weight(Parameter parameter) const; ///< v_ih, γ_h, w_hj or θ_j.
    Formula net(int layer, int unit) const;    ///< α_h − γ_h or β_j − θ_j.
    /// f applied to something.
    static Formula activation(Activation activation, const Formula& net);

    /// For tables and sentences: "v₁₂", "θ".
    QString plainName(Parameter parameter) const;

private:
    /// The units that a symbol names; a lone output is left out.
    std::vector<int> indices(Parameter parameter) const;
    Formula indexed(QStringView letter, int layer, const std::vector<int>& units) const;
    Formula ofUnit(QStringView hiddenLetter, QStringView outputLetter, int layer, int unit) const;
    bool showsLayer(int layer) const { return outputLayer_ > 2 && layer > 0 && layer < outputLayer_; }

    int outputLayer_;
    int outputCount_;
    ExtraFeatures features_;
    bool manyInputs_; ///< Then indices have a comma between them, lest v₁₈ seem to belong to x₁₈.
};

} // namespace halfplane
