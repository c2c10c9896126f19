#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// The Test tab, which all but a model of one class have: confusion matrices and a ROC curve for two classes,
/// or a fit's scores, and an accuracy map if its presenter offers one. Its figure shows the page that the
/// user chose, or the matrices and the map if the tab was never opened.
ModelView testView();

} // namespace halfplane
