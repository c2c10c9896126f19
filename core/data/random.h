#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

namespace halfplane {

using Seed = std::uint64_t;

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions and std::shuffle draw differently on
/// each standard library, and a Mersenne Twister would add 2.5 kB to every checkpoint.
class Random {
public:
    /// Streams of one seed are independent, so that one use of chance does not shift another.
    explicit Random(Seed seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// Uniform in [low, high).
    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

    /// Uniform in 0 … count − 1.
    int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// Standard normal, by Box and Muller.
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class T>
    void shuffle(std::span<T> items) {
        for (int count = static_cast<int>(items.size()); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

    friend bool operator==(Random, Random) = default;

private:
    static std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

} // namespace halfplane
