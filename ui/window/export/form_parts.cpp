#include "ui/window/export/form_parts.h"

#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>

namespace halfplane {

QWidget* formGroup(const QString& heading, std::initializer_list<QWidget*> widgets) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(6);
    if (!heading.isEmpty()) {
        column->addWidget(plainLabel(heading.toUpper(), "heading"));
    }
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    return box;
}

QWidget* formRow(std::initializer_list<QWidget*> widgets) {
    auto* box = new QWidget;
    auto* line = new QHBoxLayout(box);
    line->setContentsMargins({});
    for (QWidget* widget : widgets) {
        line->addWidget(widget);
    }
    return box;
}

} // namespace halfplane
