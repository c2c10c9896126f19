// Standard BP, which updates after every point: each lane of a vector is one hidden unit.
#include "core/network/loops/loops.h"
#include "core/network/loops/table.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/loops/each_point.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "core/network/backpropagation-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {
namespace {

using Vector = Pack<double>;
using simd::blockLength;
using simd::wholeBlocks;

/// A hidden layer in working memory. Lanes beyond its last unit are 0, and so learn nothing.
struct HiddenLayer {
    int inputs = 0;
    int units = 0;
    double* b = nullptr;
    double* e = nullptr;
    Table<double> v; ///< v[i][h], and then a row of thresholds.

    double* gamma() const { return v[inputs]; }
};

/// The output layer is narrow, so it is turned, and its lanes are hidden units too.
struct OutputLayer {
    int inputs;
    int units;
    Table<double> g;     ///< g[j] is a vector of copies.
    Table<double> theta; ///< theta[j] is a vector with θ_j in its first lane.
    Table<double> w;     ///< w[j][h].
};

/// What a rule keeps of each weight besides the weight itself: no number, one or two.
enum class Kept { Nothing, LastChange, Moments };

Kept keptBy(const UpdateRule& rule) {
    if (rule.adam) {
        return Kept::Moments;
    }
    return rule.plain() ? Kept::Nothing : Kept::LastChange;
}

/// Where a network's numbers lie in working memory.
struct Plan {
    constexpr Plan(std::span<const int> layerUnits, Activation ofHidden, Activation ofOutput, Loss chosenLoss,
                   Kept keptByRule)
        : last(static_cast<int>(layerUnits.size()) - 1), f(ofHidden), outputF(ofOutput), loss(chosenLoss),
          kept(keptByRule) {
        std::ranges::copy(layerUnits, units.begin());
        start[1] = last == 1 ? wholeBlocks(units[0]) : 0;
        for (int layer = 1; layer < last; ++layer) {
            start[layer + 1] = start[layer] + (units[layer - 1] + 3) * wholeBlocks(units[layer]);
        }
        size = start[last] + units[last] * (2 * blockLength + wholeBlocks(units[last - 1]));
    }

    HWY_INLINE HiddenLayer hidden(double* memory, int layer) const {
        const Table<double> rows{memory + start[layer], wholeBlocks(units[layer])};
        return {units[layer - 1], units[layer], rows[0], rows[1], rows.from(2)};
    }

    HWY_INLINE OutputLayer output(double* memory) const {
        const Table<double> g{memory + start[last], blockLength};
        const Table<double> theta = g.from(units[last]);
        return {units[last - 1], units[last], g, theta, {theta[units[last]], wholeBlocks(units[last - 1])}};
    }

    /// Calls visit(place in the flat list, place in memory) for every weight and threshold.
    void forEachWeight(double* flat, double* memory, auto visit) const {
        for (int layer = 1; layer < last; ++layer) {
            const HiddenLayer to = hidden(memory, layer);
            for (int i = 0; i <= to.inputs; ++i) {
                for (int h = 0; h < to.units; ++h) {
                    visit(*flat++, to.v[i][h]);
                }
            }
        }
        const OutputLayer to = output(memory);
        for (int h = 0; h <= to.inputs; ++h) {
            for (int j = 0; j < to.units; ++j) {
                visit(*flat++, h < to.inputs ? to.w[j][h] : *to.theta[j]);
            }
        }
    }

    friend bool operator==(const Plan&, const Plan&) = default;

    int last;
    Activation f;
    Activation outputF;
    Loss loss;
    Kept kept;
    std::array<int, maxHiddenLayers + 2> units{};
    std::array<int, maxHiddenLayers + 2> start{};
    int size = 0; ///< A weight's last change, or its m, lies this far beyond it, and its s as far again.
};

/// Calls visit.operator()<Units>(h) for the layer's units from h on, as many at a time as a Pack `Units` has.
HWY_INLINE void forUnits(const HiddenLayer& layer, auto visit) {
    inPieces<4>(vectorsFor(layer.units), [&]<int Width>(int vector) HALFPLANE_INLINE {
        visit.template operator()<Pack<double, Width>>(vector * lanes<double>);
    });
}

/// A row's k-th vector.
HWY_INLINE auto vectorsOf(const double* row) {
    return [row](int k) HALFPLANE_INLINE { return Vector::load(row + k * lanes<double>); };
}

/// One update. Everything is inlined, so that a constant plan turns into straight code. Only a General one
/// can do Adam, a linear output or no hidden layer, whose branches would slow the others down.
template <bool General>
class Update {
public:
    HWY_INLINE Update(const Plan& plan, const UpdateRule& rule, Adam::Powers powers, double* memory)
        : plan_(plan), kept_(plan.kept), rule_(rule), powers_(powers), memory_(memory) {}

