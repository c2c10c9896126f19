#include "ui/window/details/points_table.h"

#include "ui/figures/markers.h"
#include "ui/models/remove_points.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/points_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double textSize = 12;
constexpr double cellPadding = 3;
constexpr double markerRoom = 13;
constexpr double widestColumn = 92;

int pointOf(Subject subject) {
    return subject.kind == Subject::Kind::Point ? subject.index : -1;
}

/// Paints cells compactly, with each class's marker, and keeps the model still while one is edited.
class PointDelegate : public QStyledItemDelegate {
public:
    PointDelegate(const Session& session, PointsModel& model, QWidget* table)
        : QStyledItemDelegate(table), session_(session), model_(model), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const bool wrong = index.data(PointsModel::misclassifiedRole).toBool();
        const bool heldOut = index.data(PointsModel::heldOutRole).toBool();
        painter->save();
        paintBackground(*painter, option, model_.pointAt(index.row()), wrong);

        QRectF room =
            QRectF(option.rect).adjusted(cellPadding * theme.scale, 0, -cellPadding * theme.scale, 0);
        if (const QVariant label = index.data(PointsModel::labelRole); label.isValid()) {
            painter->setRenderHint(QPainter::Antialiasing);
            paintMarker(*painter, {room.left() + 4.5 * theme.scale, room.center().y()}, label.toInt(),
                        4 * theme.scale, theme, heldOut);
            room.setLeft(room.left() + markerRoom * theme.scale);
        }
        const auto kind = model_.contentOf(index.column()).kind;
        const bool warns = wrong && (kind == PointsModel::Prediction || kind == PointsModel::Number);
        const QColor& usual = heldOut || kind == PointsModel::Number ? theme.softInk : theme.ink;
        painter->setPen(warns ? theme.warning : usual);
        painter->setFont(option.font);
        painter->drawText(
            room, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, qCeil(room.width()) + 1));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const double around =
            2 * cellPadding + (index.data(PointsModel::labelRole).isValid() ? markerRoom : 0);
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) +
                    qCeil(around * currentTheme().scale),
                option.fontMetrics.height()};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        model_.setFollowing(false);
        const QStringList choices = index.data(PointsModel::choicesRole).toStringList();
        if (choices.isEmpty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* list = new QComboBox(parent);
        list->addItems(choices);
        connect(list, &QComboBox::activated, this, [self = const_cast<PointDelegate*>(this), list] {
            emit self->commitData(list);
            emit self->closeEditor(list);
        });
        return list;
    }

    void destroyEditor(QWidget* editor, const QModelIndex& index) const override {
        QStyledItemDelegate::destroyEditor(editor, index);
        model_.setFollowing(table_->isVisible());
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* list = qobject_cast<QComboBox*>(editor);
        list ? list->setCurrentIndex(index.data(Qt::EditRole).toInt())
             : QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        const auto* list = qobject_cast<QComboBox*>(editor);
        model->setData(index, list ? list->currentIndex() : editor->property("text"));
    }

    /// A column is too narrow for all the digits of a coordinate.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(QRect(option.rect.topLeft(),
                                  option.rect.size().expandedTo(QSize(140, 0) * currentTheme().scale)));
    }

private:
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, int point, bool wrong) const {
        const Theme& theme = currentTheme();
        painter.fillRect(option.rect, wrong ? theme.tint(theme.warning, 0.08) : theme.paper);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.fillRect(option.rect, theme.lit);
        } else if (point == pointOf(session_.hovered())) {
            painter.fillRect(option.rect, withAlpha(theme.lit, theme.lit.alphaF() / 2));
        }
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.grid);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter.setPen(theme.softInk);
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }

    const Session& session_;
    PointsModel& model_;
    QWidget* table_;
};

bool isDeleteKey(const QEvent& event) {
    const int key = static_cast<const QKeyEvent&>(event).key();
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

} // namespace

