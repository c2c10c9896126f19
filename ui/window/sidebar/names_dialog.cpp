#include "ui/window/sidebar/names_dialog.h"

#include "ui/files/input_choice.h"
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
        const Axes axes = scene.data.axes();
        addColumn(tr("Horizontal axis"), axes.across.column, inputRange(scene.data.axisInputs[0], {}));
        if (axes.up && axes.up->column != axes.across.column && !scene.data.plotsTarget()) {
            addColumn(tr("Vertical axis"), axes.up->column, inputRange(scene.data.axisInputs[1], {}));
        }
        if (scene.data.target) {
            addColumn(tr("Target"), *scene.data.target, "y");
        }
        for (int label = 0; !scene.data.target && label < scene.data.classNames.size(); ++label) {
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

    void addColumn(const QString& label, int column, const QString& symbol) {
        columns_[column] =
            addField(label, QString::fromStdString(document_.scene().data.schema[column].name), symbol);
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
            for (const auto& [column, field] : columns_) {
                scene.data.schema.at(column).name = field->text().trimmed().toStdString();
            }
            if (!names.isEmpty()) {
                scene.data.classNames = names;
            }
        });
        accept();
    }

    Document& document_;
    QFormLayout* form_;
    QLabel* complaint_;
    QLineEdit* name_;
    std::map<int, QLineEdit*> columns_; ///< Those of the axes, and the target.
    QList<QLineEdit*> classes_;
};

} // namespace

void editNames(Document& document, QWidget& window) {
    (new NamesDialog(document, window))->open();
}

} // namespace halfplane
