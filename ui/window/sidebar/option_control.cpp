#include "ui/window/sidebar/option_control.h"

#include "ui/models/option_syntax.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QWheelEvent>

#include <algorithm>

namespace halfplane {
namespace {

using Kind = OptionSpec::Kind;
using Setter = OptionControl::Setter;
using List = std::vector<double>;

void setOnce(const Setter& set, const OptionValue& value) {
    set(value);
    set(std::nullopt);
}

NumberControl* numberControl(const QString& label, const NumberRange& range, const Setter& set,
                             const std::function<OptionValue(double)>& toValue) {
    auto* control = new NumberControl(label, range);
    QObject::connect(control, &NumberControl::changed, control, [=](double number) { set(toValue(number)); });
    QObject::connect(control, &NumberControl::finished, control, [=] { set(std::nullopt); });
    return control;
}

NumberRange rangeOf(const OptionSpec& spec, const OptionText& text) {
    const bool whole = spec.kind == Kind::Integer || spec.kind == Kind::IntegerList;
    return {spec.min, spec.max, whole, text.sliderMin, text.sliderMax, text.logarithmic};
}

OptionControl flag(const OptionText& text, const Setter& set) {
    auto* box = new QCheckBox(text.label);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool on) { setOnce(set, on); });
    return {box, [=](const OptionValue& value) { box->setChecked(std::get<bool>(value)); }};
}

OptionControl single(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    NumberControl* control =
        numberControl(text.label, rangeOf(spec, text), set, [](double number) { return number; });
    return {control, [=](const OptionValue& value) { control->setValue(std::get<double>(value)); }};
}

/// The slider sets every entry; the field takes them one by one.
OptionControl list(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    const auto count = std::make_shared<std::size_t>(1);
    NumberControl* control = numberControl(text.label, rangeOf(spec, text), set,
                                           [=](double number) { return List(*count, number); });
    control->setTextReader([=](const QString& typed) {
        const std::optional<OptionValue> value = OptionSyntax::read(spec, typed);
        if (value) {
            setOnce(set, *value);
        }
        return value ? QString() : OptionSyntax::refusal(text.label, spec, typed);
    });
    return {control, [=](const OptionValue& value) {
                const List& numbers = std::get<List>(value);
                *count = std::max<std::size_t>(1, numbers.size());
                control->setValue(numbers.empty() ? 0 : numbers.front(),
                                  numbers.empty() ? " " : OptionSyntax::write(value));
            }};
}

QGridLayout* captioned(const QString& caption, int columns) {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    if (!caption.isEmpty()) {
        grid->addWidget(plainLabel(caption), 0, 0, 1, columns);
    }
    return grid;
}

int indexOf(const OptionSpec& spec, const OptionValue& choice) {
    return static_cast<int>(std::ranges::find(spec.choices, std::get<std::string>(choice)) -
                            spec.choices.begin());
}

OptionControl choiceRow(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    QGridLayout* grid = captioned(text.place == OptionText::Place::Main ? QString() : text.label, 1);
    auto* segments = new Segmented(text.choiceLabels);
    segments->setAccessibleName(text.label);
    grid->addWidget(segments, 1, 0);
    QObject::connect(segments, &Segmented::chosen, segments,
                     [=](int index) { setOnce(set, std::string(spec.choices.at(index))); });
    return {grid->parentWidget(),
            [=](const OptionValue& value) { segments->setCurrent(indexOf(spec, value)); }};
}

/// Scrolling the sidebar must not change a choice that happens to pass under the pointer.
class DropDown : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

OptionControl choiceList(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    auto* choices = new DropDown;
    choices->addItems(text.choiceLabels);
    choices->setAccessibleName(text.label);
    choices->setFocusPolicy(Qt::TabFocus);
    choices->setMinimumWidth(qRound(124 * currentTheme().scale));
    QObject::connect(choices, &QComboBox::activated, choices,
                     [=](int index) { setOnce(set, std::string(spec.choices.at(index))); });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(plainLabel(text.label), 1);
    row->addWidget(choices);
    return {row->parentWidget(),
            [=](const OptionValue& value) { choices->setCurrentIndex(indexOf(spec, value)); }};
}

OptionControl choiceSet(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    constexpr int columns = 3;
    QGridLayout* grid = captioned(text.label, columns);
    std::vector<std::pair<QCheckBox*, std::string>> boxes;
    for (int index = 0; index < std::ssize(spec.choices); ++index) {
        auto* box = new QCheckBox(text.choiceLabels.value(index));
        box->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(box, 1 + index / columns, index % columns);
        boxes.emplace_back(box, spec.choices[index]);
    }
    for (const auto& entry : boxes) {
        QObject::connect(entry.first, &QCheckBox::clicked, entry.first, [=] {
            std::vector<std::string> chosen;
            for (const auto& [box, name] : boxes) {
                if (box->isChecked()) {
                    chosen.push_back(name);
                }
            }
            setOnce(set, chosen);
        });
    }
    return {grid->parentWidget(), [=](const OptionValue& value) {
                for (const auto& [box, name] : boxes) {
                    box->setChecked(std::ranges::count(std::get<std::vector<std::string>>(value), name) > 0);
                }
            }};
}

} // namespace

OptionControl OptionControl::make(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    switch (spec.kind) {
    case Kind::Flag:
        return flag(text, set);
    case Kind::Choice:
        // A row of more than four is too wide, and one of more than two too busy for the first sight of a
        // model.
        return text.choiceLabels.size() > (text.place == OptionText::Place::Main ? 2 : 4)
                   ? choiceList(spec, text, set)
                   : choiceRow(spec, text, set);
    case Kind::ChoiceSet:
        return choiceSet(spec, text, set);
    case Kind::IntegerList:
    case Kind::RealList:
        return list(spec, text, set);
    default:
        return single(spec, text, set);
    }
}

OptionControl OptionControl::makeCount(const OptionSpec& spec, const OptionText& text, const Setter& set) {
    const auto shown = std::make_shared<List>();
    const double least = spec.min == 0 ? 0 : static_cast<double>(spec.minCount);
    const double first = std::clamp(8.0, spec.min, spec.max);
    const auto most = static_cast<double>(spec.maxCount);
    NumberControl* control =
        numberControl(text.countLabel, {least, most, true, least, most}, set, [=](double count) {
            List resized = *shown;
            resized.resize(static_cast<std::size_t>(count), shown->empty() ? first : shown->back());
            return resized.empty() ? List{0} : resized;
        });
    return {control, [=](const OptionValue& value) {
                *shown = std::get<List>(value);
                std::erase(*shown, 0.0);
                control->setValue(static_cast<double>(shown->size()));
            }};
}

} // namespace halfplane
