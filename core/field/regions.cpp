#include "core/field/regions.h"

#include "core/field/boundary_tracer.h"
#include "core/simd/blocks.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

static_assert(simd::Shading::strengths == shadesPerClass && simd::Shading::mostClasses == maxClasses);

/// The least strength of a picture that is all one region, which would otherwise look empty.
constexpr int faintStrength = 48;

/// Hands out a field's rows from the top, evaluating them in bands that fit the processor's cache.
class RowStream {
public:
    RowStream(const Field& field, const Grid& grid)
        : evaluator_(field.onGrid(grid)), outputCount_(field.outputCount()), width_(grid.width),
          height_(grid.height),
          bandRows_(std::clamp(bandValues / std::max(outputCount_ * width_, 1), 4, 32) / 4 * 4),
          band_(outputCount_ * width_ * bandRows_ + simd::rowPadding, 0.0F), carried_(outputCount_ * width_) {
    }

    void advance() {
        if (row_ % bandRows_ == 0) {
            startBand();
        } else {
            previous_ = current_;
            current_.values += width_;
        }
        ++row_;
    }

    double noise() const { return evaluator_->noise(); }
    const simd::OutputRow& previous() const { return previous_; }
    const simd::OutputRow& current() const { return current_; }

private:
    static constexpr int bandValues = 1 << 16;

    void startBand() {
        for (std::size_t o = 0; row_ > 0 && o < static_cast<std::size_t>(outputCount_); ++o) {
            std::copy_n(current_.values + o * current_.stride, width_, &carried_[o * width_]);
        }
        previous_ = {carried_.data(), static_cast<std::size_t>(width_), width_};
        const int rows = std::min(bandRows_, height_ - row_);
        current_ = {band_.data(), static_cast<std::size_t>(rows) * width_, width_};
        evaluator_->fill(row_, rows, std::span(band_).first(outputCount_ * current_.stride));
    }

    std::unique_ptr<GridEvaluator> evaluator_;
    int outputCount_;
    int width_;
    int height_;
    int bandRows_;
    int row_ = 0;
    std::vector<float, simd::BlockAllocator<float>> band_;
    std::vector<float> carried_; ///< The last row of the band before.
    simd::OutputRow previous_;
    simd::OutputRow current_;
};

simd::OutputRow oneOutput(simd::OutputRow row, int output) {
    row.values += output * row.stride;
    return row;
}

void checkRequest(const Field& field, const DecisionRule& rule, const Grid& grid,
                  std::span<const Level> levels, std::size_t paletteSize, std::size_t pixelCount) {
    if (rule.classCount < 1 || rule.classCount > maxClasses) {
        throw std::invalid_argument("paintRegions: the number of classes is out of range");
    }
    if (rule.outputCount() != field.outputCount()) {
        throw std::invalid_argument("paintRegions: the rule is for another number of outputs");
    }
    if (paletteSize < static_cast<std::size_t>(rule.classCount) * shadesPerClass) {
        throw std::invalid_argument("paintRegions: the palette lacks a class");
    }
    if (pixelCount < static_cast<std::size_t>(grid.width) * grid.height) {
        throw std::invalid_argument("paintRegions: there are fewer pixels than the grid has");
    }
    if (std::ranges::any_of(
            levels, [&](Level level) { return level.output < 0 || level.output >= rule.outputCount(); })) {
        throw std::invalid_argument("paintRegions: a level names an output that the model lacks");
    }
}

} // namespace

Regions paintRegions(const Field& field, const DecisionRule& rule, double fullShade, const Grid& grid,
                     std::span<const Level> levels, std::span<const std::uint32_t> palette,
                     std::span<std::uint32_t> pixels, const GiveUp& giveUp) {
    if (grid.width <= 0 || grid.height <= 0) {
        return {{}, std::vector<std::vector<Polyline>>(levels.size())};
    }
    checkRequest(field, rule, grid, levels, palette.size(), pixels.size());
    const simd::Shading shading{rule.classCount, rule.manyClasses == DecisionRule::ManyClasses::PairVotes,
                                static_cast<float>(rule.level), static_cast<float>(fullShade)};
    RowStream rows(field, grid);
    BoundaryTracer boundary(rule, grid.width, rows.noise());
    std::vector<BoundaryTracer> contours;
    for (const Level& level : levels) {
        contours.emplace_back(DecisionRule{.level = level.value}, grid.width);
    }

    const std::size_t width = grid.width;
    const std::span<std::uint32_t> picture = pixels.first(width * grid.height);
    std::vector<std::int32_t, simd::BlockAllocator<std::int32_t>> padded(width + simd::rowPadding, 0);
    const std::span<const std::int32_t> shades = std::span(padded).first(width);
    bool faint = true;
    for (int row = 0; row < grid.height && !givesUp(giveUp); ++row) {
        rows.advance();
        simd::shadeRow(shading, rows.current(), padded.data());
        faint = faint && boundary.foundNothing() && std::ranges::max(shades) % shadesPerClass < faintStrength;
        boundary.nextClasses().setByShades(padded.data());
        for (std::size_t l = 0; l < levels.size(); ++l) {
            contours[l].nextClasses().setByLevel(oneOutput(rows.current(), levels[l].output),
                                                 static_cast<float>(levels[l].value));
        }
        simd::colourRow(palette, shades, &picture[row * width]);
        boundary.addRow(rows.previous(), rows.current());
        for (std::size_t l = 0; l < levels.size(); ++l) {
            contours[l].addRow(oneOutput(rows.previous(), levels[l].output),
                               oneOutput(rows.current(), levels[l].output));
        }
    }

    const bool oneRegion = boundary.foundNothing() && grid.width > 1 && grid.height > 1;
    if (oneRegion && faint) {
        std::ranges::fill(picture, palette[shades[0] / shadesPerClass * shadesPerClass + faintStrength]);
    }
    Regions regions{boundary.curves(), {}};
    for (const BoundaryTracer& contour : contours) {
        regions.levels.push_back(contour.curves());
    }
    return regions;
}

} // namespace halfplane
