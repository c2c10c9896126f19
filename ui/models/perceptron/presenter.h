#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// Whether these options, which need not be complete, name this form.
bool hasForm(const OptionValues& options, const std::string& form);

const OptionWords& perceptronWords();
const Explainer& perceptronExplainer();
const Pictures& perceptronPictures();

const Presenter& perceptronPresenter();

} // namespace halfplane
