#include "core/field/term_sums.h"

#include "core/simd/gaussian_transform.h"

#include <algorithm>
#include <iterator>

namespace halfplane {
namespace {

using Terms = std::vector<simd::KernelTerm>;

constexpr std::size_t batchSize = std::tuple_size_v<simd::Batch>;
/// Fewer kernel values than this take less time than sorting out which of them are 0.
constexpr std::size_t worthHalving = 1 << 15;

struct Place {
    Vec2 position;
    double* sums = nullptr; ///< One for each output.
};

struct Box {
    Vec2 low;
    Vec2 high;
};

Box boxAround(std::span<const Place> places) {
    Box box{places.front().position, places.front().position};
    for (const auto& [position, sums] : places) {
        box.low = {std::min(box.low.x, position.x), std::min(box.low.y, position.y)};
        box.high = {std::max(box.high.x, position.x), std::max(box.high.y, position.y)};
    }
    return box;
}

/// Adds terms to the sums of places. The functions that return a bool return false if they gave up.
struct Summation {
    KernelParameters kernel;
    std::size_t outputCount;
    const GiveUp& giveUp;

    bool addOneByOne(std::span<const simd::KernelTerm> terms, std::span<const Place> places) const {
        simd::Batch x{};
        simd::Batch y{};
        std::vector<simd::Batch> sums;
        for (std::size_t first = 0; first < places.size() && !terms.empty(); first += batchSize) {
            if (givesUp(giveUp)) {
                return false;
            }
            const auto batch = places.subspan(first, std::min(batchSize, places.size() - first));
            for (std::size_t p = 0; p < batch.size(); ++p) {
                x[p] = batch[p].position.x;
                y[p] = batch[p].position.y;
            }
            sums.assign(outputCount, {});
            simd::addKernelTerms(kernel, terms, x, y, static_cast<int>(batch.size()), sums);
            for (std::size_t p = 0; p < batch.size(); ++p) {
                for (std::size_t output = 0; output < outputCount; ++output) {
                    batch[p].sums[output] += sums[output][p];
                }
            }
        }
        return true;
    }

    /// Takes out the terms of each output that a transform sums more quickly.
    bool addByTransforms(Terms& terms, std::span<const Place> places) const {
        std::vector<Terms> byOutput(outputCount);
        for (const simd::KernelTerm& term : terms) {
            byOutput[term.output].push_back(term);
        }
        for (std::size_t output = 0; output < outputCount; ++output) {
            if (givesUp(giveUp)) {
                return false;
            }
            if (const auto transform =
                    simd::GaussianTransform::of(kernel.gamma, byOutput[output], places.size())) {
                for (const auto& [position, sums] : places) {
                    sums[output] += (*transform)(position.x, position.y);
                }
                byOutput[output].clear();
            }
        }
        std::erase_if(terms, [&](const simd::KernelTerm& term) { return byOutput[term.output].empty(); });
        return true;
    }

    /// Gaussians that are too narrow for one transform reach only a part of the places. So these are halved,
    /// again and again, and each half keeps the terms that are not 0 all over it.
    bool addGaussians(Terms terms, std::span<Place> places) const {
        if (places.size() > simd::GaussianTransform::cost && !addByTransforms(terms, places)) {
            return false;
        }
        if (places.size() <= batchSize || places.size() * terms.size() < worthHalving) {
            return addOneByOne(terms, places);
        }
        const Box box = boxAround(places);
        const Vec2 size = box.high - box.low;
        if (!vanishes(4 * size)) {
            return addOneByOne(terms, places);
        }
        const auto axis = size.x > size.y ? &Vec2::x : &Vec2::y;
        const std::size_t half = places.size() / 2;
        std::ranges::nth_element(places, places.begin() + half, {},
                                 [axis](const Place& place) { return place.position.*axis; });
        const auto addTo = [&](std::span<Place> part) {
            return addGaussians(reaching(terms, boxAround(part)), part);
        };
        return addTo(places.first(half)) && addTo(places.subspan(half));
    }

    bool vanishes(Vec2 offset) const { return kernel.gamma * dot(offset, offset) > simd::vanishingExponent; }

    Terms reaching(const Terms& terms, const Box& box) const {
        Terms near;
        std::ranges::remove_copy_if(terms, std::back_inserter(near), [&](const simd::KernelTerm& term) {
            return vanishes({term.x - std::clamp(term.x, box.low.x, box.high.x),
                             term.y - std::clamp(term.y, box.low.y, box.high.y)});
        });
        return near;
    }
};

} // namespace

std::optional<std::vector<double>> sumTerms(const KernelParameters& kernel,
                                            std::span<const simd::KernelTerm> terms,
                                            std::span<const double> biases, std::span<const Vec2> positions,
                                            const GiveUp& giveUp) {
    std::vector<double> values(positions.size() * biases.size());
    std::vector<Place> places(positions.size());
    for (std::size_t p = 0; p < places.size(); ++p) {
        places[p] = {positions[p], &values[p * biases.size()]};
        std::ranges::copy(biases, places[p].sums);
    }
    const Summation summation{kernel, biases.size(), giveUp};
    const bool finished = kernel.type == KernelType::Gaussian
                              ? summation.addGaussians({terms.begin(), terms.end()}, places)
                              : summation.addOneByOne(terms, places);
    return finished ? std::optional(std::move(values)) : std::nullopt;
}

} // namespace halfplane
