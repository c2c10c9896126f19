#include "ui/window/sidebar/model_panel.h"

#include "ui/explain/glossary.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"
#include "ui/window/folds.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {

/// Typeset formulas, one under another.
class FormulaLabel : public QWidget {
public:
    void setFormulas(const std::vector<Formula>& formulas) {
        formulas_ = formulas;
        setVisible(!formulas.empty());
        typeset();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { typeset(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        double top = gap / 2;
        for (const FormulaBox& box : boxes_) {
            box.paint(painter, {1, top}, currentTheme().ink);
            top += box.height() + gap;
        }
    }

private:
    static constexpr double gap = 6;

    void typeset() {
        boxes_.clear();
        double total = 0;
        for (const Formula& formula : formulas_) {
            total +=
                boxes_.emplace_back(formula, 14 * currentTheme().scale, std::max(100, width() - 2)).height() +
                gap;
        }
        setFixedHeight(static_cast<int>(std::ceil(total)));
        update();
    }

    std::vector<Formula> formulas_;
    std::vector<FormulaBox> boxes_;
};

namespace {

QVBoxLayout* columnIn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(6);
    return column;
}

/// Some defaults need a look at all the points, so they come with the frame. The user's own show at once.
OptionValues optionsToShow(const Scene& scene, const Frame& newest) {
    OptionValues options = scene.model.options();
    const OptionValues complete =
        newest.scene.model.kind == scene.model.kind && newest.scene.data.task() == scene.data.task()
            ? newest.options
            : roughOptions(scene.model, scene.calibration, scene.data.task());
    options.insert(complete.begin(), complete.end());
    return options;
}

} // namespace

ModelPanel::ModelPanel(Session& session, Folds& folds, QWidget* parent)
    : QWidget(parent), session_(session), folds_(folds),
      defaults_(plainButton(tr("Defaults"), "compact",
                            tr("Set this model's options back to what they were at the start."))) {
    connect(defaults_, &QPushButton::clicked, this, [this] {
        session_.document().edit(tr("Restore the defaults"), [this](Scene& scene) {
            scene.model.optionsByKind[scene.model.kind] = presenter_->words.windowDefaults();
        });
    });
    auto* heading = new QHBoxLayout(heading_);
    heading->setContentsMargins({});
    heading->addWidget(plainLabel(tr("MODEL"), "heading"), 1);
    heading->addWidget(defaults_);
    heading->addStrut(qRound(24 * currentTheme().scale));
    columnIn(this)->addWidget(heading_);

    connect(&folds, &Folds::changed, this, [this] {
        std::ranges::for_each(rows_, [](Row& row) { row.departs = false; });
        shown_.reset();
        refresh();
    });
    connect(&session.document(), &Document::changed, this, &ModelPanel::refresh);
    connect(&session.player(), &Player::frameChanged, this, &ModelPanel::refresh);
    connect(&session, &Session::viewChanged, this, &ModelPanel::refresh);
    refresh();
}

void ModelPanel::showOnly(const std::optional<QStringList>& keys) {
    if (std::exchange(only_, keys) != keys) {
        heading_->setHidden(keys.has_value());
        presenter_ = nullptr;
        refresh();
    }
}

void ModelPanel::rebuild(const Presenter& presenter) {
    presenter_ = &presenter;
    targetDeviation_ = session_.scene().calibration.target.deviation;
    shown_.reset();
    rows_.clear();
    delete body_;
    body_ = new QWidget;
    layout()->addWidget(body_);
    auto* folded = new QWidget;
    QVBoxLayout* main = columnIn(body_);
    QVBoxLayout* more = columnIn(folded);
    const auto folds = [&](const std::string& key, bool usuallyMain) {
        return only_ ? !only_->contains(QString::fromStdString(key)) : !usuallyMain;
    };
    for (OptionText& text : presenter.words.options()) {
        if (text.inTargetUnits) {
            text.sliderMin *= targetDeviation_;
            text.sliderMax *= targetDeviation_;
        }
        const OptionSpec& spec = *presenter.kind.option(text.key);
        const auto set = [this, text](const std::optional<OptionValue>& value) { setOption(text, value); };
        if (text.place == OptionText::Place::NoControl) {
            addRow(*more, text, resetControl(text), true);
            continue;
        }
        const bool foldable = folds(text.key, text.place == OptionText::Place::Main);
        addRow(foldable ? *more : *main, text, OptionControl::make(spec, text, set), foldable);
        if (!text.countLabel.isEmpty()) {
            addRow(*more, text, OptionControl::makeCount(spec, text, set), true);
        }
    }
    seedFoldable_ = folds("seed", presenter.words.usesSeed());
    addSeed(seedFoldable_ ? *more : *main);
    formulas_ = new FormulaLabel;
    main->addWidget(formulas_);
    if (!only_) {
        main->addWidget(folds_.makeToggle(Fold::Options, tr("More options")), 0, Qt::AlignLeft);
    }
    main->addWidget(folded);
    folded->setHidden(only_.has_value());
}

void ModelPanel::addRow(QVBoxLayout& column, const OptionText& text, const OptionControl& control,
                        bool foldable) {
    control.widget->setObjectName(QString::fromStdString(text.key));
    control.widget->setToolTip(glossaryTip(text.label + ". " + text.help, presenter_->kind.id, text.help));
    column.addWidget(control.widget);
    rows_.push_back({text, control, foldable});
}

/// For an option that is set elsewhere, such as weights dragged on the plot.
OptionControl ModelPanel::resetControl(const OptionText& text) {
    QPushButton* reset = plainButton(tr("Reset"), "remedy");
    reset->setAccessibleName(tr("Reset: %1").arg(text.label));
    connect(reset, &QPushButton::clicked, this, [this, text] {
        session_.document().edit(text.label, [&](Scene& scene) { scene.model.unset(text.key); });
    });
    QLabel* label = plainLabel(tr("%1: set by hand").arg(text.label));
    label->setWordWrap(true);
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(label, 1);
    row->addWidget(reset);
    return {row->parentWidget(), [](const OptionValue& /*value*/) {}};
}

void ModelPanel::addSeed(QVBoxLayout& column) {
    seed_ = new NumberControl(tr("Seed"), {0, maxSeed, true});
    seed_->setObjectName("seed");
    seed_->setToolTip(tr("The same seed gives the same random choices, and so the same run."));
    connect(seed_, &NumberControl::changed, this, [this](double seed) {
        session_.document().edit(tr("Seed"),
                                 [seed](Scene& scene) { scene.model.seed = static_cast<Seed>(seed); });
    });
    column.addWidget(seed_);
}

void ModelPanel::findDepartures(const OptionValues& options) {
    const Scene& scene = session_.scene();
    const auto length = [](const OptionValue& list) { return std::get<std::vector<double>>(list).size(); };
    for (Row& row : rows_) {
        const std::string& key = row.text.key;
        if (!row.foldable || !scene.model.options().contains(key)) {
            row.departs = false;
            continue;
        }
        ModelSetup without = scene.model;
        without.unset(key);
        const OptionValues atStart = presenter_->words.windowDefaults();
        without.optionsByKind[without.kind].insert(atStart.begin(), atStart.end());
        const OptionValue usual = roughOptions(without, scene.calibration, scene.data.task()).at(key);
        const bool counts = !row.text.countLabel.isEmpty();
        const bool departs = counts ? length(usual) != length(options.at(key)) : usual != options.at(key);
        row.departs = departs || (row.departs && row.text.place != OptionText::Place::NoControl);
    }
}

void ModelPanel::setOption(const OptionText& text, const std::optional<OptionValue>& value) {
    if (!value) {
        session_.document().endGesture();
        return;
    }
    session_.document().continueGesture(text.label, [&](Scene& scene) {
        scene.model.set(text.key, *value);
        presenter_->words.reconcile(scene.model, text.key);
    });
}

void ModelPanel::refresh() {
    const Scene& scene = session_.scene();
    if (const Presenter& presenter = presenterOf(scene.model);
        &presenter != presenter_ || targetDeviation_ != scene.calibration.target.deviation) {
        rebuild(presenter);
    }
    seed_->setValue(static_cast<double>(scene.model.seed));
    const OptionValues options = optionsToShow(scene, *session_.player().frame());
    const bool open = folds_.isOpen(Fold::Options);
    seed_->setVisible(!seedFoldable_ || open ||
                      (presenter_->words.usesSeed() && scene.model.seed != ModelSetup().seed));
    ModelSetup usual = scene.model;
    usual.optionsByKind[usual.kind] = presenter_->words.windowDefaults();
    defaults_->setVisible(!sameOptions(scene.model, usual, scene));
    const bool twoInputs = scene.data.inputCount() == 2;
    const Task task = scene.data.task();
    if (const Shown wanted{options, twoInputs, task, session_.view().settings};
        std::exchange(shown_, wanted) == wanted) {
        return;
    }
    findDepartures(options);
    for (const auto& [text, control, foldable, departs] : rows_) {
        const bool unfolded = !foldable || departs || (open && text.place != OptionText::Place::NoControl);
        control.widget->setVisible(unfolded && (twoInputs || !text.needsTwoInputs) &&
                                   text.task.value_or(task) == task &&
                                   (!text.applies || text.applies(options)));
        if (const auto value = options.find(text.key); value != options.end()) {
            control.show(value->second);
        }
    }
    const bool inWords = levelOf(session_.view()) == CardLevel::Words;
    formulas_->setFormulas(only_ || (inWords && !open)
                               ? std::vector<Formula>()
                               : presenter_->words.setupFormulas(options, task, session_.view()));
}

} // namespace halfplane
