#include "ui/models/svm/point_columns.h"

#include "ui/models/svm/focus.h"

namespace halfplane {
namespace {

class SvmColumns {
    Q_DECLARE_TR_FUNCTIONS(SvmColumns)

public:
    explicit SvmColumns(const Showing& showing)
        : frame_(showing.frame), focus_(*frame_, showing.view), machine_(frame_, &focus_.machine()) {
        for (int i = 0; i < focus_.problem().pointCount(); ++i) {
            (*indices_)[focus_.userPoint(*machine_, i)] = i;
        }
    }

    std::vector<PointColumn> columns() const {
        if (focus_.problem().hasTwoClasses()) {
            return ofTwoClasses();
        }
        return frame_->fits() ? ofRegression() : ofOneClass();
    }

private:
    using Cell = std::function<QVariant(int point)>;

    /// Held-out points, and those of other classes, have no part in this machine.
    template <class Read>
    Cell ofMembers(Read read) const {
        return [indices = indices_, machine = machine_, read](int point) {
            return (*indices)[point] < 0 ? QVariant()
                                         : QVariant(std::invoke(read, *machine, (*indices)[point]));
        };
    }

    PointColumn output(const QString& help) const {
        return {QStringLiteral("f(x)"), help,
                [owner = frame_, focus = focus_](int point) { return QVariant(focus.outputAt(point)); }};
    }

    PointColumn alpha() const {
        return {QStringLiteral("α"), tr("The multiplier; a support vector has α > 0"),
                ofMembers([](const Machine& owner, int i) { return owner.alpha()[i]; })};
    }

    PointColumn slack(const QString& help) const {
        return {QStringLiteral("ξ"), help, ofMembers(&Machine::slack)};
    }

    PointColumn kkt(const QString& help) const {
        return {tr("KKT"), help, ofMembers([](const Machine& owner, int i) {
                    return owner.meetsKkt(i) && owner.meetsKkt(multiplierOf(owner, i)) ? QStringLiteral("✓")
                                                                                       : QStringLiteral("✗");
                })};
    }

    std::vector<PointColumn> ofTwoClasses() const {
        std::vector columns{output(tr("The decision value of %1").arg(focus_.pairTitle(*machine_))), alpha()};
        if (isWeighted(focus_.problem())) {
            columns.push_back(
                {QStringLiteral("C"),
                 tr("The point's own bound on α: the penalty times the weight of its class"),
                 ofMembers([](const Machine& owner, int i) { return owner.problem().bound[i]; })});
        }
        columns.push_back({QStringLiteral("y·f"),
                           tr("1 on the margin, less inside it, and negative on the wrong side"),
                           ofMembers(&Machine::functionalMargin)});
        const bool nu = focus_.problem().is(Formulation::Nu);
        if (machine_->hasMargin() && !focus_.problem().hardMargin()) {
            columns.push_back(
                slack(tr("The slack, max(0, 1 − y·f); 0 for a point on the margin to within the tolerance")));
            columns.back().title = QString::fromUtf8(nu ? "ξ/ρ" : "ξ");
        }
        columns.push_back(kkt(nu ? tr("Whether the point meets its condition: α = 0 asks for y·f ≥ 1, 0 < α "
                                      "< 1 for y·f = 1, and α = 1 for y·f ≤ 1")
                                 : tr("Whether the point meets its condition: α = 0 asks for y·f ≥ 1, 0 < α "
                                      "< C for y·f = 1, and α = C for y·f ≤ 1")));
        return columns;
    }

    std::vector<PointColumn> ofOneClass() const {
        return {output(tr("The decision value, which is negative for an outlier")), alpha(),
                kkt(tr("Whether the point meets its condition: α = 0 asks for f ≥ 0, 0 < α < 1 for f = 0, "
                       "and α = 1 for f ≤ 0"))};
    }

    std::vector<PointColumn> ofRegression() const {
        const auto beyond = [unit = frame_->problem->target.deviation](const Machine& owner, int i) {
            return unit * owner.slack(multiplierOf(owner, i));
        };
        return {{QStringLiteral("α̂ − α"),
                 tr("The point's weight in f: positive on or above the tube, negative on or below it, and 0 "
                    "inside"),
                 ofMembers(&Machine::coefficient)},
                {QStringLiteral("ξ"),
                 tr("The slack: how far the point lies outside the tube, in the target's units"),
                 ofMembers(beyond)},
                kkt(tr("Whether the point meets its condition: inside the tube without a multiplier, on its "
                       "edge with a free one, and on or beyond it with one at C"))};
    }

    FramePtr frame_;
    SvmFocus focus_;
    std::shared_ptr<const Machine> machine_;
    std::shared_ptr<std::vector<int>> indices_ =
        std::make_shared<std::vector<int>>(frame_->scene.data.points.size(), -1);
};

} // namespace

std::vector<PointColumn> svmPointColumns(const Showing& showing) {
    return SvmColumns(showing).columns();
}

} // namespace halfplane
