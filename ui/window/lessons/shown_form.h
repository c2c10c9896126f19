#pragma once

#include "ui/window/lessons/text_fields.h"

#include <QCoreApplication>
#include <QScrollArea>

class QBoxLayout;

namespace halfplane {

struct Showing;

/// The fields for what a page shows: its controls, its parts, its cards and its options.
class ShownForm : public QScrollArea {
public:
    /// `whileAsking` lists the parts that do not wait for the prediction. It and the page must outlive this.
    /// The cards to choose from are those of `showing`, if it has the page's model.
    ShownForm(LessonPage& page, QStringList& whileAsking, const Showing& showing, TextFields fields);

private:
    void addParts(QBoxLayout& column, QStringList& whileAsking);
    void addCards(QBoxLayout& column, const Showing& showing);
    void addControls(QBoxLayout& column);

    LessonPage& page_;
    TextFields fields_;

    Q_DECLARE_TR_FUNCTIONS(ShownForm)
};

} // namespace halfplane
