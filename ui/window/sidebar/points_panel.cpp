#include "ui/window/sidebar/points_panel.h"

#include "core/data/split.h"
#include "ui/explain/number_text.h"
#include "ui/figures/markers.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/files/test_file.h"
#include "ui/window/sidebar/inputs_dialog.h"
#include "ui/window/stage/tool_choice.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace halfplane {
namespace {

class Thumbnail : public QPushButton {
public:
    explicit Thumbnail(DatasetId dataset) : points_(generate({dataset, 90, 0.05})) {
        setObjectName("thumbnail");
        setAccessibleName(Dataset::builtInTitle(dataset));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(48);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        const Viewport viewport(rect().adjusted(3, 3, -3, -3),
                                Extent::around(positionsOf(points_).places(), {}), {});
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Point& point : points_) {
            paintMarker(painter, viewport.toDevice(point.position), point.label,
                        points_.size() < 20 ? 1.8 : 1.2, currentTheme());
        }
    }

    void nextCheckState() override {} // the scene decides which one is checked

private:
    std::vector<Point> points_;
};

/// Watermelon 3.0 has the same melons as 3.0α, and shares its thumbnail.
DatasetId pictured(DatasetId dataset) {
    return dataset == DatasetId::Watermelon3 ? DatasetId::Watermelon : dataset;
}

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

PointsPanel::PointsPanel(Session& session, ToolChoice& choice, QWidget* parent)
    : QWidget(parent), session_(session), choice_(choice), tools_(new Segmented), classes_(new Segmented),
      standardise_(new QCheckBox(tr("Standardise"))), scaling_(plainLabel({}, "soft")) {
    QStringList titles;
    for (const Tool& tool : choice.tools()) {
        titles << tool.title;
    }
    tools_->setAccessibleName(tr("Tool"));
    tools_->setLabels(titles);
    for (int index = 0; index < titles.size(); ++index) {
        const Tool& tool = choice.tools()[index];
        tools_->button(index)->setToolTip(
            tr("%1 (%2)").arg(tool.hint, tool.shortcut.toString(QKeySequence::NativeText)));
    }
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
    dataColumn->addLayout(makeThumbnails());
    addInputsButton();

    const auto regenerate = [this](Scene& scene) { scene.load(recipe_); };
    size_ = addNumber(tr("Points"), tr("How many points a built-in data set has."),
                      {2, maxPoints, true, 4, 2000, true}, [this, regenerate](Scene& scene, double count) {
                          recipe_.points = static_cast<int>(count);
                          regenerate(scene);
                      });
    noise_ = addNumber(tr("Noise"), tr("The standard deviation of the jitter added to each coordinate."),
                       {0, maxNoise, false, 0, 0.6}, [this, regenerate](Scene& scene, double noise) {
                           recipe_.noise = noise;
                           regenerate(scene);
                       });
    heldOut_ = addNumber(tr("Held out for testing"),
                         tr("This share of each class is drawn hollow, and the model never learns from it."),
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
    connect(&choice, &ToolChoice::changed, this, &PointsPanel::refresh);
    connect(&session.document(), &Document::changed, this, &PointsPanel::refresh);
    refresh();
}

void PointsPanel::clearPoints() {
    session_.document().edit(tr("Clear the points"), [](Scene& scene) {
        scene.scaleMode = ScaleMode::Auto;
        scene.load(tr("Untitled"), {});
    });
}

void PointsPanel::showDataControls(bool shown) {
    heading_->setVisible(shown);
    dataControls_->setVisible(shown);
}

void PointsPanel::fillHeading() {
    QPushButton* clear = plainButton(tr("Clear"), "quiet", tr("Remove all points, to draw your own."));
    connect(clear, &QPushButton::clicked, this, &PointsPanel::clearPoints);
    auto* row = new QHBoxLayout(heading_);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("POINTS"), "heading"), 1);
    row->addWidget(clear);
}

