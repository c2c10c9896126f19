#include "ui/window/sidebar/classes_dialog.h"

#include "ui/files/error.h"
#include "ui/files/text.h"
#include "ui/models/class_sources.h"
#include "ui/scene/document.h"
#include "ui/widgets/style.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

class ClassesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ClassesDialog)

public:
    ClassesDialog(Document& document, QWidget& window, std::vector<ClassSource> sources)
        : QDialog(&window), document_(document), table_(document.scene().data), sources_(std::move(sources)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Choose the Classes"));
        list_->setAccessibleName(tr("Classes from"));
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setMinimumContentsLength(36);
        for (const ClassSource& source : sources_) {
            list_->addItem(source.title);
        }
        QLabel* names = plainLabel({}, "soft");
        names->setWordWrap(true);
        const auto showNames = [this, names] {
            QStringList brief;
            for (const QString& name : chosen().names) {
                brief << shortened(name.toStdString(), 20);
            }
            names->setText(tr("Classes: %1").arg(brief.join(", ")));
        };
        connect(list_, &QComboBox::currentIndexChanged, this, showNames);
        showNames();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setObjectName("primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &ClassesDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        column->addWidget(plainLabel(tr("These rows have no classes yet. Which column should give them?")));
        column->addWidget(list_);
        column->addWidget(names);
        column->addWidget(buttons);
    }

    static QString noSource() { return tr("No column of this table divides its rows into classes."); }

private:
    const ClassSource& chosen() const { return sources_.at(list_->currentIndex()); }

    void apply() {
        accept();
        if (document_.scene().data != table_) { // a file that was being read has come in since
            return;
        }
        try {
            document_.edit(tr("Classify"), [this](Scene& scene) { chosen().applyTo(scene); });
        } catch (const FileError& error) {
            showError(*parentWidget(), error.message());
        }
    }

    Document& document_;
    Dataset table_;
    std::vector<ClassSource> sources_;
    QComboBox* list_ = new QComboBox;
};

} // namespace

void chooseClasses(Document& document, QWidget& window) {
    std::vector<ClassSource> sources = ClassSource::of(document.scene().data);
    if (sources.empty()) {
        showError(window, ClassesDialog::noSource());
    } else {
        (new ClassesDialog(document, window, std::move(sources)))->open();
    }
}

} // namespace halfplane
