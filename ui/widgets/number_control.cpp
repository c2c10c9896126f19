#include "ui/widgets/number_control.h"

#include "ui/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

constexpr int ticks = 200;

class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::TabFocus); }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            setSliderDown(true);
            mouseMoveEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr double handle = 14;
        if (isSliderDown()) {
            const double share =
                std::clamp((event->position().x() - handle / 2) / (width() - handle), 0.0, 1.0);
            setSliderPosition(minimum() + qRound(share * (maximum() - minimum())));
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

    // Scrolling the sidebar must not change a value that happens to pass under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString shortText(double value, bool whole) {
    return whole ? QString::number(value, 'f', 0) : QString::number(value, 'g', 6);
}

} // namespace

QSlider* makeSlider() {
    return new Slider;
}

ValueField::ValueField(std::function<QString(const QString&)> take, QWidget* parent)
    : QLineEdit(parent), take_(std::move(take)) {
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
    connect(this, &QLineEdit::editingFinished, this, &ValueField::commit);
    // Space and the arrow keys go back to the transport.
    connect(this, &QLineEdit::returnPressed, this, &QWidget::clearFocus);
}

void ValueField::setValueText(const QString& text) {
    valueText_ = text;
    if (!isModified() && text != this->text()) {
        setText(text);
    }
}

QSize ValueField::sizeHint() const {
    const int digit = fontMetrics().horizontalAdvance('0');
    return {std::clamp(fontMetrics().horizontalAdvance(text()), 4 * digit, 11 * digit) + 16,
            QLineEdit::sizeHint().height()};
}

void ValueField::commit() {
    if (!isModified()) {
        return;
    }
    setModified(false);
    // A Chinese input method types full-width digits and commas, which NFKC turns into plain ones.
    const QString refusal = take_(
        text().normalized(QString::NormalizationForm_KC).replace(u'−', '-').replace(u'。', '.').trimmed());
    setText(valueText_);
    if (!refusal.isEmpty()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(refusal), nullptr, {}, 6000);
    }
}

NumberControl::NumberControl(const QString& label, const NumberRange& range, QWidget* parent)
    : QWidget(parent), range_(range),
      field_(new ValueField([this](const QString& text) { return reader_ ? reader_(text) : take(text); })) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    QLabel* caption = plainLabel(label);
    caption->setWordWrap(true);
    grid->addWidget(caption, 0, 0);
    grid->addWidget(field_, 0, 1);
    grid->setColumnStretch(0, 1);
    field_->setAccessibleName(label);
    if (range.sliderMin == range.sliderMax) {
        return;
    }
    slider_ = makeSlider();
    slider_->setAccessibleName(label);
    const bool oneTickEach = range.whole && !range.logarithmic && range.sliderMax - range.sliderMin < ticks;
    slider_->setRange(0, oneTickEach ? qRound(range.sliderMax - range.sliderMin) : ticks);
    slider_->setSingleStep(oneTickEach ? 1 : 4);
    grid->addWidget(slider_, 1, 0, 1, 2);
    connect(slider_, &QSlider::valueChanged, this, [this](int tick) {
        emit changed(valueAt(tick));
        if (!slider_->isSliderDown()) {
            emit finished();
        }
    });
    connect(slider_, &QSlider::sliderReleased, this, &NumberControl::finished);
}

void NumberControl::useOneLine(int labelWidth) {
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(field_, 0, 2);
    grid->addWidget(slider_, 0, 1);
    grid->setHorizontalSpacing(8);
    grid->setColumnMinimumWidth(0, labelWidth);
    grid->setColumnStretch(0, 0);
    grid->setColumnStretch(1, 1);
    field_->setFixedWidth(fontMetrics().horizontalAdvance("000000") +
                          16); // or the slider would move under a drag
}

void NumberControl::setValue(double value, const QString& text) {
    field_->setValueText(text.isEmpty() ? shortText(value, range_.whole) + range_.suffix : text);
    if (slider_ && !slider_->isSliderDown() && valueAt(slider_->value()) != value) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(tickOf(value));
    }
}

QString NumberControl::take(const QString& text) {
    bool isNumber = false;
    const double value =
        (text.endsWith(range_.suffix) ? text.chopped(range_.suffix.size()) : text).toDouble(&isNumber);
    const bool inRange = value >= range_.min && value <= range_.max; // false for NaN
    if (!isNumber || !inRange || (range_.whole && value != std::floor(value))) {
        return (range_.whole ? tr("“%1” is not a whole number from %2 to %3.")
                             : tr("“%1” is not a number from %2 to %3."))
            .arg(text, shortText(range_.min, range_.whole), shortText(range_.max, range_.whole));
    }
    emit changed(value);
    emit finished();
    return {};
}

double NumberControl::valueAt(int tick) const {
    const double share = static_cast<double>(tick) / slider_->maximum();
    double value = std::lerp(range_.sliderMin, range_.sliderMax, share);
    if (range_.logarithmic) {
        value = range_.sliderMin * std::pow(range_.sliderMax / range_.sliderMin, share);
    }
    // Two digits, through text so that 0.3 is the 0.3 that a user would type.
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(range_.sliderMax - range_.sliderMin)));
    const QString rounded = range_.logarithmic ? QString::number(value, 'g', 2)
                                               : QString::number(value, 'f', std::clamp(decimals, 0, 2));
    return std::clamp(range_.whole ? std::round(rounded.toDouble()) : rounded.toDouble(), range_.min,
                      range_.max);
}

int NumberControl::tickOf(double value) const {
    const double inside = std::clamp(value, range_.sliderMin, range_.sliderMax);
    const double share =
        range_.logarithmic
            ? std::log(inside / range_.sliderMin) / std::log(range_.sliderMax / range_.sliderMin)
            : (inside - range_.sliderMin) / (range_.sliderMax - range_.sliderMin);
    return qRound(share * slider_->maximum());
}

} // namespace halfplane
