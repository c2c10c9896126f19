#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

const OptionWords& svmWords();
const Explainer& svmExplainer();
const Pictures& svmPictures();

const Presenter& svmPresenter();

} // namespace halfplane
