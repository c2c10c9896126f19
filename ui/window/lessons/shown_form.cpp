#include "ui/window/lessons/shown_form.h"

#include "ui/lessons/page_view.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace halfplane {
namespace {

template <class Choice>
QWidget* chooserOf(Choice& choice, const QStringList& labels, const std::function<void()>& changed) {
    auto* chooser = new Segmented(labels);
    chooser->setCurrent(static_cast<int>(choice));
    QObject::connect(chooser, &Segmented::chosen, chooser, [&choice, changed](int index) {
        choice = static_cast<Choice>(index);
        changed();
    });
    return chooser;
}

void addHeading(QBoxLayout& column, const QString& text) {
    column.addSpacing(column.count() > 0 ? 8 : 0);
    column.addWidget(plainLabel(text, "heading"));
}

/// That of its first card, if it has one at this step.
QString titleOf(const QString& topic, Showing showing) {
    showing.view = withPageLayout(
        {.level = static_cast<LessonPage::Level>(levelOf(showing.view)), .cards = {topic}}, showing.view);
    const std::vector<Card> cards = chosenCards(showing);
    return QString(cards.empty() ? topic : cards.front().title).replace('&', "&&");
}

} // namespace

ShownForm::ShownForm(LessonPage& page, QStringList& whileAsking, const Showing& showing, TextFields fields)
    : page_(page), fields_(std::move(fields)) {
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    auto* contents = new QWidget;
    auto* row = new QHBoxLayout(contents);
    row->setSpacing(24);
    for (QVBoxLayout* column : {left, right}) {
        column->setSpacing(5);
        row->addLayout(column, 1);
    }
    addParts(*left, whileAsking);
    addCards(*left, showing);
    addControls(*right);
    left->addStretch();
    right->addStretch();
    setWidget(contents);
    setWidgetResizable(true);
}

void ShownForm::addParts(QBoxLayout& column, QStringList& whileAsking) {
    auto* grid = new QGridLayout;
    column.addLayout(grid);
    grid->setColumnStretch(0, 1);
    grid->addWidget(plainLabel(tr("STUDENTS SEE"), "heading"), 0, 0);
    grid->addWidget(plainLabel(tr("EVEN WHILE PREDICTING"), "heading"), 0, 1);
    const auto addPart = [&](const QString& name, const QString& label) {
        QCheckBox* shown = fields_.tick(label, part::isControl(name) ? page_.controls : page_.show, name);
        QCheckBox* early = fields_.tick({}, whileAsking, name);
        early->setAccessibleName(tr("%1, even while predicting").arg(label));
        const int row = grid->rowCount();
        grid->addWidget(shown, row, 0);
        grid->addWidget(early, row, 1, Qt::AlignCenter);
        connect(early, &QCheckBox::clicked, shown, [shown](bool on) {
            if (on && !shown->isChecked()) {
                shown->click();
            }
        });
        connect(shown, &QCheckBox::clicked, early, [early](bool on) {
            if (!on && early->isChecked()) {
                early->click();
            }
        });
    };
    addPart(part::sentence, tr("The sentence"));
    addPart(part::advice, tr("Advice buttons"));
    addPart(part::score, tr("The score"));
    addPart(part::legend, tr("The legend"));
    addPart(part::timeline, tr("The timeline"));
    addPart(part::switches, tr("The plot's switches"));
    addPart(part::panel, tr("The right-hand panel"));
    addPart(part::tabs, tr("The panel's tabs"));
    addPart(part::chart, tr("The chart"));
    addPart(part::run, tr("Play and Step"));
    addHeading(column, tr("THE PAGE'S VIEW IS"));
    column.addWidget(chooserOf(page_.place, {tr("In the panel"), tr("Beside the plot"), tr("On the stage")},
                               fields_.changed));
}

void ShownForm::addCards(QBoxLayout& column, const Showing& showing) {
    addHeading(column, tr("THE MATHEMATICS"));
    column.addWidget(
        chooserOf(page_.level, {tr("In words"), tr("Formulas"), tr("Derivation")}, fields_.changed));
    const bool sameModel = showing.frame->scene.model.kind == page_.start.scene.model.kind;
    QStringList topics = (sameModel ? cardTopics(showing) : QStringList()) + page_.cards;
    topics.removeDuplicates();
    if (!topics.isEmpty()) {
        addHeading(column, tr("ALL CARDS, OR ONLY THESE"));
    }
    for (const QString& topic : std::as_const(topics)) {
        QCheckBox* box = fields_.tick(sameModel ? titleOf(topic, showing) : topic, page_.cards, topic);
        box->setObjectName(topic);
        box->setToolTip(tr("In a lesson's file: %1").arg(topic).toHtmlEscaped());
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // a long title must not widen the form
        column.addWidget(box);
    }
}

void ShownForm::addControls(QBoxLayout& column) {
    const auto addBox = [&](const QString& name, const QString& label) {
        QCheckBox* box = fields_.tick(label, page_.controls, name);
        column.addWidget(box);
        return box;
    };
    addHeading(column, tr("THEIR CONTROLS"));
    addBox(control::models, tr("The choice of model"));
    addBox(control::tools, tr("The tools for points"));
    addBox(control::data, tr("The data sets"));
    QCheckBox* allOptions = addBox(control::options, tr("All of the model's options"));
    const auto addOption = [&](const QString& key, const QString& label) {
        connect(addBox(key, label), &QCheckBox::clicked, allOptions, [allOptions](bool on) {
            if (on && allOptions->isChecked()) {
                allOptions->click();
            }
        });
    };
    addHeading(column, tr("OR ONLY THESE OPTIONS"));
    for (const OptionText& option : presenterOf(page_.start.scene.model).words.options()) {
        if (option.place != OptionText::Place::NoControl) {
            addOption(QString::fromStdString(option.key), option.label);
        }
    }
    addOption("seed", tr("Seed"));
}

} // namespace halfplane
