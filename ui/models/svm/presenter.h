#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

class Machine;

class SvmPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(SvmPresenter)

public:
    const LearnerKind& kind() const override;
    QString title() const override { return tr("SVM"); }

    std::vector<OptionText> options() const override;
    std::vector<Formula> setupFormulas(const OptionValues& options) const override;
    bool usesSeed() const override { return false; }
    double watchableSpeed(const OptionValues& /*options*/) const override { return 4; }
    Sentence refusal(const Frame& frame) const override;

    Sentence sentence(const Showing& showing) const override;
    QStringList phases() const override { return {tr("Choose"), tr("Move"), tr("Clip"), tr("Update")}; }
    std::vector<Card> cards(const Showing& showing) const override;
    QString summary(const Frame& frame) const override;
    QString outputSymbol() const override { return QStringLiteral("f(x)"); }
    std::vector<PointColumn> pointColumns(const Showing& showing) const override;

    std::vector<Sentence::Remedy> experiments(const Showing& showing) const override;
    bool restsOn(const Frame& frame, int point) const override;

    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double glide) const override;
    std::optional<OptionGrid> optionGrid(const Frame& frame) const override;
    std::vector<ViewControl> viewControls(const Frame& frame) const override;
    ChartSpec chart(const Frame& frame) const override;
    std::vector<ModelView> views() const override;

    void addResult(QJsonObject& result, const Frame& frame) const override;
    QStringList traceColumns(const Frame& start) const override;
    Formula iterationHeading(const QString& traceColumn) const override;
    std::vector<ModelFormat> modelFormats() const override;
    QVariantList traceRow(const Frame& start, const std::any& record) const override;
};

} // namespace halfplane
