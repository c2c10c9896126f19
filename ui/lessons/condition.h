#pragma once

#include "ui/files/json_field.h"
#include "ui/lessons/lesson.h"

namespace halfplane {

/// An object from facts, such as "accuracy" or "w.2", to what is expected of them, as docs/lessons.md lists.
/// Empty if the field does not exist. Throws FileError.
Condition readCondition(const JsonField& field);

/// A sentence for each expectation that fails. `start` is the scene that the page began with. Some facts take
/// a while, so this is not for the GUI thread.
QStringList unmet(const Condition& condition, const Showing& showing, const Scene& start);

/// Plays a page and its solution. A sentence for each claim or answer that is false, for a task that is done
/// at the start or not done by its solution, and for each formula that cannot be read.
QStringList problemsOf(const LessonPage& page);
/// Those of every page, and of the recap.
QStringList problemsOf(const Lesson& lesson);

} // namespace halfplane
