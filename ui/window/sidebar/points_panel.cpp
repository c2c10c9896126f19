#include "ui/window/sidebar/points_panel.h"

#include "core/data/split.h"
#include "ui/explain/number_text.h"
#include "ui/figures/markers.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"
#include "ui/lessons/course.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/files/test_file.h"
#include "ui/window/folds.h"
#include "ui/window/new_run.h"
#include "ui/window/sidebar/classes_dialog.h"
#include "ui/window/sidebar/inputs_dialog.h"
#include "ui/window/sidebar/thumbnails.h"
#include "ui/window/stage/tool_choice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace halfplane {
namespace {

bool hasTestRows(const Dataset& data) {
    return std::ranges::any_of(data.points, &Row::inTestFile) ||
           std::ranges::any_of(data.skipped, &Row::inTestFile, &Dataset::Skipped::row);
}

QIcon markerIcon(int label) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarker(painter, {24, label == 0 ? 28.0 : 24.0}, label, 17, currentTheme());
    painter.end();
    return pixmap;
}

QString standardisedText(const QString& name, double mean, double deviation) {
    return QString("(%1 %2 %3) / %4")
        .arg(name, mean < 0 ? "+" : "−", numberText(std::abs(mean), 5), numberText(deviation, 5));
}

} // namespace

