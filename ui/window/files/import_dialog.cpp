#include "ui/window/files/import_dialog.h"

#include "ui/files/import/column_choice.h"
#include "ui/files/import/read_table.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"
#include "ui/widgets/style.h"
#include "ui/window/files/column_picker.h"
#include "ui/window/files/import_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStringConverter>
#include <QTimer>
#include <QVBoxLayout>

namespace halfplane {
namespace {

enum PageIndex { PreviewPage, QuestionPage, MessagePage };

/// A label that wraps, and that no long name can widen.
QLabel* paragraph(const QString& objectName, const QString& text = {}) {
    QLabel* label = plainLabel(text, objectName);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

/// A choice with its title, which can be hidden as one.
std::pair<QWidget*, QComboBox*> addOptionalChoice(QVBoxLayout& column, const QString& title) {
    auto* row = new QWidget;
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(column.spacing());
    column.addWidget(row);
    return {row, addChoice(*layout, title).second};
}

/// Whether the labels are too many only because some are spelt in several ways.
bool mergingHelps(const DataTable& table, Columns columns) {
    columns.mergeAlike = true;
    try {
        importTable(table, columns);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

Columns firstColumns(const DataTable& table, Task task) {
    if (task == Task::Fit) {
        try {
            return usualColumns(table, task);
        } catch (const FileError&) { // it has no numbers to fit
            return usualColumns(table);
        }
    }
    return usualColumns(table);
}

QWidget* inCard(QWidget* widget) {
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->addWidget(widget);
    return card;
}

} // namespace

/// What the other thread makes of the file.
struct ImportDialog::Reading {
    std::shared_ptr<const DataTable> table; ///< It may be there in spite of an error.
    Columns columns;
    std::optional<EncodingError> encodingError;
    QString error;

    Reading(const DataFile& file, Task task) {
        try {
            table = std::make_shared<DataTable>(readTable(file.bytes, file.encoding, file.sheet));
            columns = file.columns ? *file.columns : firstColumns(*table, task);
        } catch (const EncodingError& failure) {
            encodingError = failure;
        } catch (const FileError& failure) {
            error = failure.message();
        }
    }
};

ImportDialog::ImportDialog(DataFile file, ScaleMode scaleMode, Task task, QWidget& window)
    : QDialog(&window), file_(std::move(file)), scaleMode_(scaleMode), task_(task) {
    setWindowTitle(tr("Load %1").arg(file_.name));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidebar());

    pages_ = new QStackedWidget;
    pages_->addWidget(makePreview());
    pages_->addWidget(makeQuestion());
    message_ = paragraph("soft");
    message_->setAlignment(Qt::AlignCenter);
    pages_->addWidget(message_);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(12);
    column->addWidget(pages_, 1);
    column->addLayout(makeFooter());
    row->addLayout(column, 1);
    resize((QSize(1160, 600) * currentTheme().scale).boundedTo(window.size().expandedTo({800, 500})));

    read();
    // Most files are read before anyone would miss the dialog, and one that fails then never shows it.
    QTimer::singleShot(200, this, [this] {
        if (!closed_ && !isVisible()) {
            open();
        }
    });
}

void ImportDialog::done(int result) {
    closed_ = true;
    QDialog::done(result);
    if (!job_.busy()) { // otherwise deleting would wait for it
        deleteLater();
    }
}

QWidget* ImportDialog::makeSidebar() {
    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(qRound(256 * currentTheme().scale));
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(14, 16, 14, 14);
    column->setSpacing(4);

    column->addWidget(plainLabel(tr("COLUMNS"), "heading"));
    column->addSpacing(2);
    picker_ = new ColumnPicker;
    connect(picker_, &ColumnPicker::chosen, this, [this](const Columns& columns) {
        file_.columns = columns;
        showPoints();
    });
    column->addWidget(picker_);
    classes_ = paragraph("soft");
    column->addWidget(classes_);
    column->addSpacing(6);

    standardise_ = new QCheckBox(tr("Standardise"));
    standardise_->setToolTip(tr("The model sees each coordinate less its mean, over its standard deviation. "
                                "The axes keep the data's own units."));
    connect(standardise_, &QCheckBox::clicked, this, [this](bool on) {
        scaleMode_ = on ? ScaleMode::Standard : ScaleMode::None;
        showPoints();
    });
    column->addWidget(standardise_);
    column->addStretch();

    column->addWidget(plainLabel(tr("FILE"), "heading"));
    format_ = paragraph("soft");
    column->addWidget(format_);
    column->addSpacing(2);
    std::tie(sheetRow_, sheet_) = addOptionalChoice(*column, tr("Sheet"));
    sheetRow_->hide();
    connect(sheet_, &QComboBox::activated, this, &ImportDialog::chooseSheet);
    std::tie(encodingRow_, encoding_) = addOptionalChoice(*column, tr("Encoding"));
    const std::initializer_list<std::pair<QString, QString>> encodings{
        {tr("Unicode"), ""},
        {tr("Chinese (%1)"), "GB18030"},
        {tr("Chinese (%1)"), "GBK"},
        {tr("Chinese (%1)"), "Big5"},
        {tr("Japanese (%1)"), "Shift_JIS"},
        {tr("Korean (%1)"), "windows-949"},
        {tr("Western (%1)"), "windows-1252"},
        {tr("Central European (%1)"), "windows-1250"},
        {tr("Cyrillic (%1)"), "windows-1251"}};
    for (const auto& [title, name] : encodings) {
        encoding_->addItem(name.isEmpty() ? title : title.arg(name), name);
    }
    if (encoding_->findData(file_.encoding, Qt::UserRole, Qt::MatchFixedString) < 0) {
        encoding_->addItem(file_.encoding, file_.encoding); // named on the command line
    }
    connect(encoding_, &QComboBox::activated, this,
            [this] { setEncoding(encoding_->currentData().toString()); });
    return sidebar;
}

QWidget* ImportDialog::makePreview() {
    cells_ = new PreviewTable;
    plot_ = new PreviewPlot;
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(inCard(cells_), 1);
    row->addWidget(plot_, 1);
    return page;
}

QWidget* ImportDialog::makeQuestion() {
    QLabel* question = plainLabel(tr("Which encoding is this file in?"));
    question->setFont(currentTheme().font(18, QFont::DemiBold));
    cause_ = paragraph("warning");
    chinese_ = new QPushButton;
    chinese_->setObjectName("primary");
    connect(chinese_, &QPushButton::clicked, this, [this] { setEncoding(chineseEncoding_); });

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(160, 0, 160, 0);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(question);
    column->addWidget(cause_);
    column->addWidget(
        paragraph({}, tr("Excel on Chinese Windows saves CSV as GB18030. For a file from elsewhere, "
                         "choose its encoding on the left. Then check that the names look right.")));
    column->addSpacing(6);
    column->addWidget(chinese_, 0, Qt::AlignLeft);
    column->addStretch();
    page->setFocusProxy(chinese_);
    return page;
}

QLayout* ImportDialog::makeFooter() {
    summary_ = plainLabel({}, "strong");
    coding_ = paragraph("soft", oneHotExplanation());
    notes_ = paragraph("warning");
    auto* text = new QVBoxLayout;
    text->setSpacing(2);
    text->addWidget(summary_);
    text->addWidget(coding_);
    text->addWidget(notes_);

    nextSkipped_ = new QPushButton(tr("Show a skipped row"));
    nextSkipped_->setObjectName("quiet");
    nextSkipped_->setAutoDefault(false);
    connect(nextSkipped_, &QPushButton::clicked, cells_, &PreviewTable::showNextSkipped);
    merge_ = new QPushButton;
    merge_->setAutoDefault(false);
    connect(merge_, &QPushButton::clicked, this, [this] {
        file_.columns->mergeAlike = !file_.columns->mergeAlike;
        showPoints();
    });
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    load_ = new QPushButton(tr("Load the points"));
    load_->setObjectName("primary");
    load_->setDefault(true);
    connect(load_, &QPushButton::clicked, this, &QDialog::accept);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addLayout(text, 1);
    for (QPushButton* button : {nextSkipped_, merge_, cancel, load_}) {
        row->addWidget(button, 0, Qt::AlignBottom);
    }
    return row;
}

void ImportDialog::read() {
    encoding_->setCurrentIndex(encoding_->findData(file_.encoding, Qt::UserRole, Qt::MatchFixedString));
    table_.reset();
    showMessage(tr("Reading the file…"));
    job_.start([file = file_, task = task_](const std::stop_token& /*stop*/) { return Reading(file, task); },
               [this](const Reading& reading) {
                   if (job_.busy()) {
                       return; // another sheet or encoding has been chosen since
                   }
                   if (closed_) {
                       deleteLater();
                   } else {
                       present(reading);
                   }
               });
}

void ImportDialog::present(const Reading& reading) {
    const QStringList sheets = reading.table ? reading.table->sheets : QStringList();
    if (std::exchange(firstReading_, false) && !reading.error.isEmpty() && sheets.size() < 2) {
        reject();
        emit failed(reading.error);
        return;
    }
    if (reading.table) {
        using enum DataTable::Format;
        const bool isText = reading.table->format != Excel && reading.table->format != Matlab;
        encodingRow_->setVisible(isText && !QStringConverter::encodingForData(file_.bytes));
        sheet_->clear();
        sheet_->addItems(sheets);
        sheet_->setCurrentIndex(reading.table->sheet);
        sheetRow_->setVisible(sheets.size() > 1);
    }
    if (reading.encodingError) {
        askForEncoding(*reading.encodingError);
    } else if (!reading.error.isEmpty()) {
        showMessage(reading.error);
    } else {
        table_ = reading.table;
        file_.columns = reading.columns;
        showTable();
    }
    if (!isVisible()) {
        open();
    }
}

void ImportDialog::showTable() {
    picker_->setTable(table_);
    pages_->setCurrentIndex(PreviewPage);
    showPoints();
    if (!sheet_->hasFocus()) { // the arrow keys go on through the sheets
        load_->setFocus();
    }
}

void ImportDialog::setEncoding(const QString& encoding) {
    file_.encoding = encoding;
    file_.columns.reset(); // in another encoding, the cells may part elsewhere
    read();
}

void ImportDialog::chooseSheet() {
    file_.sheet = sheet_->currentText();
    file_.columns.reset();
    read();
}

void ImportDialog::askForEncoding(const EncodingError& error) {
    cause_->setText(error.message());
    chineseEncoding_ = error.callsForGbk() ? "GBK" : "GB18030";
    chinese_->setText(tr("Read as Chinese (%1)").arg(chineseEncoding_));
    pages_->setCurrentIndex(QuestionPage);
    chinese_->setFocus();
}

void ImportDialog::showMessage(const QString& message) {
    picker_->setTable(nullptr);
    message_->setText(message);
    pages_->setCurrentIndex(MessagePage);
    showPoints();
}

void ImportDialog::showPoints() {
    import_.reset();
    QStringList notes;
    bool mayMerge = false;
    if (table_) {
        try {
            import_ = importTable(*table_, *file_.columns);
            notes = import_->notes;
            mayMerge = import_->hasAlikeClasses;
        } catch (const FileError& error) {
            notes << error.message();
            mayMerge = mergingHelps(*table_, *file_.columns);
        }
        picker_->present(*file_.columns, import_ ? import_->columns : *file_.columns);
        cells_->present(table_, import_.value_or(Import{.columns = *file_.columns}));
    }

    Scene scene{.scaleMode = scaleMode_};
    if (import_) {
        scene.load(file_.name, import_->data);
    }
    plot_->present(scene, import_ && import_->columns.label != Columns::none);
    standardise_->setChecked(scene.calibration.standardised);
    showSummary(scene);
    notes_->setText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty());
    nextSkipped_->setVisible(import_ && !import_->skippedRows.isEmpty());
    const bool merged = table_ && file_.columns->mergeAlike;
    merge_->setText(merged ? tr("Keep the spellings apart") : tr("Merge the spellings"));
    merge_->setVisible(mayMerge || merged);
    format_->setText(table_ ? tr("Read as %1.").arg(table_->formatTitle()) : tr("Not read yet."));
    standardise_->setEnabled(import_.has_value());
    load_->setEnabled(import_.has_value());
}

void ImportDialog::showSummary(const Scene& scene) {
    const Dataset& dataset = scene.data;
    QStringList classes;
    for (const auto& [name, count] : import_ ? import_->classCounts() : QList<std::pair<QString, int>>()) {
        classes << (count == 1 ? tr("%1: %2 point") : tr("%1: %2 points"))
                       .arg(shortened(name.toStdString(), 20), grouped(count));
    }
    constexpr int mostLines = 5;
    classes_->setText(classes.size() <= mostLines ? classes.join('\n')
                                                  : classes.replaceInStrings(" ", "\u00A0").join("\u2003"));
    const qsizetype count = dataset.points.size();
    const QString points = count == 1 ? tr("1 point") : tr("%1 points").arg(grouped(count));
    summary_->setText(dataset.inputCount() > 2
                          ? tr("%1 with %2 inputs").arg(points, grouped(dataset.inputCount()))
                          : points);
    summary_->setVisible(count > 0);
    coding_->setVisible(std::ranges::any_of(
        dataset.columns, [&](int column) { return dataset.schema[column].isCategorical(); }));
}

} // namespace halfplane
