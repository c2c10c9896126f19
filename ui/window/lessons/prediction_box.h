#pragma once

#include "ui/window/lessons/card_pieces.h"

#include <QCoreApplication>

namespace halfplane {

class Course;

/// The present page's question with its choices or its field, and the answers so far, marked. It is made
/// anew after each answer.
class PredictionBox : public AskBox {
public:
    explicit PredictionBox(Course& course);

private:
    static QString headingFor(const Course& course);
    void addChoices();
    void addTypedAnswers();
    void addField();

    Course& course_;

    Q_DECLARE_TR_FUNCTIONS(PredictionBox)
};

} // namespace halfplane