PointsTable::PointsTable(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), model_(new PointsModel(session, this)), view_(new QTableView),
      note_(plainLabel({}, "soft")), warning_(plainLabel({}, "warning")) {
    setObjectName("card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 4, 3, 6);
    layout->setSpacing(4);
    layout->addWidget(view_, 1);
    for (QLabel* label : {note_, warning_}) {
        label->setWordWrap(true);
        label->setIndent(4);
        layout->addWidget(label);
    }
    warning_->hide();
    setUpView();
    linkWithSession();
}

void PointsTable::setUpView() {
    view_->setAccessibleName(tr("Points"));
    view_->setModel(model_);
    view_->setItemDelegate(new PointDelegate(session_, *model_, this));
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setTabKeyNavigation(false);
    view_->setShowGrid(false);
    view_->setMouseTracking(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(1);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);

    QHeaderView* header = view_->horizontalHeader();
    header->setMinimumSectionSize(1);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setResizeContentsPrecision(0); // only the visible rows
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PointsTable::fitColumns);
    header->setHighlightSections(false);
    view_->sortByColumn(0, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    header->setSortIndicatorShown(false); // the title's own arrow takes less room
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] {
        if (selectedRowCount() > 1) {
            view_->clearSelection(); // it would pin the order
        }
    });
}

void PointsTable::linkWithSession() {
    connect(model_, &PointsModel::refreshed, this, &PointsTable::followRefresh);
    connect(model_, &PointsModel::modelReset, this, [this] {
        neededWidths_.clear();
        model_->keepOrder(false);
    });
    connect(model_, &PointsModel::refused, this, [this](const QString& reason) {
        warning_->setText(reason);
        warning_->show();
    });
    connect(&session_.document(), &Document::changed, warning_, &QLabel::hide);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PointsTable::shareSelection);
    connect(&session_, &Session::viewChanged, this, [this](const View& previous) {
        if (previous.selected != session_.view().selected && !linking_) {
            showSelection();
            reveal(pointOf(session_.view().selected));
        }
    });
    connect(&session_, &Session::hoverChanged, this, [this] {
        view_->viewport()->update();
        if (!pointing_ && isVisible()) {
            reveal(pointOf(session_.hovered()));
        }
    });
}

void PointsTable::followRefresh() {
    const QString key = model_->answer() == Answer::Class
                            ? tr("Red: misclassified. Hollow: held out. Double-click to edit.")
                            : tr("Grey: held out. Double-click to edit.");
    note_->setText(model_->rowCount() == 0 ? tr("Click the plot to add points.") : key);
    fitColumns();
    if (selectedRowCount() <= 1) {
        showSelection();
    }
}

void PointsTable::fitColumns() {
    const Theme& theme = currentTheme();
    if (const int height = qRound(23 * theme.scale);
        height != view_->verticalHeader()->defaultSectionSize()) {
        view_->verticalHeader()->setDefaultSectionSize(height);
    }
    neededWidths_.resize(model_->columnCount());
    const QFontMetrics titles(theme.font(textSize, QFont::DemiBold));
    const auto titleWidth = [&](int column) {
        return titles.horizontalAdvance(model_->headerData(column, Qt::Horizontal).toString()) +
               qRound(2 * cellPadding) + (model_->hasInputsLast() ? 6 : 1);
    };
    const int widest = qRound(widestColumn * theme.scale);
    for (int column = 0; column < model_->columnCount(); ++column) {
        int& needed = neededWidths_[column];
        if (!model_->hasInputsLast() || model_->contentOf(column).kind != PointsModel::Input) {
            const int cells = static_cast<QAbstractItemView*>(view_)->sizeHintForColumn(column);
            needed = std::max({needed, titleWidth(column), std::min(cells, widest)});
        } else if (needed == 0) {
            // There may be a thousand such columns, so they get room for any value and are not measured
            // again.
            const QStringList choices =
                model_->index(0, column).data(PointsModel::choicesRole).toStringList();
            for (const QString& text : choices.isEmpty() ? QStringList{"−0.00123"} : choices) {
                needed =
                    std::max(needed, titles.horizontalAdvance(text) + qRound(3 * cellPadding * theme.scale));
            }
            needed = std::max(titleWidth(column), std::min(needed, widest));
        }
    }
    std::vector<int> widths = neededWidths_;
    const auto spare = [&] {
        return view_->viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    };
    // Where room is short, what a row's tooltip also tells gives way: the prediction, the name beside the
    // class's marker, and last the model's output. A table of many inputs, or without classes, scrolls
    // instead.
    if (!model_->hasInputsLast() && model_->answer() == Answer::Class) {
        const int classes = model_->columnOf({PointsModel::Class});
        const int nameRoom = widths[classes] - titleWidth(classes);
        if (spare() < 0) {
            widths[model_->columnOf({PointsModel::Prediction})] = 0;
        }
        if (const int output = model_->columnOf({PointsModel::Own}); spare() + nameRoom < 0 && output >= 0) {
            widths[output] = 0;
        }
        widths[classes] -= std::clamp(-spare(), 0, nameRoom);
    }

    const int extra =
        std::max(0, spare()) / static_cast<int>(std::ssize(widths) - std::ranges::count(widths, 0));
    for (int column = 0; column < model_->columnCount(); ++column) {
        view_->setColumnHidden(column, widths[column] == 0);
        view_->setColumnWidth(column, widths[column] + extra);
    }
}

