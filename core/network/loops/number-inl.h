// The arithmetic of backpropagation's Number, which is a double or a Pack. Both round alike, since a double
// is worked on as a vector of one lane. Highway includes this file once for each target, hence the guard.
#if defined(HALFPLANE_NETWORK_NUMBER) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_NETWORK_NUMBER
#undef HALFPLANE_NETWORK_NUMBER
#else
#define HALFPLANE_NETWORK_NUMBER
#endif

#include "core/simd/blocks.h"
#include "core/simd/exp-inl.h"

#include <array>
#include <utility>

/// What HWY_INLINE is to a function, for a lambda. A Pack stays in registers only if all its uses are
/// inlined.
#undef HALFPLANE_INLINE
#if HWY_COMPILER_MSVC
#define HALFPLANE_INLINE
#else
#define HALFPLANE_INLINE HWY_ATTR __attribute__((always_inline))
#endif

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Vectors are at most this long, so that memory can be laid out alike for all targets.
inline constexpr int vectorBytes = simd::blockLength * sizeof(double);
template <class T>
using Tag = hn::CappedTag<T, vectorBytes / sizeof(T)>;
template <class T>
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag<T>()));

/// Rows × Width vectors that are worked on together. One vector alone would leave the multipliers waiting for
/// each other's results.
template <class T, int Width = 1, int Rows = 1>
struct Pack {
    static constexpr int length = Width * lanes<T>; ///< The numbers in a row.

    Pack() = default;
    HWY_INLINE explicit Pack(T everywhere) {
        forEach([&](int part) HALFPLANE_INLINE { parts[part] = hn::Set(Tag<T>(), everywhere); });
    }

    /// Row r comes from `first` + r · stride, which must be aligned.
    static HWY_INLINE Pack load(const T* first, int stride = 0) {
        return of([&](int part) HALFPLANE_INLINE { return hn::Load(Tag<T>(), first + place(part, stride)); });
    }
    HWY_INLINE void store(T* first, int stride = 0) const {
        forEach([&](int part)
                    HALFPLANE_INLINE { hn::Store(parts[part], Tag<T>(), first + place(part, stride)); });
    }

    /// Row r is number(r) throughout.
    static HWY_INLINE Pack ofRows(auto number) {
        return of([&](int part) HALFPLANE_INLINE { return hn::Set(Tag<T>(), number(part / Width)); });
    }

    /// With zeros after the first `count` numbers of each row. They must reach into its last vector.
    HWY_INLINE Pack first(int count) const {
        return of([&](int part) HALFPLANE_INLINE {
            return hn::IfThenElseZero(hn::FirstN(Tag<T>(), count - place(part, 0)), parts[part]);
        });
    }

    static HWY_INLINE Pack of(auto vector) {
        Pack pack;
        forEach([&](int part) HALFPLANE_INLINE { pack.parts[part] = vector(part); });
        return pack;
    }

    /// Not a loop, since only vectors with constant indices stay in registers.
    static HWY_INLINE void forEach(auto visit) {
        [&]<int... Part>(std::integer_sequence<int, Part...>)
            HALFPLANE_INLINE { (visit(Part), ...); }(std::make_integer_sequence<int, Rows * Width>());
    }

    static constexpr int place(int part, int stride) {
        return part / Width * stride + part % Width * lanes<T>;
    }

    std::array<hn::Vec<Tag<T>>, Rows * Width> parts;
};

/// Applies operation(tag, vectors…) to numbers of either kind.
template <class... More>
HWY_INLINE double lanewise(auto operation, double x, More... more) {
    const hn::CappedTag<double, 1> one;
    return hn::GetLane(operation(one, hn::Set(one, x), hn::Set(one, more)...));
}
template <class T, int Width, int Rows, class... More>
HWY_INLINE Pack<T, Width, Rows> lanewise(auto operation, const Pack<T, Width, Rows>& x, const More&... more) {
    return Pack<T, Width, Rows>::of(
        [&](int part) HALFPLANE_INLINE { return operation(Tag<T>(), x.parts[part], more.parts[part]...); });
}

