#include "core/data/exact_combination.h"

#include "core/data/random.h"

#include <gmpxx.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

using Integers = std::vector<mpz_class>;

/// What one operation on whole numbers costs, however short they are.
constexpr double overhead = 60;

/// The e for which x is an odd number times 2ᵉ.
int lowestBit(double x) {
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::abs(std::frexp(x, &exponent)), 53));
    return exponent - 53 + std::countr_zero(mantissa);
}

/// a / b · 2ᵉ, where a and b may each be too large for a double.
double quotient(const mpz_class& a, const mpz_class& b, int exponent = 0) {
    long aExponent = 0;
    long bExponent = 0;
    const double ratio =
        mpz_get_d_2exp(&aExponent, a.get_mpz_t()) / mpz_get_d_2exp(&bExponent, b.get_mpz_t());
    return std::ldexp(ratio, static_cast<int>(aExponent - bExponent) + exponent);
}

mpz_class dot(const Integers& a, const Integers& b) {
    mpz_class sum;
    for (std::size_t k = 0; k < a.size(); ++k) {
        mpz_addmul(sum.get_mpz_t(), a[k].get_mpz_t(), b[k].get_mpz_t());
    }
    return sum;
}

/// Phase one of the revised simplex method for Σ λᵢ (1, yᵢ x̂ᵢ) = (1, 0, …, 0), λ ≥ 0. The basis's inverse is
/// kept as whole numbers over one denominator (Edmonds, 1967); its first column is the current solution.
class Simplex {
public:
    Simplex(const LabelledRows& rows, Effort& effort)
        : rows_(rows), effort_(effort), height_(rows.dimension + 2), unit_(rows.dimension + 1, 0),
          inverse_(height_, Integers(height_)), basis_(height_, artificial), order_(rows.size()) {
        for (int i = 0; i < rows.size(); ++i) {
            for (int k = 0; k < rows.dimension; ++k) {
                if (const double x = rows.row(i)[k]; x != 0) {
                    unit_[k] = std::min(unit_[k], lowestBit(x));
                }
            }
        }
        for (int r = 0; r < height_; ++r) {
            inverse_[r][r] = 1;
        }
        std::iota(order_.begin(), order_.end(), 0);
        Random(0).shuffle(std::span(order_)); // Sorted points would be the slowest order.
    }

    ExactCombination solve(std::span<const int> likely) {
        for (const int point : likely) {
            pool_.push_back({point, column(point)});
        }
        while (!effort_.exhausted()) {
            const Integers prices = currentPrices();
            if (prices[0] == 0) { // No artificial variable has any weight left.
                return {support(), {}};
            }
            if (const Candidate* entering = bestOfPool(prices)) {
                pivot(*entering);
            } else if (!growPool(prices) && !effort_.exhausted()) {
                return {{}, plane(prices)};
            }
        }
        return {};
    }

private:
    static constexpr int artificial = -1;

    struct Candidate {
        int point = 0;
        Integers column;
    };

    /// (1, y x̂), each feature counted in its own unit.
    Integers column(int point) const {
        Integers a(height_, 1);
        for (int k = 0; k < rows_.dimension; ++k) {
            const double x = rows_.sign(point) * rows_.row(point)[k];
            const int bit = x == 0 ? 0 : lowestBit(x);
            a[1 + k] = mpz_class(std::ldexp(x, -bit)) << (bit - unit_[k]);
        }
        a.back() = rows_.sign(point);
        return a;
    }

    Integers currentPrices() const {
        Integers prices(height_);
        for (int r = 0; r < height_; ++r) {
            for (int k = 0; k < height_ && basis_[r] == artificial; ++k) {
                prices[k] += inverse_[r][k];
            }
        }
        return prices;
    }

    double words() const { return static_cast<double>(mpz_size(denominator_.get_mpz_t())); }

