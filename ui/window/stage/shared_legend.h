#pragma once

#include "ui/figures/plot/legend.h"

#include <QWidget>

namespace halfplane {

class LivePlot;
class Session;

/// The one legend under the panes of a comparison.
class SharedLegend : public QWidget {
    Q_OBJECT

public:
    explicit SharedLegend(Session& session, QWidget* parent = nullptr);

    /// Lists what these plots draw now, each thing once.
    void follow(const std::vector<const LivePlot*>& plots);
    const Legend::Entries& entries() const { return entries_; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Legend legend() const;

    Session& session_;
    Legend::Entries entries_;
    /// The model that each entry is of, by its text, since α is not the same thing in all.
    QHash<QString, std::string> kinds_;
};

} // namespace halfplane
