#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

class PerceptronPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    const LearnerKind& kind() const override;
    QString title() const override;

    std::vector<OptionText> options() const override;
    OptionValues windowDefaults() const override;
    void reconcile(ModelSetup& setup, const std::string& changedKey) const override;
    std::vector<Formula> setupFormulas(const OptionValues& options) const override;
    double watchableSpeed(const OptionValues& /*options*/) const override { return 2; }
    Sentence refusal(const Frame& frame) const override;

    Sentence sentence(const Showing& showing) const override;
    QStringList phases() const override;
    std::vector<Card> cards(const Showing& showing) const override;
    int trainingRight(const Frame& frame) const override;
    QString summary(const Frame& frame) const override;
    QString outputSymbol() const override { return QStringLiteral("f(x)"); }
    std::vector<PointColumn> pointColumns(const Showing& showing) const override;

    void addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
                    double glide) const override;
    bool glides() const override { return true; }
    void moveHandle(Scene& scene, const Showing& showing, const std::vector<Vec2>& handles,
                    int moved) const override;
    std::vector<ViewControl> viewControls(const Frame& frame) const override;
    ChartSpec chart(const Frame& frame) const override;
    std::vector<ModelView> views() const override;

    void addResult(QJsonObject& result, const Frame& frame) const override;
    QStringList traceColumns(const Frame& start) const override;
    Formula iterationHeading(const QString& traceColumn) const override;
    QVariantList traceRow(const Frame& start, const std::any& record) const override;
};

} // namespace halfplane
