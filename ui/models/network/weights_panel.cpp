#include "ui/models/network/weights_panel.h"

#include "ui/explain/number_text.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/network_panel.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/style.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QTextDocument>
#include <QVBoxLayout>

namespace halfplane {
namespace {

class WeightsTable : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(WeightsPanel)

public:
    enum Column { Name, Start, Now, Change, ColumnCount };

    WeightsTable(Session& session, QLabel& complaint, QObject* parent)
        : QAbstractTableModel(parent), session_(session), complaint_(complaint) {
        connect(&session.player(), &Player::frameChanged, this, &WeightsTable::follow);
        follow();
    }

    const NetworkModel* model() const { return model_; }
    Subject subjectAt(int row) const { return subjectOf(parameters_[row]); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(parameters_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Start);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{tr("Weight"), tr("Start ✎"), tr("Now"), tr("Last change")}.value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        if (role == Qt::EditRole && index.column() == Start) {
            return QString::number(start()[index.row()], 'g', QLocale::FloatingPointShortest);
        }
        if (role == Qt::ToolTipRole) {
            return toolTip(parameters_[index.row()]);
        }
        return role == Qt::DisplayRole ? text(index.row(), index.column()) : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        bool isNumber = false;
        const double typed = value.toString().replace(u'−', '-').toDouble(&isNumber);
        const bool accepted = isNumber && std::abs(typed) <= NetworkOptions::maxTypedWeight;
        complaint_.setText(
            tr("A weight must be a number from −%1 to %1.").arg(numberText(NetworkOptions::maxTypedWeight)));
        complaint_.setVisible(!accepted);
        if (accepted && typed != start()[index.row()]) {
            std::vector<double> weights = start();
            weights[index.row()] = typed;
            setShownOptions(session_, tr("Type a weight"), {{"weights", weights}});
            emit dataChanged(index, index);
        }
        return accepted;
    }

private:
    /// What was typed counts at once, though the frame may lag behind it.
    const std::vector<double>& start() const {
        const OptionValues& options = session_.scene().model.options();
        const auto found = options.find("weights");
        const auto* typed =
            found == options.end() ? nullptr : std::get_if<std::vector<double>>(&found->second);
        return typed && typed->size() == parameters_.size() ? *typed : model_->task->start.weights;
    }

    QVariant toolTip(Parameter parameter) const {
        const bool fromInput = parameter.layer == 1 && !parameter.isThreshold();
        const QString name = fromInput ? nameOfInput(*frame_, parameter.from) : QString();
        return name.isEmpty() ? QVariant() : Qt::convertFromPlainText(tr("From the input %1").arg(name));
    }

    QString text(int row, int column) const {
        const NetworkRecord* record = NetworkFrame(*frame_).step;
        switch (column) {
        case Name:
            return NetworkNotation(model_->network).plainName(parameters_[row]);
        case Start:
            return numberText(start()[row], 6);
        case Now:
            return numberText(model_->network.weights[row], 6);
        default:
            return record && !record->overflowed && frame_->phasesLeft == 0
                       ? numberText(record->change(parameters_[row]).total)
                       : QString();
        }
    }

    void follow() {
        const FramePtr frame = session_.player().frame();
        const NetworkModel* model = showsNetwork(*frame) ? &shownNetwork(*frame) : nullptr;
        const bool sameShape =
            model && model_ && model->network.architecture.units == model_->network.architecture.units;
        if (!sameShape) {
            beginResetModel();
            parameters_ = model ? model->network.parameters() : std::vector<Parameter>();
        }
        frame_ = frame;
        model_ = model;
        if (sameShape) {
            // A range of cells, even with the one being edited, leaves the editor's text alone.
            emit dataChanged(index(0, Start), index(rowCount({}) - 1, Change));
        } else {
            endResetModel();
        }
    }

    Session& session_;
    QLabel& complaint_;
    FramePtr frame_;
    const NetworkModel* model_ = nullptr; ///< Of frame_.
    std::vector<Parameter> parameters_;
};

/// After Enter the next weight is ready to be typed over.
class WeightsView : public QTableView {
protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        QTableView::closeEditor(editor, hint);
        const QModelIndex next = currentIndex().siblingAtRow(currentIndex().row() + 1);
        if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid()) {
            setCurrentIndex(next);
        }
    }
};

