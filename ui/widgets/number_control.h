#pragma once

#include <QLineEdit>

class QSlider;

namespace halfplane {

/// A field whose text is handed over on Enter or on leaving it, and which says why if it is refused.
class ValueField : public QLineEdit {
    Q_OBJECT

public:
    /// `take` returns the reason for a refusal, or nothing.
    explicit ValueField(std::function<QString(const QString&)> take, QWidget* parent = nullptr);

    /// Shown unless the user is typing.
    void setValueText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void commit();

    std::function<QString(const QString&)> take_;
    QString valueText_;
};

struct NumberRange {
    double min = 0; ///< Of what can be typed.
    double max = 1;
    bool whole = false;
    double sliderMin = 0; ///< No slider if these are equal.
    double sliderMax = 0;
    bool logarithmic = false;
    QString suffix;
};

/// A labelled number that can be typed, and dragged through round values.
class NumberControl : public QWidget {
    Q_OBJECT

public:
    NumberControl(const QString& label, const NumberRange& range, QWidget* parent = nullptr);

    /// Emits nothing. The field shows `text`, if there is one, instead of the number.
    void setValue(double value, const QString& text = {});

    /// Hands typed text to this function, as a ValueField does, instead of reading a number.
    void setTextReader(std::function<QString(const QString&)> reader) { reader_ = std::move(reader); }

    /// Puts the slider between a short label of this width and the field, instead of under them.
    void useOneLine(int labelWidth);

signals:
    void changed(double value);
    /// The drag is over, or the value was typed.
    void finished();

private:
    QString take(const QString& text);
    double valueAt(int tick) const;
    int tickOf(double value) const;

    NumberRange range_;
    std::function<QString(const QString&)> reader_;
    ValueField* field_;
    QSlider* slider_ = nullptr;
};

/// A slider whose handle jumps to a click on its track.
QSlider* makeSlider();

} // namespace halfplane
