#include "ui/window/export/export_dialog.h"

#include "ui/export/handout/handout.h"
#include "ui/lessons/course.h"
#include "ui/models/frame_display.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/export/export_preview.h"
#include "ui/window/export/form_parts.h"
#include "ui/window/export/window_picture.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace halfplane {
namespace {

using Kind = Export::Kind;

struct Preset {
    QSize size;
    int dpi = 96;
};

/// A 13⅓-inch slide, a 3½-inch column, a square, and what suits a web page.
constexpr std::array<Preset, 4> presets{
    {{{1920, 1080}, 144}, {{2100, 1800}, 600}, {{1200, 1200}, 150}, {{800, 600}, 96}}};

bool holdsNumber(const QLineEdit& field, int least, int most) {
    return field.text().toInt() >= least && field.text().toInt() <= most;
}

} // namespace

ExportDialog::ExportDialog(Session& session, QWidget& window)
    : QDialog(&window), session_(session), window_(window), status_(plainLabel({}, "soft")),
      preview_(new ExportPreview) {
    setWindowTitle(tr("Export"));
    settings_.beginGroup("export");
    tabs_ = new Segmented({tr("Picture"), tr("Steps"), tr("Animation"), tr("Solution")});
    tabs_->setAccessibleName(tr("What to export"));
    tabs_->setPadding(16);
    connect(tabs_, &Segmented::chosen, this, &ExportDialog::loadTab);
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignCenter);

    auto* stage = new QVBoxLayout;
    stage->setContentsMargins(20, 14, 20, 14);
    stage->setSpacing(12);
    stage->addWidget(tabs_, 0, Qt::AlignHCenter);
    stage->addWidget(preview_, 1);
    stage->addWidget(status_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(stage, 1);
    layout->addWidget(makeSidebar());
    resize(1040, 600);

    connect(&session.player(), &Player::frameChanged, this, &ExportDialog::refreshPreview);
    showTab(Tab::Picture);
    save_->setDefault(true);
    save_->setFocus();
}

QWidget* ExportDialog::makeSidebar() {
    view_ = new QComboBox;
    view_->setAccessibleName(tr("View"));
    connect(view_, &QComboBox::activated, this, &ExportDialog::changed);
    format_ = makeChoice(tr("Format"), {});
    theme_ = makeChoice(tr("Theme"), {tr("Light"), tr("Dark"), tr("Print")});
    theme_->setCurrent(std::clamp(settings_.value("theme").toInt(), 0, 2));
    steps_ = makeField(tr("Steps"));
    steps_->setPlaceholderText(tr("Automatic, or a list: 0, 1, 5-8, end"));
    titleText_ = makeField(tr("Text of the title"));
    title_ = makeSwitch("title", tr("Title"), false);
    connect(titleText_, &QLineEdit::textEdited, title_, [this] { title_->setChecked(true); });
    legend_ = makeSwitch("legend", tr("Legend"), true);
    caption_ = makeSwitch("caption", tr("Caption"), false);
    parameters_ = makeSwitch("parameters", tr("Parameters"), false);
    transparent_ = makeSwitch("transparent", tr("No background"), false);
    shortRoad_ = makeSwitch("short", tr("Only the short road, as in a textbook"), false);
    embed_ = new QCheckBox(tr("Embed the scene"));
    QLabel* sharing =
        plainLabel(tr("The picture then reopens in Halfplane, and shares all its points."), "soft");
    sharing->setWordWrap(true);

    viewGroup_ = formGroup(tr("View"), {view_});
    stepsGroup_ = formGroup(tr("Which steps"), {steps_});
    sizeGroup_ = makeSizeRow();
    embedGroup_ = formGroup({}, {embed_, sharing});
    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(qRound(300 * currentTheme().scale));
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(14);
    for (QWidget* part : {formGroup(tr("Format"), {format_}), viewGroup_, stepsGroup_, sizeGroup_,
                          formGroup(tr("Theme"), {theme_}),
                          formGroup(tr("Show"), {formRow({title_, titleText_}), formRow({legend_, caption_}),
                                                 formRow({parameters_, transparent_}), shortRoad_}),
                          embedGroup_}) {
        column->addWidget(part);
    }
    column->addStretch();
    column->addLayout(makeButtons());
    return sidebar;
}

QWidget* ExportDialog::makeSizeRow() {
    preset_ = new Segmented({tr("Slide"), tr("Paper"), tr("Square"), tr("Web")});
    preset_->setAccessibleName(tr("Size"));
    connect(preset_, &Segmented::chosen, this, [this](int index) {
        showSize(presets.at(index).size, presets.at(index).dpi);
        changed();
    });
    width_ = makeField(tr("Width"));
    height_ = makeField(tr("Height"));
    dpi_ = makeField(tr("Dots per inch"));
    for (QLineEdit* field : {width_, height_, dpi_}) {
        field->setAlignment(Qt::AlignCenter);
    }
    return formGroup(tr("Size"),
                     {preset_, formRow({width_, plainLabel("×", "soft"), height_,
                                        plainLabel(tr("px"), "soft"), dpi_, plainLabel(tr("dpi"), "soft")})});
}

