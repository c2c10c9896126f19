#pragma once

#include <QStringList>

namespace halfplane {

/// The sentences that are not empty, one after another: English puts a space between them, Chinese none.
QString sentences(const QStringList& parts);

} // namespace halfplane
