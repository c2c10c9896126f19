#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

const Presenter& rbfPresenter();

// Its parts
const OptionWords& rbfWords();
const Explainer& rbfExplainer();
const Pictures& rbfPictures();

} // namespace halfplane
