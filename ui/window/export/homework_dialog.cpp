#include "ui/window/export/homework_dialog.h"

#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/export/export_preview.h"
#include "ui/window/export/form_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace halfplane {

HomeworkDialog::HomeworkDialog(Showing showing, QWidget& window)
    : QDialog(&window), showing_(std::move(showing)), status_(plainLabel({}, "soft")),
      preview_(new ExportPreview) {
    setWindowTitle(tr("Homework"));
    paper_ = makeChoice(tr("Preview"), {tr("Sheet"), tr("Key")});
    paper_->setPadding(16);
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignCenter);

    auto* stage = new QVBoxLayout;
    stage->setContentsMargins(20, 14, 20, 14);
    stage->setSpacing(12);
    stage->addWidget(paper_, 0, Qt::AlignHCenter);
    stage->addWidget(preview_, 1);
    stage->addWidget(status_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(stage, 1);
    layout->addWidget(makeSidebar());
    resize(860, 640);
    save_->setDefault(true);
    save_->setFocus();
    changed();
}

QWidget* HomeworkDialog::makeSidebar() {
    source_ = makeChoice(tr("Problems"), {tr("Generated"), tr("From this scene")});
    format_ = makeChoice(tr("Format"), {"PDF", "Markdown"});
    steps_ = makeField(tr("Steps"), {}, tr("Automatic, or a list: 1-3"));
    variants_ = makeField(tr("Variants"), "1");
    seed_ = makeField(tr("Seed"), "1");
    seed_->setToolTip(plainToolTip(tr("Another seed gives other variants.")));
    title_ = makeField(tr("Title"), {}, tr("Automatic"));
    split_ = new QCheckBox(tr("A file for each student"));
    kindsGroup_ = makeKinds();
    stepsGroup_ = formGroup(tr("Which steps"), {steps_});

    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    save_ = new QPushButton(tr("Save…"));
    save_->setObjectName("primary");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &HomeworkDialog::saveAsked);

    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(qRound(320 * currentTheme().scale));
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(12);
    for (QWidget* part : {formGroup(tr("Problems"), {source_}), kindsGroup_, stepsGroup_,
                          formRow({formGroup(tr("Variants"), {variants_}), formGroup(tr("Seed"), {seed_})}),
                          formGroup(tr("Title"), {title_}), formGroup(tr("Format"), {format_, split_})}) {
        column->addWidget(part);
    }
    column->addStretch();
    column->addWidget(formRow({close, save_}));
    return sidebar;
}

QWidget* HomeworkDialog::makeKinds() {
    QWidget* group = formGroup({}, {});
    for (const ExerciseKind kind : exerciseKinds) {
        QCheckBox* box = kinds_.emplace_back(new QCheckBox(exerciseTitle(kind)));
        box->setChecked(kind == exerciseKinds.front());
        connect(box, &QCheckBox::toggled, this, &HomeworkDialog::changed);
        group->layout()->addWidget(box);
    }
    return group;
}

Segmented* HomeworkDialog::makeChoice(const QString& name, const QStringList& labels) {
    auto* choice = new Segmented(labels, this);
    choice->setAccessibleName(name);
    choice->setCurrent(0);
    connect(choice, &Segmented::chosen, this, &HomeworkDialog::changed);
    return choice;
}

QLineEdit* HomeworkDialog::makeField(const QString& name, const QString& text, const QString& placeholder) {
    auto* field = new QLineEdit(text, this);
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textEdited, this, &HomeworkDialog::changed);
    return field;
}

bool HomeworkDialog::generated() const {
    return source_->current() == 0;
}

Homework HomeworkDialog::homework() const {
    Homework chosen{.scene = showing_.frame->scene,
                    .view = showing_.view,
                    .steps = readSteps(steps_->text(), Homework::maxSteps).value_or(std::vector<Step>()),
                    .variants = variants_->text().toInt(),
                    .seed = seed_->text().toULongLong(),
                    .split = split_->isChecked(),
                    .title = title_->text()};
    for (std::size_t index = 0; generated() && index < kinds_.size(); ++index) {
        if (kinds_[index]->isChecked()) {
            chosen.kinds.push_back(exerciseKinds.at(index));
        }
    }
    return chosen;
}

QString HomeworkDialog::format() const {
    return format_->current() == 0 ? "pdf" : "md";
}

QString HomeworkDialog::baseName() const {
    return title_->text().isEmpty() ? tr("Homework") : title_->text();
}

QString HomeworkDialog::fault() const {
    if (generated() && homework().kinds.empty()) {
        return tr("Tick at least one kind of problem.");
    }
    if (!generated() && !readSteps(steps_->text(), Homework::maxSteps)) {
        return tr("List at most %1 steps, such as 1-3.").arg(Homework::maxSteps);
    }
    if (bool isNumber = false; seed_->text().toULongLong(&isNumber) > maxSeed || !isNumber) {
        return tr("The seed must be a whole number from 0 to %1.").arg(maxSeed);
    }
    return homework().excess();
}

void HomeworkDialog::say(const QString& text, bool wrong) {
    save_->setEnabled(!wrong);
    status_->setObjectName(wrong ? "warning" : "soft");
    status_->setStyleSheet("QLabel {}"); // makes the style look at the name again
    status_->setText(text);
    if (wrong) {
        preview_->setImage({});
    }
}

void HomeworkDialog::changed() {
    kindsGroup_->setVisible(generated());
    stepsGroup_->setVisible(!generated());
    job_.cancel();
    if (const QString wrong = fault(); !wrong.isEmpty()) {
        say(wrong, true);
        return;
    }
    say(tr("The first page. The key is saved beside the sheets, in a file of its own."), false);
    Homework opening = homework();
    opening.variants = std::min(opening.variants, 2); // so that it is marked as one of several
    const Canvas a4 = handoutCanvas(opening.theme);
    job_.start(
        [opening, a4, zoom = preview_->zoomFor(a4.size),
         key = paper_->current() == 1](const std::stop_token& stop) -> std::pair<QImage, QString> {
            try {
                const Homework::Papers papers = opening.papers({stop});
                return {
                    a4.image(pagesOf((key ? papers.keys : papers.sheets).front(), a4, {stop}).front(), zoom),
                    {}};
            } catch (const std::exception& error) { // that of a cancelled preview is never delivered
                return {{}, QString::fromUtf8(error.what())};
            }
        },
        [this](const std::pair<QImage, QString>& outcome) {
            preview_->setImage(outcome.first);
            if (!outcome.second.isEmpty()) {
                say(outcome.second, true);
            }
        });
}

const QImage& HomeworkDialog::preview() const {
    return preview_->image();
}

void HomeworkDialog::resizeEvent(QResizeEvent* /*event*/) {
    changed();
}

} // namespace halfplane