class WeightsPanel : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(WeightsPanel)

public:
    explicit WeightsPanel(Session& session)
        : QSplitter(Qt::Vertical), session_(session), complaint_(plainLabel({}, "warning")),
          table_(new WeightsTable(session, *complaint_, this)), view_(new WeightsView) {
        auto* diagram = new NetworkPanel(session);
        diagram->setMinimumHeight(160);
        addWidget(diagram);
        setHandleWidth(6);
        setStyleSheet("QSplitter::handle { background: transparent; }");

        QVBoxLayout* column = addCard();
        column->addWidget(view_, 1);
        column->addWidget(complaint_);
        complaint_->hide();
        auto* buttons = new QHBoxLayout;
        addButton(*buttons, tr("Start from now"), tr("Make the present weights the starting weights."),
                  &WeightsPanel::startFromNow);
        addButton(*buttons, tr("Random start"), tr("Forget the typed weights."),
                  &WeightsPanel::startAtRandom);
        column->addLayout(buttons);
        setSizes({300, 240});
        setUpView();

        const auto showTable = [this] { widget(1)->setVisible(NetworkPanel::wantsTable(session_.view())); };
        connect(&session, &Session::viewChanged, this, showTable);
        showTable();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        const Qt::Orientation wanted = width() > 900 * currentTheme().scale ? Qt::Horizontal : Qt::Vertical;
        if (wanted != orientation()) {
            setOrientation(wanted);
            setSizes(wanted == Qt::Horizontal ? QList{2000, 1000} : QList{300, 240});
        }
        QSplitter::resizeEvent(event);
    }

private:
    QVBoxLayout* addCard() {
        auto* card = new QFrame(this);
        card->setObjectName("card");
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(6, 6, 6, 6);
        column->setSpacing(2);
        return column;
    }

    void addButton(QHBoxLayout& row, const QString& text, const QString& help,
                   void (WeightsPanel::*act)()) const {
        auto* button = new QPushButton(text);
        button->setObjectName("remedy");
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, act);
        row.addWidget(button);
    }

    void setUpView() {
        view_->setObjectName("weightsTable");
        view_->setAccessibleName(tr("Weights"));
        view_->setModel(table_);
        view_->setFrameShape(QFrame::NoFrame);
        view_->setShowGrid(false);
        view_->setSelectionBehavior(QAbstractItemView::SelectRows);
        view_->setSelectionMode(QAbstractItemView::SingleSelection);
        view_->setTabKeyNavigation(false);
        view_->verticalHeader()->hide();
        view_->verticalHeader()->setDefaultSectionSize(view_->fontMetrics().height() + 6);
        view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        view_->horizontalHeader()->setHighlightSections(false);
        connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    if (index.isValid()) {
                        session_.select(table_->subjectAt(index.row()));
                    }
                });
        connect(&session_, &Session::viewChanged, this, &WeightsPanel::followSelection);
        followSelection();
    }

    void followSelection() {
        const NetworkModel* model = table_->model();
        const auto parameter = model ? parameterOf(session_.view().selected, model->network) : std::nullopt;
        if (!parameter) {
            view_->selectionModel()->clear();
        } else if (const int row = model->network.indexOf(*parameter); row != view_->currentIndex().row()) {
            view_->setCurrentIndex(table_->index(row, WeightsTable::Start));
        }
    }

    void startFromNow() {
        if (!table_->model()) {
            return;
        }
        std::vector<double> weights = table_->model()->network.weights;
        for (double& weight : weights) {
            weight = std::clamp(weight, -NetworkOptions::maxTypedWeight, NetworkOptions::maxTypedWeight);
        }
        session_.player().reset();
        setShownOptions(session_, tr("Start from now"), {{"weights", weights}});
    }

    void startAtRandom() {
        editShownModel(session_, tr("Random start"), [](Scene& scene) { scene.model.unset("weights"); });
    }

    Session& session_;
    QLabel* complaint_;
    WeightsTable* table_;
    QTableView* view_;
};

} // namespace

QWidget* makeWeightsPanel(Session& session) {
    return new WeightsPanel(session);
}

} // namespace halfplane