int PointsTable::selectedRowCount() const {
    int count = 0;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        count += range.height();
    }
    return count;
}

void PointsTable::showSelection() {
    const QScopedValueRollback linking(linking_, true);
    const int row = model_->rowOf(pointOf(session_.view().selected));
    if (row < 0) {
        view_->clearSelection();
        return;
    }
    view_->setAutoScroll(false); // a row that moves during play must not drag the view along
    view_->selectionModel()->setCurrentIndex(model_->index(row, std::max(0, view_->currentIndex().column())),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    view_->setAutoScroll(true);
}

void PointsTable::shareSelection() {
    const int count = selectedRowCount();
    model_->keepOrder(count > 1);
    if (!linking_) {
        const QScopedValueRollback linking(linking_, true);
        const QItemSelection selection = view_->selectionModel()->selection();
        session_.select(count == 1 ? Subject::point(model_->pointAt(selection.first().top())) : Subject{});
    }
}

void PointsTable::reveal(int point) {
    if (const int row = model_->rowOf(point); row >= 0) {
        view_->scrollTo(model_->index(row, std::max(0, view_->columnAt(view_->viewport()->width() / 2))));
    }
}

void PointsTable::removeSelected() {
    const int count = selectedRowCount();
    if (count == 0 || !model_->current()) {
        return;
    }
    std::vector<int> doomed;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            doomed.push_back(model_->pointAt(row));
        }
    }
    std::ranges::sort(doomed);
    Document& document = session_.document();
    document.endGesture();
    document.continuePointGesture(count == 1 ? tr("Delete point") : tr("Delete points"), [&](Scene& scene) {
        removePoints(scene, *session_.player().frame(), doomed);
    });
    document.endGesture();
}

bool PointsTable::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        model_->setFollowing(event->type() == QEvent::Show);
    } else if (isThemeChange(*event) && !neededWidths_.empty()) {
        neededWidths_.clear();
        fitColumns();
    }
    return QFrame::event(event);
}

bool PointsTable::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == view_) {
        if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || !isDeleteKey(*event)) {
            return false;
        }
        if (type == QEvent::KeyPress) {
            removeSelected();
        }
        event->accept();
        return true;
    }
    if (type == QEvent::MouseMove) {
        const int row = view_->rowAt(static_cast<QMouseEvent*>(event)->position().toPoint().y());
        pointing_ = true;
        session_.hover(row < 0 ? Subject{} : Subject::point(model_->pointAt(row)));
    } else if ((type == QEvent::Leave || type == QEvent::Hide) && std::exchange(pointing_, false)) {
        session_.hover({});
    } else if (type == QEvent::Resize) {
        fitColumns();
    }
    return false;
}

} // namespace halfplane