QLayout* ExportDialog::makeButtons() {
    auto* close = new QPushButton(tr("Close"));
    copy_ = new QPushButton(tr("Copy"));
    save_ = new QPushButton(tr("Save…"));
    save_->setObjectName("primary");
    close->setAutoDefault(false);
    copy_->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copyAsked);
    connect(save_, &QPushButton::clicked, this, &ExportDialog::saveAsked);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(close);
    buttons->addWidget(copy_);
    buttons->addWidget(save_, 1);
    return buttons;
}

Segmented* ExportDialog::makeChoice(const QString& name, const QStringList& labels) const {
    auto* choice = new Segmented(labels);
    choice->setAccessibleName(name);
    connect(choice, &Segmented::chosen, this, &ExportDialog::changed);
    return choice;
}

QCheckBox* ExportDialog::makeSwitch(const QString& key, const QString& label, bool initial) {
    auto* box = new QCheckBox(label);
    box->setChecked(settings_.value(key, initial).toBool());
    connect(box, &QCheckBox::toggled, this, [this, key](bool on) {
        settings_.setValue(key, on);
        changed();
    });
    return box;
}

QLineEdit* ExportDialog::makeField(const QString& name) const {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    connect(field, &QLineEdit::textEdited, this, &ExportDialog::changed);
    return field;
}

void ExportDialog::showTab(Tab tab) {
    tabs_->setCurrent(static_cast<int>(tab));
    loadTab();
}

ExportDialog::Tab ExportDialog::tab() const {
    return static_cast<Tab>(tabs_->current());
}

Kind ExportDialog::kind() const {
    return std::array{Kind::Still, Kind::Grid, Kind::Animation, Kind::Solution}.at(tabs_->current());
}

QString ExportDialog::keyOf(const QString& name) const {
    return QStringList{"picture/", "steps/", "animation/", "solution/"}.at(tabs_->current()) + name;
}

void ExportDialog::loadTab() {
    const ModelSetup& model = session_.scene().model;
    view_->clear();
    for (const PictureView& view : Picture::viewsOf(session_.showing())) {
        if (tab() == Tab::Picture || !Picture::needsGuiThread(view.id)) {
            view_->addItem(view.title, view.id);
        }
    }
    if (tab() == Tab::Picture) {
        view_->addItem(tr("Whole window"), "window");
    }
    const QString staged = Picture::stagedView(session_.showing());
    view_->setCurrentIndex(
        std::max(0, view_->findData(staged == "plot" ? settings_.value(keyOf("view")) : staged)));

    const QStringList formats = Export::formatsOf(kind(), model);
    QStringList labels = formats.join(' ').toUpper().split(' ').replaceInStrings("MD", "Markdown");
    format_->setLabels(tab() == Tab::Animation ? labels.replaceInStrings("PNG", tr("PNG frames")) : labels);
    format_->setCurrent(
        std::max(0, static_cast<int>(formats.indexOf(settings_.value(keyOf("format")).toString()))));

    const Preset& usual = tab() == Tab::Animation ? presets.back() : presets.front();
    showSize(settings_.value(keyOf("size"), usual.size).toSize(),
             settings_.value(keyOf("dpi"), usual.dpi).toInt());
    titleText_->setPlaceholderText(tab() == Tab::Solution ? tr("Automatic") : session_.scene().name);
    preview_->setImage({});
    changed();
}

void ExportDialog::showSize(QSize size, int dpi) {
    width_->setText(QString::number(size.width()));
    height_->setText(QString::number(size.height()));
    dpi_->setText(QString::number(dpi));
}

QString ExportDialog::format() const {
    return Export::formatsOf(kind(), session_.scene().model).at(format_->current());
}

QString ExportDialog::baseName() const {
    if (title_->isChecked() && !titleText_->text().isEmpty()) {
        return titleText_->text();
    }
    QStringList parts{session_.scene().name};
    if (tab() == Tab::Steps || tab() == Tab::Solution) {
        parts << tabs_->button(tabs_->current())->text();
    }
    if (tab() != Tab::Solution && view_->currentData() != "plot") {
        parts << view_->currentText();
    }
    return parts.join('-');
}

Export ExportDialog::request() const {
    Export chosen{kind()};
    PictureOptions& picture = chosen.picture;
    picture.view = view_->currentData().toString();
    picture.canvas = {{width_->text().toInt(), height_->text().toInt()},
                      dpi_->text().toInt(),
                      std::array{Theme::light(), Theme::dark(), Theme::print()}.at(theme_->current())};
    picture.canvas.theme.seeThrough = transparent_->isEnabled() && transparent_->isChecked();
    if (title_->isChecked()) {
        const bool automatic = titleText_->text().isEmpty() && tab() != Tab::Solution;
        picture.title = automatic ? session_.scene().name : titleText_->text();
    }
    picture.legend = legend_->isChecked();
    picture.caption = caption_->isChecked();
    picture.parameters = parameters_->isChecked();
    chosen.keepsLevel = Course::of(session_).active();
    chosen.shortRoad = shortRoad_->isChecked();
    chosen.embedScene = embed_->isEnabled() && embed_->isChecked();
    chosen.steps = readSteps(steps_->text(), Export::mostSteps(kind())).value_or(std::vector<Step>());
    if (picture.view == "window") {
        pictureTheWindow(chosen, window_, session_);
    }
    return chosen;
}

