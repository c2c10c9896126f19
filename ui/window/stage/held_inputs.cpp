#include "ui/window/stage/held_inputs.h"

#include "ui/figures/column_name.h"
#include "ui/figures/ticks.h"
#include "ui/models/shown_plane.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"
#include "ui/window/stage/placement.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QSlider>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace halfplane {

/// One column's name and value. It can be given another column at any time.
class HeldInputRow : public QWidget {
public:
    explicit HeldInputRow(Session& session)
        : session_(session), name_(plainLabel()), slider_(makeSlider()),
          field_(new ValueField([this](const QString& text) { return take(text); })),
          categories_(new QComboBox) {
        const double unit = currentTheme().scale;
        setFixedHeight(qRound(30 * unit));
        QSizePolicy policy = sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
        name_->setFixedWidth(qRound(145 * unit));
        field_->setFixedWidth(qRound(68 * unit));
        categories_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(name_);
        row->addWidget(slider_, 1);
        row->addWidget(field_);
        row->addWidget(categories_, 1);
        connect(slider_, &QSlider::valueChanged, this,
                [this](int tick) { hold(roundedTo(first_ + tick * step_, step_ / 2)); });
        connect(categories_, &QComboBox::activated, this, [this](int category) { hold(category); });
        connect(&session, &Session::viewChanged, this, &HeldInputRow::refresh);
    }

    void setColumn(int column) {
        field_->clearFocus(); // what has been typed belongs to the last column
        column_ = column;
        const Dataset& dataset = session_.scene().data;
        const Column& kind = dataset.schema[column];
        Table own{{kind}, Matrix(static_cast<int>(dataset.points.size()), 1)};
        for (int point = 0; point < own.values.rows(); ++point) {
            own.values(point, 0) = dataset.points[point].values[column];
        }
        const double typical = typicalRow(own, dataset.heldOut()).front();
        typical_ = std::isnan(typical) ? 0 : typical;

        const QString title = columnName(dataset, column);
        name_->setText(name_->fontMetrics().elidedText(title, Qt::ElideRight, name_->width()));
        name_->setToolTip(plainToolTip(title));
        for (QWidget* control : std::initializer_list<QWidget*>{slider_, field_, categories_}) {
            control->setAccessibleName(title);
            control->setVisible((control == categories_) == kind.isCategorical());
        }
        categories_->clear();
        for (const std::string& category : kind.categories) {
            categories_->addItem(QString::fromStdString(category));
        }
        spanSlider(own.values.values());
        refresh();
    }

private:
    /// Round steps over these values, which are whole if they all are.
    void spanSlider(std::span<const double> values) {
        const auto [low, high] =
            values.empty() ? std::ranges::min_max_result<double>{} : std::ranges::minmax(values);
        const bool whole =
            std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
        step_ = high > low ? std::max(roundStep((high - low) / 200), whole ? 1.0 : 0.0) : 1;
        first_ = step_ * std::floor(low / step_);
        const QSignalBlocker quiet(slider_);
        slider_->setRange(0, static_cast<int>(std::ceil((high - first_) / step_ - 1e-9)));
        slider_->setEnabled(high > low);
    }

    QString take(const QString& text) {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!isNumber || !(std::abs(value) <= maxCoordinate)) {
            return NumberControl::tr("“%1” is not a number from %2 to %3.")
                .arg(text)
                .arg(-maxCoordinate)
                .arg(maxCoordinate);
        }
        hold(value);
        return {};
    }

    void hold(double value) {
        View view = session_.view();
        view.plane.sliders[column_] = value;
        session_.setView(view);
    }

    void refresh() {
        const std::map<int, double> set = slidersInUse(session_.scene().data, session_.view().plane);
        const double value = set.contains(column_) ? set.at(column_) : typical_;
        field_->setValueText(QString::number(value, 'g', 6));
        if (categories_->count() > 0) {
            categories_->setCurrentIndex(static_cast<int>(value));
        }
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(std::clamp<double>((value - first_) / step_, 0, slider_->maximum())));
    }

    Session& session_;
    QLabel* name_;
    QSlider* slider_;
    ValueField* field_;
    QComboBox* categories_;
    int column_ = 0;
    double typical_ = 0;
    double first_ = 0; ///< The value at the slider's left end.
    double step_ = 1;
};

HeldInputs::HeldInputs(Session& session, QWidget& parent)
    : QFrame(&parent, Qt::Popup), session_(session), search_(new QLineEdit), scroll_(new QScrollBar) {
    constexpr int mostRows = 10;
    setObjectName("card");
    setAttribute(Qt::WA_DeleteOnClose);
    const auto count = static_cast<int>(heldColumns(session.scene().data).size());
    const int rows = std::min(count, mostRows);
    QPushButton* reset =
        plainButton(tr("All typical"), "quiet", tr("Back to each median, or commonest category."));
    search_->setPlaceholderText(tr("Find among %L1 columns").arg(count));
    search_->setAccessibleName(tr("Find a column"));
    search_->setClearButtonEnabled(true);

    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(tr("Hold the other inputs at"), "strong"), 1);
    head->addWidget(reset);
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(2);
    grid->addLayout(head, 0, 0, 1, 2);
    grid->addWidget(search_, 1, 0, 1, 2);
    for (int row = 0; row < rows; ++row) {
        grid->addWidget(rows_.emplace_back(new HeldInputRow(session)), 2 + row, 0);
    }
    grid->addWidget(scroll_, 2, 1, rows, 1);
    search_->setVisible(count > rows);
    scroll_->setVisible(count > rows);
    scroll_->setPageStep(rows);
    if (count > rows) {
        search_->setFocus();
    }

    connect(search_, &QLineEdit::textChanged, this, &HeldInputs::filter);
    connect(scroll_, &QScrollBar::valueChanged, this, &HeldInputs::fillRows);
    connect(reset, &QPushButton::clicked, this, [this] {
        View view = session_.view();
        view.plane.sliders.clear();
        session_.setView(view);
    });
    connect(&session.document(), &Document::changed, this, &QWidget::close);
    filter();

    setFixedSize(qRound(380 * currentTheme().scale), sizeHint().height());
    const QRect room = parent.screen()->availableGeometry();
    const QPoint corner = parent.mapToGlobal(parent.rect().bottomRight());
    move(std::min(corner.x() + 16, room.right() - width()), std::max(room.top(), corner.y() - height()));
}

void HeldInputs::wheelEvent(QWheelEvent* event) {
    constexpr int anglePerRow = 40;
    turned_ += event->angleDelta().y();
    scroll_->setValue(scroll_->value() - turned_ / anglePerRow);
    turned_ %= anglePerRow;
}

void HeldInputs::filter() {
    const Dataset& dataset = session_.scene().data;
    columns_ = heldColumns(dataset);
    std::erase_if(columns_, [&](int column) {
        return !columnName(dataset, column).contains(search_->text().trimmed(), Qt::CaseInsensitive);
    });
    scroll_->setRange(
        0, static_cast<int>(std::max<std::ptrdiff_t>(0, std::ssize(columns_) - std::ssize(rows_))));
    scroll_->setValue(0);
    fillRows();
}

void HeldInputs::fillRows() {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::size_t index = scroll_->value() + row;
        if (index < columns_.size()) {
            rows_[row]->setColumn(columns_[index]);
        }
        rows_[row]->setVisible(index < columns_.size());
    }
}

} // namespace halfplane
