#pragma once

#include "ui/window/sidebar/option_control.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace halfplane {

class Folds;
class FormulaLabel;
class NumberControl;

/// The sidebar's lower half: the chosen model's options, the rarer ones folded under More. One that
/// departs from its default is never folded away.
class ModelPanel : public QWidget {
    Q_OBJECT

public:
    ModelPanel(Session& session, Folds& folds, QWidget* parent = nullptr);

    /// Only the options with these keys, "seed" among them, and nothing folded; without a list, all again.
    void showOnly(const std::optional<QStringList>& keys);

private:
    struct Row {
        OptionText text;
        OptionControl control;
        bool foldable = false;
        bool departs =
            false; ///< It stays true until the next folding, so that no slider vanishes under a drag.
    };

    /// All that decides which controls and formulas show.
    struct Shown {
        OptionValues options;
        bool twoInputs = false;
        Task task = Task::Classify;
        std::map<std::string, double> settings;

        friend bool operator==(const Shown&, const Shown&) = default;
    };

    void rebuild(const Presenter& presenter);
    void addRow(QVBoxLayout& column, const OptionText& text, const OptionControl& control, bool foldable);
    OptionControl resetControl(const OptionText& text);
    void addSeed(QVBoxLayout& column);
    void findDepartures(const OptionValues& options);
    void setOption(const OptionText& text, const std::optional<OptionValue>& value);
    void refresh();

    Session& session_;
    Folds& folds_;
    const Presenter* presenter_ = nullptr;
    double targetDeviation_ = 1; ///< For which the sliders were made.
    QWidget* body_ = nullptr;
    std::vector<Row> rows_;
    NumberControl* seed_ = nullptr;
    bool seedFoldable_ = false;
    FormulaLabel* formulas_ = nullptr;
    std::optional<Shown> shown_;
    std::optional<QStringList> only_;
    QWidget* heading_ = new QWidget;
    QPushButton* defaults_;
};

} // namespace halfplane
