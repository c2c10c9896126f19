#include "core/data/nearest_combination.h"

#include <Eigen/Core>
#include <Eigen/QR>

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Row = Eigen::Map<const VectorXd>;

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// (w, b) for z, as a plane for the rows themselves.
std::vector<double> unframed(const VectorXd& plane, const FeatureFrame& frame) {
    std::vector<double> w(plane.begin(), plane.end());
    for (std::size_t k = 0; k < frame.scale.size(); ++k) {
        w[k] /= frame.scale[k];
        w.back() -= w[k] * frame.centre[k];
    }
    return w;
}

/// Works on a small pool of points, and passes over all of them only to find those that the pool lacks.
class Solver {
public:
    Solver(const LabelledRows& rows, const FeatureFrame& frame, Effort& effort)
        : rows_(rows), frame_(frame), effort_(effort), height_(rows.dimension + 2),
          target_(VectorXd::Unit(height_, 0)), residual_(target_), pool_(height_, 0), pooled_(rows.size()),
          stepsLeft_(200 + 100 * height_) {}

    NearestCombination solve() {
        while (canImprove() && growPool()) {
            while (canImprove() && enterBestOfPool()) {
                --stepsLeft_;
            }
        }
        NearestCombination result{{}, unframed(-residual_.tail(height_ - 1), frame_), provedExact()};
        for (std::size_t s = 0; s < support_.size(); ++s) {
            result.support.push_back({poolPoints_[support_[s]], lambda_[s]});
        }
        return result;
    }

private:
    bool canImprove() const { return stepsLeft_ > 0 && !effort_.exhausted() && residual_.norm() > epsilon; }

    /// A point shortens the residual r if aᵀr > 0. Below this, that sign is rounding.
    double noise() const { return 8 * epsilon * residual_.norm(); }

    VectorXd column(int point) const {
        VectorXd a(height_);
        a[0] = 1;
        for (int k = 0; k < rows_.dimension; ++k) {
            a[1 + k] = rows_.sign(point) * (rows_.row(point)[k] - frame_.centre[k]) / frame_.scale[k];
        }
        a[height_ - 1] = rows_.sign(point);
        return a;
    }

    /// Adds the points that would shorten the residual most; false if there are none.
    bool growPool() {
        effort_.spend(3.0 * rows_.size() * height_);
        const int d = rows_.dimension;
        const VectorXd w = residual_.segment(1, d).cwiseQuotient(Row(frame_.scale.data(), d));
        const Row centre(frame_.centre.data(), d);
        const double least = noise();
        std::vector<std::pair<double, int>> losses;
        for (int i = 0; i < rows_.size(); ++i) {
            const double value = w.dot(Row(rows_.row(i).data(), d) - centre) + residual_[height_ - 1];
            const double gain = residual_[0] + rows_.sign(i) * value;
            if (gain > least && !pooled_[i]) {
                // Before there is a plane all gains tie, and a scrambled order spreads the first pool out.
                losses.emplace_back(support_.empty() ? i * 0x9e3779b9U : -gain, i);
            }
        }
        const auto count = std::min<std::ptrdiff_t>(std::ssize(losses), 8 * height_);
        std::ranges::partial_sort(losses, losses.begin() + count);
        pool_.conservativeResize(Eigen::NoChange, pool_.cols() + count);
        for (const auto& [loss, point] : std::span(losses).first(count)) {
            pool_.col(std::ssize(poolPoints_)) = column(point);
            poolPoints_.push_back(point);
            pooled_[point] = true;
        }
        return count > 0;
    }

    MatrixXd supportColumns() const { return pool_(Eigen::all, support_); }

    bool enterBestOfPool() {
        effort_.spend(2.0 * static_cast<double>(pool_.size()));
        VectorXd gains = pool_.transpose().lazyProduct(residual_);
        for (const int member : support_) {
            gains[member] = 0;
        }
        int best = 0;
        if (gains.maxCoeff(&best) <= noise()) {
            return false;
        }
        support_.push_back(best);
        lambda_.push_back(0);
        while (!fitSupport()) {
        }
        if (support_.empty() || support_.back() != best) {
            stepsLeft_ = 0; // In exact arithmetic a newcomer stays, so precision has run out.
        }
        return true;
    }

