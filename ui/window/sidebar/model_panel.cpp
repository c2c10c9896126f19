#include "ui/window/sidebar/model_panel.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"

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
        newest.scene.model.kind == scene.model.kind
            ? newest.options
            : untrainedFrame({.calibration = scene.calibration, .model = scene.model}).options;
    options.insert(complete.begin(), complete.end());
    return options;
}

} // namespace

ModelPanel::ModelPanel(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    QPushButton* defaults = plainButton(tr("Defaults"), "quiet",
                                        tr("Set this model's options back to what they were at the start."));
    connect(defaults, &QPushButton::clicked, this, [this] {
        session_.document().edit(tr("Restore the defaults"), [this](Scene& scene) {
            scene.model.optionsByKind[scene.model.kind] = presenter_->windowDefaults();
        });
    });
    auto* heading = new QHBoxLayout(heading_);
    heading->setContentsMargins({});
    heading->addWidget(plainLabel(tr("MODEL"), "heading"), 1);
    heading->addWidget(defaults);
    columnIn(this)->addWidget(heading_);

    connect(&session.document(), &Document::changed, this, &ModelPanel::refresh);
    connect(&session.player(), &Player::frameChanged, this, &ModelPanel::refresh);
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
    shown_.reset();
    rows_.clear();
    delete body_;
    body_ = new QWidget;
    layout()->addWidget(body_);
    auto* folded = new QWidget;
    QVBoxLayout* main = columnIn(body_);
    QVBoxLayout* more = columnIn(folded);
    const auto placeOf = [&](const std::string& key, bool usuallyMain) -> QVBoxLayout& {
        const bool inMain = only_ ? only_->contains(QString::fromStdString(key)) : usuallyMain;
        return inMain ? *main : *more;
    };

    for (const OptionText& text : presenter.options()) {
        const OptionSpec& spec = *presenter.kind().option(text.key);
        const auto set = [this, text](const std::optional<OptionValue>& value) { setOption(text, value); };
        if (text.place != OptionText::Place::NoControl) {
            addRow(placeOf(text.key, text.place == OptionText::Place::Main), text,
                   OptionControl::make(spec, text, set));
        }
        if (!text.countLabel.isEmpty()) {
            addRow(*more, text, OptionControl::makeCount(spec, text, set));
        }
    }
    addSeed(placeOf("seed", presenter.usesSeed()));
    formulas_ = new FormulaLabel;
    main->addWidget(formulas_);
    addMore(*main, *folded);
}

void ModelPanel::addRow(QVBoxLayout& column, const OptionText& text, const OptionControl& control) {
    control.widget->setObjectName(QString::fromStdString(text.key));
    control.widget->setToolTip(text.help);
    column.addWidget(control.widget);
    rows_.push_back({text, control});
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

void ModelPanel::addMore(QVBoxLayout& column, QWidget& folded) {
    QPushButton* toggle = plainButton({}, "quiet");
    toggle->setAccessibleName(tr("More"));
    column.addWidget(toggle, 0, Qt::AlignLeft);
    column.addWidget(&folded);
    const auto unfold = [this, toggle, &folded](bool unfolded) {
        unfolded_ = unfolded;
        toggle->setText(unfolded ? tr("▾ More") : tr("▸ More"));
        folded.setVisible(unfolded);
    };
    connect(toggle, &QPushButton::clicked, this, [this, unfold] { unfold(!unfolded_); });
    unfold(unfolded_ && !only_);
    toggle->setHidden(only_.has_value());
}

void ModelPanel::setOption(const OptionText& text, const std::optional<OptionValue>& value) {
    if (!value) {
        session_.document().endGesture();
        return;
    }
    session_.document().continueGesture(text.label, [&](Scene& scene) {
        scene.model.set(text.key, *value);
        presenter_->reconcile(scene.model, text.key);
    });
}

void ModelPanel::refresh() {
    const Scene& scene = session_.scene();
    if (const Presenter& presenter = presenterOf(scene.model); &presenter != presenter_) {
        rebuild(presenter);
    }
    seed_->setValue(static_cast<double>(scene.model.seed));
    const OptionValues options = optionsToShow(scene, *session_.player().frame());
    if (std::exchange(shown_, options) == options) {
        return;
    }
    for (const auto& [text, control] : rows_) {
        control.widget->setVisible(!text.applies || text.applies(options));
        if (const auto value = options.find(text.key); value != options.end()) {
            control.show(value->second);
        }
    }
    formulas_->setFormulas(only_ ? std::vector<Formula>() : presenter_->setupFormulas(options));
}

} // namespace halfplane