    mpz_class gain(const Integers& prices, const Integers& column) {
        effort_.spend(height_ * (overhead + 2 * words()));
        return dot(prices, column);
    }

    const Candidate* bestOfPool(const Integers& prices) {
        const Candidate* best = nullptr;
        mpz_class bestGain;
        for (const Candidate& candidate : pool_) {
            if (mpz_class offer = gain(prices, candidate.column); offer > bestGain) {
                bestGain = std::move(offer);
                best = &candidate;
            }
        }
        return best;
    }

    bool growPool(const Integers& prices) {
        int added = 0;
        for (int seen = 0; seen < rows_.size() && added < height_ && !effort_.exhausted(); ++seen) {
            const int point = order_[next_++ % order_.size()];
            if (Integers a = column(point); gain(prices, a) > 0) {
                pool_.push_back({point, std::move(a)});
                ++added;
            }
        }
        return added > 0;
    }

    /// The lexicographic ratio test, which cannot cycle although nearly every pivot here is degenerate.
    int leavingRow(const Integers& direction) const {
        const auto precedes = [&](int r, int s) {
            int order = 0;
            for (int k = 0; k < height_ && order == 0; ++k) {
                order = cmp(inverse_[r][k] * direction[s], inverse_[s][k] * direction[r]);
            }
            return order < 0;
        };
        int leaving = -1;
        for (int r = 0; r < height_; ++r) {
            if (direction[r] > 0 && (leaving < 0 || precedes(r, leaving))) {
                leaving = r;
            }
        }
        return leaving;
    }

    void pivot(const Candidate& entering) {
        Integers direction;
        for (const Integers& row : inverse_) {
            direction.push_back(dot(row, entering.column));
        }
        const int leaving = leavingRow(direction);
        for (int r = 0; r < height_; ++r) {
            for (int k = 0; k < height_ && r != leaving; ++k) {
                mpz_ptr entry = inverse_[r][k].get_mpz_t();
                mpz_mul(entry, entry, direction[leaving].get_mpz_t());
                mpz_submul(entry, direction[r].get_mpz_t(), inverse_[leaving][k].get_mpz_t());
                mpz_divexact(entry, entry, denominator_.get_mpz_t());
            }
        }
        denominator_ = direction[leaving];
        basis_[leaving] = entering.point;
        effort_.spend(height_ * height_ * (overhead + 2 * words() * words()));
    }

    std::vector<HullShare> support() const {
        std::vector<HullShare> shares;
        for (int r = 0; r < height_; ++r) {
            if (inverse_[r][0] > 0) {
                shares.push_back({basis_[r], quotient(inverse_[r][0], denominator_)});
            }
        }
        return shares;
    }

    /// No point gains, so π₀ + y πᵀx̂ ≤ 0 for all of them, and ŵ = −π / π₀ has y ŵᵀx̂ ≥ 1.
    std::vector<double> plane(const Integers& prices) const {
        std::vector<double> w(rows_.dimension + 1);
        for (std::size_t k = 0; k < w.size(); ++k) {
            w[k] = -quotient(prices[1 + k], prices[0], -unit_[k]);
        }
        return w;
    }

    const LabelledRows& rows_;
    Effort& effort_;
    int height_;
    std::vector<int> unit_; ///< Entry k of every x̂ is a whole multiple of 2 to this power.
    std::vector<Integers> inverse_;
    mpz_class denominator_ = 1;
    std::vector<int> basis_;
    std::vector<Candidate> pool_;
    std::vector<int> order_;
    std::size_t next_ = 0;
};

} // namespace

ExactCombination exactCombination(const LabelledRows& rows, std::span<const int> likely, Effort& effort) {
    // It takes about a pivot for each row of the basis, and a pivot works on every entry.
    if (!effort.affords(overhead * std::pow(rows.dimension + 2, 3))) {
        return {};
    }
    return Simplex(rows, effort).solve(likely);
}

} // namespace halfplane
