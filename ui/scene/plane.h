#pragma once

#include "core/data/planes.h"
#include "core/field/field.h"
#include "ui/scene/scene.h"

#include <map>
#include <mutex>

namespace halfplane {

/// Which plane through the model's space the plot shows. With two inputs there is only one.
struct PlaneChoice {
    enum class Kind {
        Inputs,    ///< Along the scene's two axis inputs.
        Principal, ///< The first two principal components.
        Normal,    ///< For a linear model, w against the widest direction across it.
    };
    /// Where the inputs that the plane does not follow are held.
    enum class Hold { Typical, Sliders, SelectedPoint };

    Kind kind = Kind::Inputs;
    Hold hold = Hold::Typical;
    std::map<int, double> sliders; ///< By column, in the data's own units; the others are typical.

    friend bool operator==(const PlaneChoice&, const PlaneChoice&) = default;
};

/// The plane that a choice comes to for one frame.
struct Plane {
    PlaneChoice::Kind kind = PlaneChoice::Kind::Inputs;
    Slice slice;
    PlaneScaling scaling;           ///< From the units on the axes to the slice's own.
    Extent home;                    ///< In the units on the axes.
    std::array<double, 2> shares{}; ///< Of the variance, along principal components.

    /// Whether every point lies on it, so that the picture is exact.
    bool holdsEveryPoint() const { return slice.inputCount() <= 2; }
    /// Whether a point's place shows its true side of the boundary and its true distance.
    bool showsTrueDistances() const { return holdsEveryPoint() || kind == PlaneChoice::Kind::Normal; }

    friend bool operator==(const Plane&, const Plane&) = default;
};

/// Remembers the last answer of a costly function, for any thread.
template <class Key, class Value>
class LastAnswer {
public:
    template <class Work>
    Value to(const Key& key, const Work& work) const {
        const std::scoped_lock lock(mutex_);
        if (!last_ || last_->first != key) {
            last_.emplace(key, work());
        }
        return last_->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<std::pair<Key, Value>> last_;
};

/// What the frames of one run share about the shape of its points. Each part is worked out when it is first
/// asked for, which is not for the GUI thread.
struct Geometry {
    LastAnswer<bool, std::vector<double>> typicalValues;
    LastAnswer<bool, PrincipalPlane> principal;
    LastAnswer<std::vector<double>, std::optional<Slice>> normal; ///< By w.
};

/// A model's outputs over any slice. For the same slice it gives the same object, whose picture can then be
/// kept.
class SlicedField {
public:
    using Restriction = std::function<std::shared_ptr<const Field>(const Slice&)>;

    explicit SlicedField(Restriction restrict) : restrict_(std::move(restrict)) {}

    std::shared_ptr<const Field> on(const Slice& slice) const {
        return last_.to(slice, [&] { return restrict_(slice); });
    }

private:
    Restriction restrict_;
    LastAnswer<Slice, std::shared_ptr<const Field>> last_;
};

} // namespace halfplane
