#include "core/data/planes.h"

#include "core/data/random.h"

#include <Eigen/Core>
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

using Eigen::VectorXd;
using Directions = std::vector<VectorXd>;

/// Each costs one pass over the rows. They run out only where many directions are all but equally wide.
constexpr int mostPasses = 60;
/// How nearly C v = λ v must hold, as a share of the total variance.
constexpr double tolerance = 1e-11;

Eigen::Map<const VectorXd> asVector(std::span<const double> x) {
    return {x.data(), std::ssize(x)};
}

/// The covariance matrix C of some rows. It is only ever applied, since forming it costs d times as much.
class Covariance {
public:
    explicit Covariance(const Matrix& rows) : rows_(rows), mean_(VectorXd::Zero(rows.columns())) {
        // Welford's update, under which a constant input has no variance at all.
        VectorXd offset(rows.columns());
        for (int i = 0; i < rows.rows(); ++i) {
            offset = asVector(rows.row(i)) - mean_;
            mean_ += offset / (i + 1);
            total_ += offset.dot(asVector(rows.row(i)) - mean_) / rows.rows();
        }
    }

    const VectorXd& mean() const { return mean_; }
    double total() const { return total_; }

    /// C v = (1/m) Σ (x − mean) (x − mean)ᵀ v
    VectorXd times(const VectorXd& v) const {
        VectorXd sum = VectorXd::Zero(v.size());
        for (int i = 0; i < rows_.rows(); ++i) {
            const auto centred = asVector(rows_.row(i)) - mean_;
            sum += centred.dot(v) * centred;
        }
        return sum / std::max(rows_.rows(), 1);
    }

    double shareAlong(const VectorXd& v) const {
        return total_ > 0 ? std::clamp(v.dot(times(v)) / total_, 0.0, 1.0) : 0;
    }

private:
    const Matrix& rows_;
    VectorXd mean_;
    double total_ = 0;
};

/// Twice, since once leaves rounding errors that are large beside a small remainder.
void removeParts(VectorXd& v, const Directions& directions) {
    for (int round = 0; round < 2; ++round) {
        for (const VectorXd& direction : directions) {
            v -= direction.dot(v) * direction;
        }
    }
}

/// Of coordinates that are equal but for rounding, as with two standardised inputs, the first decides.
VectorXd pointingForwards(const VectorXd& v) {
    const double large = (1 - 1e-6) * v.cwiseAbs().maxCoeff();
    const std::span entries(v.data(), v.size());
    const auto first = std::ranges::find_if(entries, [=](double x) { return std::abs(x) >= large; });
    return *first < 0 ? VectorXd(-v) : v;
}

/// The unit vector of greatest variance at right angles to those in `basis`, or zero if they leave no room.
/// Lanczos's method: on an orthonormal basis of v, C v, C² v …, C is a small tridiagonal matrix, whose top
/// eigenvector soon gives that of C.
std::optional<VectorXd> widestDirection(const Covariance& covariance, Directions basis,
                                        const GiveUp& giveUp) {
    const auto excluded = std::ssize(basis);
    const Eigen::Index inputs = covariance.mean().size();
    const auto passes = std::min<Eigen::Index>(mostPasses, inputs - excluded);
    if (passes == 0) {
        return VectorXd::Zero(inputs);
    }
    Random random(excluded, 0x91a2e);
    VectorXd next(inputs);
    std::ranges::generate(std::span(next.data(), next.size()), [&] { return random.normal(); });
    removeParts(next, basis);

    const double unit = covariance.total() > 0 ? covariance.total() : 1;
    VectorXd diagonal(passes);
    VectorXd beside(passes);
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> small;
    for (Eigen::Index k = 0; k < passes; ++k) {
        if (givesUp(giveUp)) {
            return std::nullopt;
        }
        basis.push_back(next.normalized());
        next = covariance.times(basis.back()) / unit;
        diagonal[k] = next.dot(basis.back());
        removeParts(next, basis);
        beside[k] = next.norm();
        small.computeFromTridiagonal(diagonal.head(k + 1), beside.head(k));
        if (beside[k] * std::abs(small.eigenvectors()(k, k)) <= tolerance) {
            break;
        }
    }
    const VectorXd top = small.eigenvectors().rightCols<1>();
    VectorXd widest = VectorXd::Zero(inputs);
    for (Eigen::Index k = 0; k < top.size(); ++k) {
        widest += top[k] * basis[excluded + k];
    }
    return pointingForwards(widest.normalized());
}

/// The slice along `across` and the widest direction at right angles to it.
std::optional<Slice> widestSlice(const Covariance& covariance, const VectorXd& across, const GiveUp& giveUp) {
    const std::optional<VectorXd> up = widestDirection(covariance, {across}, giveUp);
    if (!up) {
        return std::nullopt;
    }
    const auto plain = [](const VectorXd& v) { return std::vector<double>(v.begin(), v.end()); };
    const std::vector<double> mean = plain(covariance.mean());
    return Slice{mean, plain(across), plain(*up)}.through(mean);
}

} // namespace

std::optional<PrincipalPlane> principalPlane(const Matrix& inputs, const GiveUp& giveUp) {
    if (inputs.columns() == 0) {
        throw std::invalid_argument("halfplane: a plane needs inputs");
    }
    const Covariance covariance(inputs);
    const std::optional<VectorXd> first = widestDirection(covariance, {}, giveUp);
    const std::optional<Slice> slice = first ? widestSlice(covariance, *first, giveUp) : std::nullopt;
    if (!slice) {
        return std::nullopt;
    }
    return PrincipalPlane{
        *slice, {covariance.shareAlong(asVector(slice->across)), covariance.shareAlong(asVector(slice->up))}};
}

std::optional<Slice> normalPlane(const Matrix& inputs, std::span<const double> w, const GiveUp& giveUp) {
    if (w.empty() || std::ssize(w) != inputs.columns()) {
        throw std::invalid_argument("halfplane: w needs a weight for each input");
    }
    // Dividing by the largest weight first keeps the squares within range.
    const VectorXd direction = asVector(w) / asVector(w).cwiseAbs().maxCoeff();
    if (!direction.allFinite()) {
        return std::nullopt;
    }
    return widestSlice(Covariance(inputs), direction.normalized(), giveUp);
}

} // namespace halfplane
