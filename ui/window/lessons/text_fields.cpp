#include "ui/window/lessons/text_fields.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace halfplane {

QLineEdit* TextFields::line(const QString& name, QString& text) const {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setToolTip(name);
    field->setMaxLength(1000);
    field->setCursorPosition(0);
    QObject::connect(field, &QLineEdit::textEdited, field, [&text, then = changed](const QString& typed) {
        text = typed;
        then();
    });
    return field;
}

QWidget* TextFields::prose(const QString& name, LessonText& text) const {
    QString& words = text.*language;
    auto* field = new QPlainTextEdit(words);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setTabChangesFocus(true);
    QObject::connect(field, &QPlainTextEdit::textChanged, field, [&words, field, then = changed] {
        words = field->toPlainText();
        then();
    });
    return field;
}

QCheckBox* TextFields::tick(const QString& label, QStringList& list, const QString& item) const {
    auto* box = new QCheckBox(label);
    box->setChecked(list.contains(item));
    QObject::connect(box, &QCheckBox::clicked, box, [&list, item, then = changed](bool on) {
        list.removeAll(item);
        if (on) {
            list << item;
        }
        then();
    });
    return box;
}

} // namespace halfplane
