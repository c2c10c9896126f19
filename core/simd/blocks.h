#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

namespace halfplane::simd {

/// The widest vector holds this many doubles, and fills a cache line.
inline constexpr int blockLength = 8;

constexpr int wholeBlocks(int count) {
    return (count + blockLength - 1) / blockLength * blockLength;
}

/// Aligns to a block. Numbers that are given no value are left unwritten, so unused pages cost nothing.
template <class T>
struct BlockAllocator {
    using value_type = T;
    static constexpr std::size_t alignment = blockLength * sizeof(double);

    BlockAllocator() = default;
    template <class Other>
    explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

    /// The aligned operator new takes several times as long as the plain one, which shows in short runs. So
    /// this asks for a little more, and notes in the byte before the values how much it skipped.
    T* allocate(std::size_t count) {
        auto* bytes = static_cast<std::uint8_t*>(::operator new(count * sizeof(T) + alignment));
        const std::size_t skipped = alignment - reinterpret_cast<std::uintptr_t>(bytes) % alignment;
        bytes[skipped - 1] = static_cast<std::uint8_t>(skipped);
        return reinterpret_cast<T*>(bytes + skipped);
    }
    void deallocate(T* values, std::size_t /*count*/) {
        auto* bytes = reinterpret_cast<std::uint8_t*>(values);
        ::operator delete(bytes - bytes[-1]);
    }
    void construct(T* value) { ::new (value) T; }

    friend bool operator==(BlockAllocator, BlockAllocator) = default;
};

using Blocks = std::vector<double, BlockAllocator<double>>;

} // namespace halfplane::simd
