// Generated from the spec by `cfm56 generate`. Do not edit.
// The operations of the rule language that C++ lacks or leaves undefined. Needs no library.
#pragma once

static_assert(__FLT_EVAL_METHOD__ == 0, "floats must be computed in their own precision");
#ifdef __FAST_MATH__
#error "fast math changes the results"
#endif

using f32 = float;
using f64 = double;
using u8 = unsigned char;
using i32 = int;
using u32 = unsigned int;
using u64 = unsigned long long;

namespace ops {

template <typename T> constexpr T min(T kept, T next) { return next < kept ? next : kept; }
template <typename T> constexpr T max(T kept, T next) { return next > kept ? next : kept; }

inline f32 abs(f32 x) { return __builtin_fabsf(x); }
inline f64 abs(f64 x) { return __builtin_fabs(x); }
inline f32 floor(f32 x) { return __builtin_floorf(x); }
inline f64 floor(f64 x) { return __builtin_floor(x); }
inline f32 sqrt(f32 x) { return __builtin_sqrtf(x); }
inline f64 sqrt(f64 x) { return __builtin_sqrt(x); }

constexpr i32 add(i32 a, i32 b) { return i32(u32(a) + u32(b)); }
constexpr i32 subtract(i32 a, i32 b) { return i32(u32(a) - u32(b)); }
constexpr i32 multiply(i32 a, i32 b) { return i32(u32(a) * u32(b)); }
constexpr i32 shift_left(i32 a, i32 count) { return i32(u32(a) << count); }

// Saturates; NaN gives 0.
template <typename Float> i32 truncate(Float x) {
    if (abs(x) < Float(2147483648.0)) return i32(x);
    return x > 0 ? 2147483647 : x < 0 ? -2147483647 - 1 : 0;
}

inline u64 bits(f64 x) { return x == x ? __builtin_bit_cast(u64, x) : 0x7ff8000000000000ull; }
inline f64 from_bits(u64 pattern) { return __builtin_bit_cast(f64, pattern); }

constexpr i32 clamp_index(i32 index, i32 size) { return u32(index) < u32(size) ? index : index < 0 ? 0 : size - 1; }

template <typename T> struct List {
    const T* items;
    i32 size;
    constexpr T operator[](i32 index) const { return items[clamp_index(index, size)]; }
};

// A value of any type in the low bytes of a 64-bit slot.
template <typename T> T unpack(u64 slot) {
    T value;
    __builtin_memcpy(&value, &slot, sizeof value);
    return value;
}

template <typename T> u64 pack(T value) {
    u64 slot = 0;
    __builtin_memcpy(&slot, &value, sizeof value);
    return slot;
}

}  // namespace ops

using Row = ops::List<f32>;

struct Curve {
    Row columns, values;
};

struct Grid {
    Row columns, rows;
    const f32* cells;
    constexpr Row operator[](i32 row) const {
        return {cells + ops::clamp_index(row, rows.size) * columns.size, columns.size};
    }
};

struct Stack {
    Row blocks;
    const Grid* grids;
    constexpr const Grid& operator[](i32 block) const { return grids[ops::clamp_index(block, blocks.size)]; }
};