QString ExportDialog::fault() const {
    if (!holdsNumber(*width_, minPictureSide, maxPictureSide) ||
        !holdsNumber(*height_, minPictureSide, maxPictureSide)) {
        return tr("The width and the height must be from %1 to %2 pixels.")
            .arg(minPictureSide)
            .arg(maxPictureSide);
    }
    if (!holdsNumber(*dpi_, minDpi, maxDpi)) {
        return tr("The dots per inch must be from %1 to %2.").arg(minDpi).arg(maxDpi);
    }
    if (tab() != Tab::Picture && !readSteps(steps_->text(), Export::mostSteps(kind()))) {
        return tr("List at most %1 steps, such as 0, 1, 5-8, end.").arg(Export::mostSteps(kind()));
    }
    if (tab() != Tab::Picture && !session_.player().frame()->model) {
        return Export::tr("There is no run to export. %1").arg(sentenceOf(session_.showing()).text);
    }
    return {};
}

void ExportDialog::changed() {
    showWhatApplies();
    const QString wrong = fault();
    save_->setEnabled(wrong.isEmpty());
    copy_->setEnabled(wrong.isEmpty() && (tab() == Tab::Picture || tab() == Tab::Steps));
    status_->setObjectName(wrong.isEmpty() ? "soft" : "warning");
    status_->setStyleSheet("QLabel {}"); // makes the style look at the name again
    status_->setText(wrong);
    if (!wrong.isEmpty()) {
        return;
    }
    const QSize size(width_->text().toInt(), height_->text().toInt());
    const int dpi = dpi_->text().toInt();
    const auto* preset =
        std::ranges::find_if(presets, [&](Preset each) { return each.size == size && each.dpi == dpi; });
    preset_->setCurrent(preset == presets.end() ? -1 : static_cast<int>(preset - presets.begin()));
    settings_.setValue(keyOf("size"), size);
    settings_.setValue(keyOf("dpi"), dpi);
    if (Picture::stagedView(session_.showing()) == "plot") { // else the stage has chosen, for this once
        settings_.setValue(keyOf("view"), view_->currentData());
    }
    settings_.setValue(keyOf("format"), format());
    settings_.setValue("theme", theme_->current());

    const QSize pixels = request().picture.canvas.size;
    const QSizeF centimetres = QSizeF(pixels) * 2.54 / dpi;
    status_->setText(tab() == Tab::Solution ? tr("The first page, as it is set in a PDF on A4")
                                            : tr("%1 × %2 pixels, which is %L3 × %L4 cm in print")
                                                  .arg(pixels.width())
                                                  .arg(pixels.height())
                                                  .arg(centimetres.width(), 0, 'f', 1)
                                                  .arg(centimetres.height(), 0, 'f', 1));
    refreshPreview();
}

void ExportDialog::showWhatApplies() {
    const bool figure = tab() != Tab::Solution;
    const bool composed = view_->currentData() != "window";
    for (QWidget* part : {viewGroup_, sizeGroup_, legend_->parentWidget(), parameters_->parentWidget()}) {
        part->setVisible(figure);
    }
    stepsGroup_->setVisible(tab() != Tab::Picture);
    embedGroup_->setVisible(tab() == Tab::Picture);
    shortRoad_->setVisible(!figure);
    for (QWidget* part : std::initializer_list<QWidget*>{theme_, title_, caption_, parameters_}) {
        part->setEnabled(composed);
    }
    titleText_->setEnabled(composed);
    legend_->setEnabled(view_->currentData().toString().startsWith("plot"));
    transparent_->setEnabled(figure && composed && format() != "gif");
    embed_->setEnabled(tab() == Tab::Picture && format() == "png");
}

void ExportDialog::refreshPreview() {
    if (!isVisible() || !fault().isEmpty()) {
        return;
    }
    Export small = request();
    const Canvas& canvas = small.picture.canvas;
    small.picture.zoom =
        preview_->zoomFor((tab() == Tab::Solution ? handoutCanvas(canvas.theme) : canvas).size);
    if (tab() != Tab::Picture) {
        job_.cancel(); // a run may take long to walk
    }
    job_.start(
        [imaging = small.imaging(session_.showing())](const std::stop_token& stop) {
            try {
                return imaging({stop});
            } catch (const std::exception&) { // saving would say why
                return QImage();
            }
        },
        [this](const QImage& image) { preview_->setImage(image); });
}

const QImage& ExportDialog::preview() const {
    return preview_->image();
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refreshPreview();
}

void ExportDialog::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    refreshPreview();
}

} // namespace halfplane