QLayout* PointsPanel::makeThumbnails() {
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    for (int index = 0; index < static_cast<int>(DatasetId::Watermelon3); ++index) {
        const auto dataset = static_cast<DatasetId>(index);
        const QString title = Dataset::builtInTitle(dataset);
        QPushButton* thumbnail = thumbnails_.emplace_back(new Thumbnail(dataset));
        thumbnail->setToolTip(isMeasured(dataset) ? title
                                                  : tr("%1. Click again for another sample.").arg(title));
        if (dataset == DatasetId::Watermelon) {
            thumbnail->setToolTip(tr("%1. Click again for %2, with all eight attributes.")
                                      .arg(title, Dataset::builtInTitle(DatasetId::Watermelon3)));
        }
        connect(thumbnail, &QPushButton::clicked, this, [this, dataset] { loadBuiltIn(dataset); });
        grid->addWidget(thumbnail, index / 4, index % 4);
    }
    QPushButton* open = plainButton(
        tr("Open my data…"), {},
        tr("CSV, Excel, JSON, MATLAB, ARFF or LIBSVM. You can also drop a file, or paste cells."));
    connect(open, &QPushButton::clicked, this, &PointsPanel::fileWanted);
    grid->addWidget(open, grid->rowCount(), 0, 1, -1);
    return grid;
}

void PointsPanel::addInputsButton() {
    inputs_ = plainButton({}, "inputs",
                          tr("Choose the columns that the model learns from, and see how they are coded."));
    connect(inputs_, &QPushButton::clicked, this, [this] { editInputs(session_.document(), *window()); });
    dataControls_->layout()->addWidget(inputs_);
}

QWidget* PointsPanel::makeTestFileButton() {
    testFile_ = plainButton({}, "quiet",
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
    });
}

void PointsPanel::refresh() {
    const Scene& scene = session_.scene();
    recipe_ = scene.recipe.value_or(recipe_);
    tools_->setCurrent(choice_.toolIndex());
    refreshClasses();
    for (int index = 0; index < std::ssize(thumbnails_); ++index) {
        thumbnails_[index]->setChecked(scene.recipe && static_cast<int>(pictured(recipe_.dataset)) == index);
    }
    const bool generated = scene.recipe && !isMeasured(recipe_.dataset);
    // They stay, greyed, while a generated set is edited, so that the sidebar does not jump under a drag.
    const bool wasGenerated =
        !isMeasured(recipe_.dataset) && scene.name == Dataset::builtInTitle(recipe_.dataset);
    for (NumberControl* control : {size_, noise_}) {
        control->setVisible(generated || wasGenerated);
        control->setEnabled(generated);
    }
    size_->setValue(static_cast<double>(scene.data.points.size()));
    noise_->setValue(recipe_.noise);
    heldOut_->setValue(100 * scene.testFraction);
    refreshTable();
    refreshScaling();
}

void PointsPanel::refreshTable() {
    const Scene& scene = session_.scene();
    const Dataset& dataset = scene.data;
    const QString columns = grouped(std::ssize(dataset.schema));
    inputs_->setVisible(dataset.schema.size() > 2);
    inputs_->setText(
        dataset.columns.size() == dataset.schema.size()
            ? tr("Inputs: all %1 columns…").arg(columns)
            : tr("Inputs: %1 of %2 columns…").arg(grouped(std::ssize(dataset.columns)), columns));
    const bool tested = hasTestRows(dataset);
    testFile_->setVisible(tested || (!scene.recipe && dataset.provenance.units == Units::Measured));
    testFile_->setText(tested ? tr("Remove test file") : tr("Test on a file…"));
}

void PointsPanel::refreshScaling() {
    const Scene& scene = session_.scene();
    standardise_->setChecked(scene.calibration.standardised);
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
    classes_->setCurrent(static_cast<int>(std::ranges::find(labels, choice_.label()) - labels.begin()));
}

} // namespace halfplane
