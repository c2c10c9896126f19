#include "ui/window/glossary_dialog.h"

#include "ui/explain/formula_node.h"
#include "ui/explain/glossary.h"
#include "ui/models/registry.h"
#include "ui/widgets/style.h"

#include <QCollator>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <algorithm>

namespace halfplane {
namespace {

constexpr auto dialogName = "glossary";

/// The lower the better, and nothing if it does not fit. "xi" finds ξ, which few keyboards have.
std::optional<int> rankOf(const GlossaryEntry& entry, const QString& search) {
    const auto isSymbol = [&search](const QString& symbol) {
        const QChar letter = symbol.normalized(QString::NormalizationForm_D)[0];
        return symbol == search || letter == search || letter == characterOfCommand(search);
    };
    if (search.isEmpty() || std::ranges::any_of(entry.symbols, isSymbol) ||
        entry.names.contains(search, Qt::CaseInsensitive)) {
        return 0;
    }
    if (!entry.names.filter(search, Qt::CaseInsensitive).isEmpty()) {
        return 1;
    }
    return entry.meaning.contains(search, Qt::CaseInsensitive) ? std::optional(2) : std::nullopt;
}

class GlossaryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GlossaryDialog)

public:
    explicit GlossaryDialog(QWidget* parent)
        : QDialog(parent), search_(new QLineEdit), model_(new QComboBox), list_(new QTextBrowser) {
        setObjectName(dialogName);
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Glossary"));
        search_->setPlaceholderText(tr("Search: margin, KKT, xi…"));
        search_->setAccessibleName(tr("Search"));
        model_->setAccessibleName(tr("Model"));
        model_->addItem(tr("All models"), QString());
        for (const Presenter* presenter : presenters()) {
            model_->addItem(presenter->words.title(),
                            QString::fromStdString(std::string(presenter->kind.id)));
        }
        list_->setAccessibleName(windowTitle());
        list_->setFrameShape(QFrame::NoFrame);
        list_->document()->setDocumentMargin(10);

        auto* row = new QHBoxLayout;
        row->addWidget(search_, 1);
        row->addWidget(model_);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addWidget(list_, 1);
        resize((QSizeF(560, 520) * currentTheme().scale).toSize());

        connect(search_, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(model_, &QComboBox::currentIndexChanged, this, [this] { fill(); });
    }

    void showModel(std::string_view kind) {
        model_->setCurrentIndex(std::max(0, model_->findData(QString::fromStdString(std::string(kind)))));
        fill();
    }

private:
    std::vector<GlossaryEntry> found(const QString& kind) const {
        const QString search = search_->text().trimmed();
        std::vector<GlossaryEntry> entries = glossaryEntries();
        std::erase_if(entries, [&](const GlossaryEntry& entry) {
            const bool applies = kind.isEmpty() || entry.models.isEmpty() || entry.models.contains(kind);
            return !applies || !rankOf(entry, search);
        });
        const QCollator alphabet;
        std::ranges::sort(entries, [&](const GlossaryEntry& a, const GlossaryEntry& b) {
            const int order = alphabet.compare(a.names.front().toLower(), b.names.front().toLower());
            return std::tuple(rankOf(a, search), !a.isTerm, order, a.models) <
                   std::tuple(rankOf(b, search), !b.isTerm, 0, b.models);
        });
        return entries;
    }

    QString rowOf(const GlossaryEntry& entry) const {
        QStringList models;
        if (!entry.models.contains(model_->currentData().toString())) {
            for (const QString& kind : entry.models) {
                models << model_->itemText(model_->findData(kind));
            }
        }
        const QString shown = entry.symbols.value(0);
        const bool variable = !shown.isEmpty() && (shown.size() == 1 || shown[1].isMark()) &&
                              symbol(shown[0]).node().face == FormulaNode::Face::Italic;
        return QStringLiteral(
                   "<tr><td width='64' align='center' style='font-family: STIX; font-size: x-large'>%1</td>"
                   "<td><b>%2</b> &nbsp;<span style='color: %3'>%4</span><br>%5</td></tr>")
            .arg(variable ? "<i>" + shown + "</i>" : shown.toHtmlEscaped(),
                 entry.names.front().toHtmlEscaped(), currentTheme().softInk.name(),
                 models.join(" · ").toHtmlEscaped(), entry.meaning.toHtmlEscaped());
    }

    void fill() {
        std::vector<GlossaryEntry> entries = found(model_->currentData().toString());
        if (entries.empty()) { // another model may have it
            entries = found({});
        }
        QString rows;
        for (const GlossaryEntry& entry : entries) {
            rows += rowOf(entry);
        }
        list_->setHtml(rows.isEmpty() ? tr("No symbol or term fits this search.").toHtmlEscaped()
                                      : "<table cellpadding='5'>" + rows + "</table>");
    }

    QLineEdit* search_;
    QComboBox* model_;
    QTextBrowser* list_;
};

} // namespace

void openGlossary(QWidget* parent, std::string_view modelKind) {
    QWidget* window = parent->window();
    auto* dialog = dynamic_cast<GlossaryDialog*>(window->findChild<QDialog*>(dialogName));
    if (!dialog || !dialog->isVisible()) {
        dialog = new GlossaryDialog(window);
    }
    dialog->showModel(modelKind);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace halfplane
