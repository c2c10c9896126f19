#pragma once

#include "ui/practice/draft.h"

// Each draw…() makes one try at a problem, and gives nothing if its numbers turn out unfriendly. Each
// …Step() writes out the update that leads to a frame, and each …Obstacle() says why that cannot be done, if
// it cannot.
namespace halfplane {

std::optional<Draft> drawPerceptron(Dice& dice);
std::optional<Draft> drawDualPerceptron(Dice& dice);
Draft perceptronStep(const Frame& frame, bool signedLabels);
QString perceptronObstacle(const Frame& frame);

std::optional<Draft> drawBackpropagation(Dice& dice);
Draft backpropagationStep(const Frame& frame);
QString backpropagationObstacle(const Frame& frame);

std::optional<Draft> drawHardMargin(Dice& dice);
std::optional<Draft> drawMarginDual(Dice& dice, bool onEdge);
std::optional<Draft> drawKernel(Dice& dice, bool gaussian);

std::optional<Draft> drawSmo(Dice& dice, bool clipped);
Draft smoStep(const Frame& frame);
QString smoObstacle(const Frame& frame);

} // namespace halfplane
