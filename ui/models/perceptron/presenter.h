#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

const OptionWords& perceptronWords();
const Explainer& perceptronExplainer();
const Pictures& perceptronPictures();

const Presenter& perceptronPresenter();

} // namespace halfplane
