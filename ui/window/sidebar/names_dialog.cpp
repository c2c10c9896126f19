#include "ui/window/sidebar/names_dialog.h"

#include "ui/scene/document.h"
#include "ui/widgets/style.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace halfplane {
namespace {

class NamesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NamesDialog)

public:
    NamesDialog(Document& document, QWidget& window)
        : QDialog(&window), document_(document), form_(new QFormLayout(this)),
          complaint_(plainLabel({}, "warning")) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Names"));
        setMinimumWidth(380);
        const Scene& scene = document.scene();
        name_ = addField(tr("Scene"), scene.name);
        x_ = addField(tr("Horizontal axis"), scene.data.axisName(0), "x₁");
        y_ = addField(tr("Vertical axis"), scene.data.axisName(1), "x₂");
        for (int label = 0; label < scene.data.classNames.size(); ++label) {
            classes_ << addField(scene.data.classTitle(label).left(24), scene.data.classNames[label]);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setObjectName("primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &NamesDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(complaint_);
        form_->addRow(buttons);
    }

private:
    QLineEdit* addField(const QString& label, const QString& text, const QString& placeholder = {}) {
        auto* field = new QLineEdit(text);
        field->setAccessibleName(label);
        field->setPlaceholderText(placeholder);
        form_->addRow(plainLabel(label), field);
        return field;
    }

    void apply() {
        QStringList names;
        for (const QLineEdit* field : std::as_const(classes_)) {
            names << field->text().trimmed();
        }
        if (names.contains(QString()) || names.removeDuplicates() > 0) {
            complaint_->setText(tr("Each class needs a name of its own."));
            return;
        }
        document_.edit(tr("Rename"), [&](Scene& scene) {
            scene.name = name_->text().trimmed();
            scene.data.schema[scene.data.columns.front()].name = x_->text().trimmed().toStdString();
            scene.data.schema[scene.data.columns.back()].name = y_->text().trimmed().toStdString();
            scene.data.classNames = names;
        });
        accept();
    }

    Document& document_;
    QFormLayout* form_;
    QLabel* complaint_;
    QLineEdit* name_;
    QLineEdit* x_;
    QLineEdit* y_;
    QList<QLineEdit*> classes_;
};

} // namespace

void editNames(Document& document, QWidget& window) {
    (new NamesDialog(document, window))->open();
}

} // namespace halfplane
