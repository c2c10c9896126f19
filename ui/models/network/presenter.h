#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

const Presenter& networkPresenter();

// Its parts
const OptionWords& networkWords();
const Explainer& networkExplainer();
const Pictures& networkPictures();

} // namespace halfplane
