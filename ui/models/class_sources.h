#pragma once

#include "ui/scene/scene.h"

#include <functional>

namespace halfplane {

/// A way to give classes to a table that was read for a fit, and so has none.
struct ClassSource {
    int column = 0;
    QString title;
    QStringList names;                  ///< Of the classes, by label.
    std::function<int(double)> labelOf; ///< Of a value in the column.

    /// For the table of a fit: each column without gaps that has a few categories or whole numbers, and then
    /// the target, cut in two at its median.
    static std::vector<ClassSource> of(const Dataset& data);

    /// Labels the rows, and classifies them from the other inputs. Throws FileError.
    void applyTo(Scene& scene) const;

    Q_DECLARE_TR_FUNCTIONS(ClassSource)
};

} // namespace halfplane