    /// Moves λ towards the least-squares fit on the support. False if a weight reached 0 on the way and left.
    bool fitSupport() {
        const auto size = std::ssize(support_);
        effort_.spend(2.0 * height_ * static_cast<double>(size * size));
        const Eigen::HouseholderQR<MatrixXd> qr(supportColumns());
        const VectorXd fit = qr.solve(target_);
        double reach = 1;
        int leaving = -1;
        for (int s = 0; s < size; ++s) {
            if (fit[s] > 0 && std::isfinite(fit[s])) {
                continue;
            }
            const double zeroAt = fit[s] < 0 ? lambda_[s] / (lambda_[s] - fit[s]) : 0;
            if (zeroAt <= reach) {
                reach = zeroAt;
                leaving = s;
            }
        }
        for (int s = 0; s < size && reach > 0; ++s) {
            lambda_[s] = std::max(0.0, lambda_[s] + reach * (fit[s] - lambda_[s]));
        }
        if (leaving >= 0) {
            support_.erase(support_.begin() + leaving);
            lambda_.erase(lambda_.begin() + leaving);
            return support_.empty();
        }
        // Projecting, unlike subtracting the fit, keeps the direction of even a tiny residual accurate.
        residual_ = qr.householderQ().transpose() * target_;
        residual_.head(size).setZero();
        residual_ = qr.householderQ() * residual_;
        return true;
    }

    /// With A square and any R, the error of λ as a solution of Aλ = e is R(Aλ − e) + (I − RA) · error. So if
    /// |R| |Aλ − e| + |I − RA| λ < λ, every exact weight is positive. γ covers the rounding of each product
    /// and of A's own entries.
    bool provedExact() const {
        if (std::ssize(support_) != height_) {
            return false;
        }
        const MatrixXd a = supportColumns();
        const MatrixXd identity = MatrixXd::Identity(height_, height_);
        MatrixXd r(height_, height_);
        const Eigen::HouseholderQR<MatrixXd> qr(a);
        for (int k = 0; k < height_; ++k) {
            r.col(k) = qr.solve(VectorXd(identity.col(k)));
        }
        const VectorXd lambda = r.col(0);
        const double gamma = (height_ + 4) * epsilon / 2;
        const MatrixXd drift =
            (identity - r.lazyProduct(a)).cwiseAbs() + gamma * r.cwiseAbs().lazyProduct(a.cwiseAbs());
        const VectorXd miss = (a.lazyProduct(lambda) - target_).cwiseAbs() +
                              gamma * (a.cwiseAbs().lazyProduct(lambda.cwiseAbs()) + target_);
        const VectorXd error = r.cwiseAbs().lazyProduct(miss) + drift.lazyProduct(lambda.cwiseAbs());
        return (error.array() < 0.9 * lambda.array()).all();
    }

    const LabelledRows& rows_;
    const FeatureFrame& frame_;
    Effort& effort_;
    int height_;
    VectorXd target_;
    VectorXd residual_;
    MatrixXd pool_;
    std::vector<int> poolPoints_;
    std::vector<bool> pooled_;
    std::vector<int> support_; ///< Columns of the pool.
    std::vector<double> lambda_;
    int stepsLeft_;
};

} // namespace

NearestCombination nearestCombination(const LabelledRows& rows, const FeatureFrame& frame, Effort& effort) {
    return Solver(rows, frame, effort).solve();
}

std::vector<double> planeByCorrections(const LabelledRows& rows, const FeatureFrame& frame, Effort& effort) {
    const int d = rows.dimension;
    const VectorXd shrink = Row(frame.scale.data(), d).cwiseInverse();
    VectorXd plane = VectorXd::Zero(d + 1);
    VectorXd z = VectorXd::Ones(d + 1);
    for (int i = 0, rightInARow = 0; rightInARow < rows.size(); i = (i + 1) % rows.size()) {
        effort.spend(6.0 * d);
        if (effort.exhausted()) {
            return {};
        }
        z.head(d) = (Row(rows.row(i).data(), d) - Row(frame.centre.data(), d)).cwiseProduct(shrink);
        // Asking for 1, not just for more than 0, leaves room for rounding.
        if (rows.sign(i) * plane.dot(z) >= 1) {
            ++rightInARow;
        } else {
            plane += rows.sign(i) * z;
            rightInARow = 0;
        }
    }
    return unframed(plane, frame);
}

} // namespace halfplane
