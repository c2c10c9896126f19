#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

class NetworkPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(NetworkPresenter)

public:
    const LearnerKind& kind() const override;
    QString title() const override { return tr("BP network"); }

    std::vector<OptionText> options() const override;
    void reconcile(ModelSetup& setup, const std::string& changedKey) const override;
    std::vector<Formula> setupFormulas(const OptionValues& options) const override;
    double watchableSpeed(const OptionValues& options) const override;
    Sentence refusal(const Frame& frame) const override;

    Sentence sentence(const Showing& showing) const override;
    QStringList phases() const override { return {tr("Forward"), tr("Error"), tr("Backward"), tr("Update")}; }
    std::vector<Card> cards(const Showing& showing) const override;
    QString summary(const Frame& frame) const override;
    QString outputSymbol() const override { return QStringLiteral("ŷ"); }
    std::vector<PointColumn> pointColumns(const Showing& showing) const override;

    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double glide) const override;
    std::vector<ViewControl> viewControls(const Frame& frame) const override;
    ChartSpec chart(const Frame& frame) const override;
    std::vector<ModelView> views() const override;

    void addResult(QJsonObject& result, const Frame& frame) const override;
    QStringList traceColumns(const Frame& start) const override;
    Formula iterationHeading(const QString& traceColumn) const override;
    QVariantList traceRow(const Frame& start, const std::any& record) const override;
};

} // namespace halfplane