template <class T, int... Shape>
HWY_INLINE Pack<T, Shape...> operator+(const Pack<T, Shape...>& x, const Pack<T, Shape...>& y) {
    return lanewise([](auto, auto a, auto b) HALFPLANE_INLINE { return hn::Add(a, b); }, x, y);
}
template <class T, int... Shape>
HWY_INLINE Pack<T, Shape...> operator-(const Pack<T, Shape...>& x, const Pack<T, Shape...>& y) {
    return lanewise([](auto, auto a, auto b) HALFPLANE_INLINE { return hn::Sub(a, b); }, x, y);
}
template <class T, int... Shape>
HWY_INLINE Pack<T, Shape...> operator*(const Pack<T, Shape...>& x, const Pack<T, Shape...>& y) {
    return lanewise([](auto, auto a, auto b) HALFPLANE_INLINE { return hn::Mul(a, b); }, x, y);
}
template <class T, int... Shape>
HWY_INLINE Pack<T, Shape...> operator/(const Pack<T, Shape...>& x, const Pack<T, Shape...>& y) {
    return lanewise([](auto, auto a, auto b) HALFPLANE_INLINE { return hn::Div(a, b); }, x, y);
}
template <class T, int... Shape>
HWY_INLINE Pack<T, Shape...> operator-(const Pack<T, Shape...>& x) {
    return lanewise([](auto, auto a) HALFPLANE_INLINE { return hn::Neg(a); }, x);
}

/// x · y + z, rounded once if the processor can.
template <class Number>
HWY_INLINE Number mulAdd(const Number& x, const Number& y, const Number& z) {
    return lanewise([](auto, auto a, auto b, auto c) HALFPLANE_INLINE { return hn::MulAdd(a, b, c); }, x, y,
                    z);
}

/// x − y², likewise.
template <class Number>
HWY_INLINE Number lessSquare(const Number& x, const Number& y) {
    return lanewise([](auto, auto a, auto b) HALFPLANE_INLINE { return hn::NegMulAdd(b, b, a); }, x, y);
}

template <class Number>
HWY_INLINE Number squareRoot(const Number& x) {
    return lanewise([](auto, auto a) HALFPLANE_INLINE { return hn::Sqrt(a); }, x);
}

/// y where x > 0, and 0 elsewhere.
template <class Number>
HWY_INLINE Number wherePositive(const Number& x, const Number& y) {
    return lanewise([](auto d, auto a, auto b)
                        HALFPLANE_INLINE { return hn::IfThenElseZero(hn::Gt(a, hn::Zero(d)), b); },
                    x, y);
}

/// −1, 0 or 1.
template <class Number>
HWY_INLINE Number sign(const Number& x) {
    return wherePositive(x, Number(1)) - wherePositive(-x, Number(1));
}

template <class Number>
HWY_INLINE Number zeroIfTiny(const Number& x) {
    return lanewise(
        [](auto d, auto a)
            HALFPLANE_INLINE { return hn::IfThenZeroElse(hn::Lt(hn::Abs(a), hn::Set(d, 1e-100)), a); },
        x);
}

/// The sigmoid 1 / (1 + e), or the tanh (1 − e) / (1 + e), given its exponential e = above / below.
template <class Vector>
HWY_INLINE Vector squash(bool isTanh, Vector above, Vector below) {
    return hn::Div(isTanh ? hn::Sub(below, above) : below, hn::Add(below, above));
}

/// The same, with e = e^(−z).
template <bool IsTanh, class Number>
HWY_INLINE Number squashDecay(const Number& z) {
    return lanewise(
        [](auto d, auto a) HALFPLANE_INLINE {
            decltype(a) above;
            decltype(a) below;
            simd::HWY_NAMESPACE::decayAsRatio(d, a, above, below);
            return squash(IsTanh, above, below);
        },
        z);
}

/// 1 / (1 + e^(−x)).
template <class Number>
HWY_INLINE Number sigmoid(const Number& x) {
    return squashDecay<false>(x);
}

template <class Number>
HWY_INLINE Number hyperbolicTangent(const Number& x) {
    return squashDecay<true>(x + x);
}

/// The sum of a vector's lanes, in each of them.
HWY_INLINE Pack<double> sumOfLanes(const Pack<double>& x) {
    return lanewise([](auto d, auto a) HALFPLANE_INLINE { return hn::SumOfLanes(d, a); }, x);
}

HWY_INLINE double firstLane(const Pack<double>& x) {
    return hn::GetLane(x.parts[0]);
}

/// Covers `first` … count − 1 with calls of visit.operator()<Size>(start), where Size is Most for as long as
/// that fits, then half of it, and so on down to 1.
template <int Most>
HWY_INLINE void inPieces(int count, auto visit, int first = 0) {
    for (; first + Most <= count; first += Most) {
        visit.template operator()<Most>(first);
    }
    if constexpr (Most > 1) {
        inPieces<Most / 2>(count, visit, first);
    }
}

/// How many vectors hold this many doubles.
constexpr int vectorsFor(int count) {
    return (count + lanes<double> - 1) / lanes<double>;
}

} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