PointsPanel::PointsPanel(Session& session, ToolChoice& choice, Folds& folds, QWidget* parent)
    : QWidget(parent), session_(session), choice_(choice), folds_(folds),
      tasks_(new Segmented({tr("Classify"), tr("Fit")})), tools_(new Segmented), classes_(new Segmented),
      thumbnails_(new Thumbnails), standardise_(new QCheckBox(tr("Standardise"))),
      scaling_(plainLabel({}, "soft")) {
    QStringList titles;
    for (const Tool& tool : choice.tools()) {
        titles << tool.title;
    }
    tools_->setAccessibleName(tr("Tool"));
    tools_->setLabels(titles);
    classes_->setAccessibleName(tr("Class"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    fillHeading();
    column->addWidget(heading_);
    column->addWidget(tools_);
    column->addWidget(classes_);
    column->addWidget(dataControls_);
    auto* dataColumn = new QVBoxLayout(dataControls_);
    dataColumn->setContentsMargins({});
    dataColumn->setSpacing(6);
    dataColumn->addLayout(makeSources());
    addInputsButton();
    more_ = folds.makeToggle(Fold::Points, tr("More tools and data"));
    dataColumn->addWidget(more_, 0, Qt::AlignLeft);

    const auto regenerate = [this](Scene& scene) { scene.load(recipe_); };
    size_ = addNumber(tr("Points"), tr("How many points a built-in data set has."),
                      {2, maxPoints, true, 4, 2000, true}, [this, regenerate](Scene& scene, double count) {
                          recipe_.points = static_cast<int>(count);
                          regenerate(scene);
                      });
    noise_ = addNumber(tr("Noise"),
                       tr("The standard deviation of the jitter added to each coordinate, or to the target."),
                       {0, maxNoise, false, 0, 0.6}, [this, regenerate](Scene& scene, double noise) {
                           recipe_.noise = noise;
                           regenerate(scene);
                       });
    const int labelWidth =
        std::max(fontMetrics().horizontalAdvance(tr("Points")), fontMetrics().horizontalAdvance(tr("Noise")));
    size_->useOneLine(labelWidth);
    noise_->useOneLine(labelWidth);
    heldOut_ = addNumber(tr("Held out for testing"),
                         tr("This share of the points, and of each class, is drawn hollow, and the model "
                            "never learns from it."),
                         {0, 100 * maxTestFraction, true, 0, 60, false, "%"},
                         [](Scene& scene, double percent) { scene.setTestFraction(percent / 100); });

    standardise_->setFocusPolicy(Qt::TabFocus);
    standardise_->setToolTip(tr("The model sees each coordinate less its mean, over its standard deviation. "
                                "The axes keep the data's units."));
    scaling_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(standardise_, 1);
    row->addWidget(makeTestFileButton());
    dataColumn->addLayout(row);
    dataColumn->addWidget(scaling_);

    connect(tools_, &Segmented::chosen, &choice, &ToolChoice::setTool);
    connect(classes_, &Segmented::chosen, this, &PointsPanel::chooseClass);
    connect(standardise_, &QCheckBox::clicked, this, [this](bool on) {
        session_.document().edit(tr("Standardise"), [on](Scene& scene) {
            scene.setScaleMode(on ? ScaleMode::Standard : ScaleMode::None);
        });
    });
    connect(&folds, &Folds::changed, this, [this] {
        departed_.clear();
        refresh();
    });
    connect(&choice, &ToolChoice::changed, this, &PointsPanel::refresh);
    connect(&session.document(), &Document::changed, this, &PointsPanel::refresh);
    refresh();
}

void PointsPanel::clearPoints() {
    session_.document().edit(tr("Clear the points"), [](Scene& scene) {
        scene.scaleMode = ScaleMode::Auto;
        scene.testFraction = 0;
        const Task task = scene.data.task();
        scene.load(tr("Untitled"), {});
        switchTask(scene, task);
    });
}

void PointsPanel::showDataControls(bool shown) {
    heading_->setVisible(shown);
    dataControls_->setVisible(shown);
    departed_.clear();
    refresh();
}

void PointsPanel::fillHeading() {
    clear_ = plainButton(tr("Clear"), "compact", tr("Remove all points, to draw your own."));
    connect(clear_, &QPushButton::clicked, this, &PointsPanel::clearPoints);
    auto* row = new QHBoxLayout(heading_);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addStrut(qRound(24 * currentTheme().scale));
    row->addWidget(plainLabel(tr("POINTS"), "heading"), 1);
    row->addWidget(tasks_);
    row->addWidget(clear_);
    tasks_->setAccessibleName(tr("Task"));
    tasks_->setPadding(7);
    tasks_->button(0)->setToolTip(tr("Learn each point's class."));
    tasks_->button(1)->setToolTip(tr("Regression: learn a number for each point, its target."));
    connect(tasks_, &Segmented::chosen, this, [this](int index) { chooseTask(static_cast<Task>(index)); });
}

void PointsPanel::chooseTask(Task task) {
    const Scene& scene = session_.scene();
    if (task == Task::Fit && !scene.data.target && needsTargetChosen(scene)) {
        editInputs(session_.document(), *window(), task);
    } else if (task == Task::Classify && scene.data.target && needsTargetChosen(scene) &&
               !hasSeveralLabels(scene.data)) {
        chooseClasses(session_.document(), *window());
    } else {
        try {
            session_.document().edit(tasks_->button(static_cast<int>(task))->text(),
                                     [task](Scene& edited) { switchTask(edited, task); });
        } catch (const CodingError&) {
            editInputs(session_.document(), *window(), task); // which says what the limit is
        }
    }
    refresh(); // the scene decides which one is on
}

QLayout* PointsPanel::makeSources() {
    connect(thumbnails_, &Thumbnails::chosen, this, &PointsPanel::loadBuiltIn);
    QPushButton* open = plainButton(
        tr("Open my data…"), {},
        tr("CSV, Excel, JSON, MATLAB, ARFF or LIBSVM. You can also drop a file, or paste cells."));
    connect(open, &QPushButton::clicked, this, &PointsPanel::fileWanted);
    auto* column = new QVBoxLayout;
    column->setSpacing(5);
    column->addWidget(thumbnails_);
    column->addWidget(open);
    return column;
}

void PointsPanel::addInputsButton() {
    inputs_ = plainButton({}, "inputs",
                          tr("Choose the columns that the model learns from, and see how they are coded."));
    connect(inputs_, &QPushButton::clicked, this,
            [this] { editInputs(session_.document(), *window(), session_.scene().data.task()); });
    dataControls_->layout()->addWidget(inputs_);
    melons_ =
        plainButton(tr("With all eight attributes"), "melons", Dataset::builtInTitle(DatasetId::Watermelon3));
    connect(melons_, &QPushButton::clicked, this, [this] { loadBuiltIn(DatasetId::Watermelon3); });
    dataControls_->layout()->addWidget(melons_);
}

QWidget* PointsPanel::makeTestFileButton() {
    testFile_ = plainButton({}, "compact",
                            tr("The rows of a test file are all held out. Its columns are matched by name."));
    connect(testFile_, &QPushButton::clicked, this, &PointsPanel::toggleTestFile);
    return testFile_;
}

void PointsPanel::toggleTestFile() {
    if (hasTestRows(session_.scene().data)) {
        session_.document().edit(tr("Remove the test file"), removeTestRows);
    } else {
        chooseTestFile(session_.document(), *window());
    }
}

NumberControl* PointsPanel::addNumber(const QString& label, const QString& help, const NumberRange& range,
                                      const std::function<void(Scene&, double)>& apply) {
    auto* control = new NumberControl(label, range);
    control->setToolTip(help);
    Document& document = session_.document();
    connect(control, &NumberControl::changed, this, [&document, label, apply](double value) {
        document.continueGesture(label, [&](Scene& scene) { apply(scene, value); });
    });
    connect(control, &NumberControl::finished, &document, &Document::endGesture);
    dataControls_->layout()->addWidget(control);
    return control;
}

void PointsPanel::chooseClass(int index) {
    const std::vector<int> labels = session_.scene().data.labelsInListOrder();
    if (index < std::ssize(labels)) {
        choice_.setLabel(labels[index]);
    } else {
        session_.document().edit(tr("Add a class"), [](Scene& scene) { scene.data.addClass(); });
        choice_.setLabel(index);
    }
}

void PointsPanel::loadBuiltIn(DatasetId dataset) {
    const bool again = session_.scene().recipe && recipe_.dataset == dataset;
    recipe_.dataset = again && dataset == DatasetId::Watermelon ? DatasetId::Watermelon3 : dataset;
    recipe_.seed = again && !isMeasured(dataset) ? recipe_.seed % maxSeed + 1 : Recipe().seed;
    session_.document().edit(Dataset::builtInTitle(recipe_.dataset), [this](Scene& scene) {
        scene.scaleMode = ScaleMode::Auto;
        scene.load(recipe_);
        suitModelsToTask(scene);
    });
    showNewRun(session_);
}

/// A lesson's page names the controls that it needs, so nothing is folded there.
bool PointsPanel::unfolded() const {
    return folds_.isOpen(Fold::Points) || Course::of(session_).active();
}

void PointsPanel::showIf(QWidget& control, bool applies, bool departs) {
    if (departs) {
        departed_.insert(&control);
    }
    control.setVisible(applies && (unfolded() || departed_.contains(&control)));
}

void PointsPanel::refresh() {
    const Scene& scene = session_.scene();
    recipe_ = scene.recipe.value_or(recipe_);
    tasks_->setCurrent(static_cast<int>(scene.data.task()));
    showIf(*tasks_, true, scene.data.target.has_value());
    clear_->setVisible(unfolded() || !folds_.welcoming()); // the welcome offers the same
    more_->setVisible(!Course::of(session_).active());
    thumbnails_->follow(scene, unfolded());
    refreshTools();
    refreshClasses();
    refreshNumbers();
    refreshTable();
    refreshScaling();
}

void PointsPanel::refreshNumbers() {
    const Scene& scene = session_.scene();
    const bool generated = scene.recipe && !isMeasured(recipe_.dataset);
    // They stay, greyed, while a generated set is edited, so that the sidebar does not jump under a drag.
    const bool wasGenerated =
        !isMeasured(recipe_.dataset) && scene.name == Dataset::builtInTitle(recipe_.dataset);
    showIf(*size_, generated || wasGenerated, generated && recipe_.points != startingRecipe.points);
    showIf(*noise_, generated || wasGenerated, generated && recipe_.noise != startingRecipe.noise);
    showIf(*heldOut_, true, scene.testFraction > 0);
    size_->setEnabled(generated);
    noise_->setEnabled(generated);
    size_->setValue(static_cast<double>(scene.data.points.size()));
    noise_->setValue(recipe_.noise);
    heldOut_->setValue(100 * scene.testFraction);
}

void PointsPanel::refreshTools() {
    const Dataset& dataset = session_.scene().data;
    const std::vector<Tool>& tools = choice_.tools();
    if (!choice_.tool().applies(dataset)) {
        const auto first =
            std::ranges::find_if(tools, [&](const Tool& tool) { return tool.applies(dataset); });
        choice_.setTool(static_cast<int>(first - tools.begin()));
    }
    tools_->setCurrent(choice_.toolIndex());
    showIf(*tools_, true, choice_.toolIndex() != 0);
    for (int index = 0; index < std::ssize(tools); ++index) {
        const Tool& tool = tools[index];
        tools_->button(index)->setVisible(tool.applies(dataset));
        tools_->button(index)->setToolTip(
            tr("%1 (%2)").arg(dataset.target && !tool.fitHint.isEmpty() ? tool.fitHint : tool.hint,
                              tool.shortcut.toString(QKeySequence::NativeText)));
    }
    classes_->setVisible(!dataset.target);
}

void PointsPanel::refreshTable() {
    const Scene& scene = session_.scene();
    const Dataset& dataset = scene.data;
    const QString columns = grouped(std::ssize(dataset.schema));
    inputs_->setVisible(dataset.schema.size() > 2 ||
                        (dataset.target && !scene.recipe && dataset.provenance.units == Units::Measured));
    inputs_->setText(
        dataset.columns.size() == dataset.schema.size()
            ? tr("Inputs: all %1 columns…").arg(columns)
            : tr("Inputs: %1 of %2 columns…").arg(grouped(std::ssize(dataset.columns)), columns));
    if (dataset.target) {
        const QString name = fontMetrics().elidedText(columnTitle(dataset, *dataset.target), Qt::ElideRight,
                                                      qRound(130 * currentTheme().scale));
        inputs_->setText(tr("Target: %1…").arg(QString(name).remove(u'…').replace('&', "&&")));
    }
    melons_->setVisible(scene.recipe && scene.recipe->dataset == DatasetId::Watermelon);
    const bool tested = hasTestRows(dataset);
    showIf(*testFile_, tested || (!scene.recipe && dataset.provenance.units == Units::Measured), tested);
    testFile_->setText(tested ? tr("Remove test file") : tr("Test on a file…"));
}

void PointsPanel::refreshScaling() {
    const Scene& scene = session_.scene();
    standardise_->setChecked(scene.calibration.standardised);
    showIf(*standardise_, true, scene.calibration.standardised || scene.scaleMode == ScaleMode::None);
    scaling_->setVisible(scene.calibration.standardised);
    const auto formula = [&scaling = scene.calibration.scaling](int input) {
        return standardisedText(inputRange(input, {}), scaling.mean[input], scaling.deviation[input]);
    };
    const std::vector<bool> indicators = scene.data.encoder().indicators();
    const auto numbers = std::ranges::count(indicators, false);
    const auto first = static_cast<int>(std::ranges::find(indicators, false) - indicators.begin());
    QStringList lines;
    if (numbers == 1) {
        lines << tr("The model sees\n%1").arg(formula(first));
    } else if (numbers == 2) {
        const auto second =
            std::find(indicators.begin() + first + 1, indicators.end(), false) - indicators.begin();
        lines << tr("The model sees\n%1 and\n%2").arg(formula(first), formula(static_cast<int>(second)));
    } else if (numbers > 2) {
        const int across = scene.data.axisInputs[0];
        lines << tr("The model sees\n%1,\nand %2 more scaled likewise.")
                     .arg(formula(indicators[across] ? first : across), grouped(numbers - 1));
    }
    if (numbers < std::ssize(indicators)) {
        lines << tr("Categories stay 0 or 1.");
    }
    if (scene.data.target) {
        const TargetScaling& target = scene.calibration.target;
        lines << tr("It fits %1.").arg(standardisedText("y", target.mean, target.deviation));
    }
    scaling_->setText(lines.join('\n'));
}

void PointsPanel::refreshClasses() {
    const Dataset& dataset = session_.scene().data;
    if (choice_.label() >= dataset.classNames.size()) {
        choice_.setLabel(1);
        return;
    }
    const std::vector<int> labels = dataset.labelsInListOrder();
    if (std::exchange(shownClasses_, dataset.classNames) != dataset.classNames) {
        // Two names fit; more classes are told by their markers.
        QStringList captions;
        for (const int label : labels) {
            captions << (labels.size() == 2
                             ? fontMetrics().elidedText(dataset.classTitle(label), Qt::ElideRight,
                                                        qRound(58 * currentTheme().scale))
                             : QString());
        }
        if (labels.size() < maxClasses) {
            captions << "+";
        }
        classes_->setLabels(captions);
        for (int index = 0; index < captions.size(); ++index) {
            QAbstractButton* button = classes_->button(index);
            const bool isClass = index < std::ssize(labels);
            const QString title = isClass ? dataset.classTitle(labels[index]) : tr("Add a class");
            button->setAccessibleName(title);
            button->setToolTip(plainToolTip(title));
            button->setIconSize({13, 13});
            button->setIcon(isClass ? markerIcon(labels[index]) : QIcon());
        }
    }
    if (QAbstractButton* add = classes_->button(static_cast<int>(labels.size()))) {
        add->setVisible(unfolded() || labels.size() > 2);
    }
    classes_->setCurrent(static_cast<int>(std::ranges::find(labels, choice_.label()) - labels.begin()));
}

} // namespace halfplane