    /// The steps of the book's figure 5.8. False if a weight passed maxWeight.
    HWY_INLINE bool run(const double* x, const double* y, double c) {
        const int top = plan_.last - 1;
        const OutputLayer output = plan_.output(memory_);
        // Without a hidden layer, a copy of the inputs feeds the outputs.
        const bool direct = General && top == 0;
        const HiddenLayer below = direct ? HiddenLayer{.units = output.inputs, .b = memory_} : hidden(top);

        if (direct) {
            std::copy_n(x, output.inputs, below.b);
        } else {
            forward(hidden(1), x);
        }
        for (int layer = 2; layer <= top; ++layer) {
            forward(hidden(layer), hidden(layer - 1).b);
        }
        findOutputDeltas(output, below.b, y, c);
        if (!direct) {
            trainHiddenLayers(output, x);
        }
        update(output, below);
        return hn::AllTrue(d, hn::Le(largestWeight_, hn::Set(d, maxWeight)));
    }

private:
    static constexpr Tag<double> d{};

    HWY_INLINE void trainHiddenLayers(const OutputLayer& output, const double* x) {
        const int top = plan_.last - 1;
        findDeltas(hidden(top), output);
        for (int layer = top; layer > 1; --layer) {
            findDeltas(hidden(layer - 1), hidden(layer));
        }
        update(hidden(1), x);
        for (int layer = 2; layer <= top; ++layer) {
            update(hidden(layer), hidden(layer - 1).b);
        }
    }

    HWY_INLINE HiddenLayer hidden(int layer) const { return plan_.hidden(memory_, layer); }

    HWY_INLINE void forward(const HiddenLayer& layer, const double* x) {
        forUnits(layer, [&]<class Units>(int h) HALFPLANE_INLINE {
            const Units net = netInput(
                layer.inputs, [&](int i) HALFPLANE_INLINE { return Units::load(layer.v[i] + h); },
                [&](int i) HALFPLANE_INLINE { return Units(x[i]); }, Units::load(layer.gamma() + h));
            const Units b = activate(plan_.f, net);
            (h + Units::length > layer.units ? b.first(layer.units - h) : b).store(layer.b + h);
        });
    }

    HWY_INLINE void findOutputDeltas(const OutputLayer& layer, const double* b, const double* y,
                                     double c) const {
        const Activation f = General ? plan_.outputF : Activation::Sigmoid;
        for (int j = 0; j < layer.units; ++j) {
            const Vector net = sumOfLanes(netInput(vectorsFor(layer.inputs), vectorsOf(layer.w[j]),
                                                   vectorsOf(b), Vector::load(layer.theta[j])));
            const Vector yHat = activate(f, net);
            outputDelta(f, plan_.loss, yHat, outputBlame(yHat, Vector(y[j]), Vector(c))).store(layer.g[j]);
        }
    }

    HWY_INLINE void findDeltas(const HiddenLayer& layer, const OutputLayer& above) const {
        forUnits(layer, [&]<class Units>(int h) HALFPLANE_INLINE {
            const auto blame = hiddenBlame<Units>(
                above.units, [&](int j) HALFPLANE_INLINE { return Units::load(above.w[j] + h); },
                [&](int j) HALFPLANE_INLINE { return deltaOf<Units>(above, j); });
            hiddenDelta(plan_.f, Units::load(layer.b + h), blame).store(layer.e + h);
        });
    }

    /// Here the lanes of a sum are the units above, so the blames come one by one, and wait in e.
    HWY_INLINE void findDeltas(const HiddenLayer& layer, const HiddenLayer& above) const {
        for (int h = 0; h < layer.units; ++h) {
            layer.e[h] = firstLane(sumOfLanes(
                hiddenBlame<Vector>(vectorsFor(above.units), vectorsOf(above.v[h]), vectorsOf(above.e))));
        }
        for (int h = 0; h < layer.units; h += Vector::length) {
            hiddenDelta(plan_.f, Vector::load(layer.b + h), Vector::load(layer.e + h)).store(layer.e + h);
        }
    }

    HWY_INLINE void update(const HiddenLayer& layer, const double* x) {
        forUnits(layer, [&]<class Units>(int h) HALFPLANE_INLINE {
            const Units e = Units::load(layer.e + h);
            learn(layer.gamma() + h, e, Units(thresholdInput));
            for (int i = 0; i < layer.inputs; ++i) {
                learn(layer.v[i] + h, e, Units(x[i]));
            }
        });
    }

    HWY_INLINE void update(const OutputLayer& layer, const HiddenLayer& below) {
        forUnits(below, [&]<class Units>(int h) HALFPLANE_INLINE {
            const Units b = Units::load(below.b + h);
            for (int j = 0; j < layer.units; ++j) {
                learn(layer.w[j] + h, deltaOf<Units>(layer, j), b);
            }
        });
        for (int j = 0; j < layer.units; ++j) {
            learn(layer.theta[j], deltaOf<Vector>(layer, j), Vector(thresholdInput).first(1));
        }
    }

    template <class Units>
    static HWY_INLINE Units deltaOf(const OutputLayer& layer, int j) {
        return Units::of([&](int /*part*/) HALFPLANE_INLINE { return hn::Load(d, layer.g[j]); });
    }

    template <class Units>
    HWY_INLINE void learn(double* weights, const Units& delta, const Units& input) {
        const Units eta(rule_.eta * rule_.lambda);
        Units w = Units::load(weights);
        if (kept_ == Kept::Nothing) {
            w = updated(w, eta, delta, input);
        } else if (General && kept_ == Kept::Moments) {
            double* m = weights + plan_.size;
            double* s = m + plan_.size;
            const AdamChange change =
                adamChange(rule_, powers_, delta * input, w, Units::load(m), Units::load(s));
            change.mean.store(m);
            change.square.store(s);
            w = w + change.total;
        } else {
            double* lastChanges = weights + plan_.size;
            const Units change = totalChange(updated(Units(0), eta, delta, input), penaltyChange(rule_, w),
                                             momentumChange(rule_, Units::load(lastChanges)));
            change.store(lastChanges);
            w = w + change;
        }
        w.store(weights);

        auto largest = hn::Abs(w.parts[0]);
        Units::forEach([&](int part) HALFPLANE_INLINE {
            largest = part == 0 ? largest : hn::Max(largest, hn::Abs(w.parts[part]));
        });
        largestWeight_ = hn::Max(largestWeight_, largest);
    }

    hn::Vec<Tag<double>> largestWeight_ = hn::Zero(d);
    const Plan& plan_;
    Kept kept_;
    const UpdateRule& rule_;
    Adam::Powers powers_;
    double* memory_;
};

/// Points come in random order, so in a large problem each would have to be waited for.
HWY_INLINE void prefetch(const Patterns& patterns, int row) {
    for (const std::span<const double> values : {patterns.inputs->row(row), patterns.targets.row(row)}) {
        for (std::size_t index = 0; index < values.size(); index += blockLength) {
            hwy::Prefetch(&values[index]);
        }
    }
    hwy::Prefetch(&patterns.classWeights[row]);
}

// NOLINTBEGIN(readability-non-const-parameter): the check cannot see that Update<General> writes.
template <bool General>
HWY_INLINE bool runUpdates(const Plan& plan, const UpdateRule rule, const Patterns& patterns,
                           std::span<const int> rows, Adam::Powers& powers, double* HWY_RESTRICT memory) {
    for (std::size_t k = 0; k < rows.size(); ++k) {
        prefetch(patterns, rows[std::min(k + 2, rows.size() - 1)]);
        const int row = rows[k];
        if (General && plan.kept == Kept::Moments) {
            powers = nextPowers(powers);
        }
        if (!Update<General>(plan, rule, powers, memory)
                 .run(patterns.inputs->row(row).data(), patterns.targets.row(row).data(),
                      patterns.classWeights[row])) {
            return false;
        }
    }
    return true;
}
// NOLINTEND(readability-non-const-parameter)

HWY_NOINLINE bool runGeneralUpdates(const Plan& plan, const UpdateRule& rule, const Patterns& patterns,
                                    std::span<const int> rows, Adam::Powers& powers, double* memory) {
    return runUpdates<true>(plan, rule, patterns, rows, powers, memory);
}

bool updateEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                std::span<const int> rows, NetworkState& state, Scratch& scratch) {
    const Plan plan(architecture.units, architecture.hidden, architecture.output, architecture.loss,
                    keptBy(rule));
    const Table<double> memory = zeroTable(scratch.weights, 1 + static_cast<int>(plan.kept), plan.size);
    const auto forEachNumber = [&](auto visit) {
        plan.forEachWeight(state.weights.data(), memory[0], visit);
        if (plan.kept == Kept::LastChange) {
            plan.forEachWeight(state.lastChanges.data(), memory[1], visit);
        } else if (plan.kept == Kept::Moments) {
            plan.forEachWeight(state.adam.means.data(), memory[1], visit);
            plan.forEachWeight(state.adam.squares.data(), memory[2], visit);
        }
    };
    forEachNumber([](double kept, double& working) { working = kept; });

    // The default network is so small that loops and trips to memory would take much of its time.
    static constexpr Plan usual(std::array{2, 8, 1}, Activation::Sigmoid, Activation::Sigmoid, Loss::Squared,
                                Kept::Nothing);
    Adam::Powers powers = state.adam.powers;
    bool applied = false;
    if (plan == usual) {
        applied = runUpdates<false>(usual, rule, patterns, rows, powers, memory[0]);
    } else if (plan.last > 1 && plan.outputF == Activation::Sigmoid && plan.kept != Kept::Moments) {
        applied = runUpdates<false>(plan, rule, patterns, rows, powers, memory[0]);
    } else {
        applied = runGeneralUpdates(plan, rule, patterns, rows, powers, memory[0]);
    }
    if (!applied) {
        return false;
    }
    forEachNumber([](double& kept, double working) { kept = working; });
    state.adam.powers = powers;
    return true;
}

} // namespace
} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::bp {

HWY_EXPORT(updateEach);

bool updateAfterEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                     std::span<const int> rows, NetworkState& state, Scratch& scratch) {
    return HWY_DYNAMIC_DISPATCH(updateEach)(architecture, rule, patterns, rows, state, scratch);
}

} // namespace halfplane::bp
#endif
