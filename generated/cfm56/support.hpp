// Generated from the spec by `cfm56 generate`. Do not edit.
// The operations of the rule language that C++ lacks or leaves undefined. Needs no library.
#pragma once

static_assert(__FLT_EVAL_METHOD__ == 0, "floats must be computed in their own precision");
#ifdef __FAST_MATH__
#error "fast math changes the results"
#endif

// Hints for Clang, which change no result.
#ifdef __clang__
#define OPS_ASSUME(fact) __builtin_assume(fact)
#define OPS_DO_NOT_UNROLL _Pragma("nounroll")
#else
#define OPS_ASSUME(fact)
#define OPS_DO_NOT_UNROLL
#endif

namespace ops {

inline namespace types {
using f32 = float;
using f64 = double;
using u8 = unsigned char;
using i32 = int;
using u32 = unsigned int;
using u64 = unsigned long long;
}  // namespace types

// Both compare with `<`, the only form that wasmtime turns into one instruction.
template <typename T> constexpr T min(T kept, T next) { return next < kept ? next : kept; }
template <typename T> constexpr T max(T kept, T next) { return kept < next ? next : kept; }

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

// Unsigned, because only then can wasm fold a constant offset into the load.
inline u32 clamp_index(i32 index, i32 size) { return u32(u32(index) < u32(size) ? index : index < 0 ? 0 : size - 1); }

// The language counts an array's elements from 1.
inline u32 element(i32 number, i32 size) { return u32(min(max(number, 1), size) - 1); }

template <typename T> struct List {
    const T* items;
    i32 size;
    T operator[](i32 index) const { return items[clamp_index(index, size)]; }
};

// Where a search of a row can start. x * scale + bias is 2^23 plus the number of x's bucket, and every
// cell before start[bucket] is below x. No cell lies past the last bucket.
struct Guide {
    f32 scale, bias;
    u8 start[32];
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

inline namespace types {

// Copied member by member, which lets the compiler fold a constant table's address and size.
struct Row : List<f32> {
    const Guide* guide;
    constexpr Row(const f32* cells = nullptr, i32 count = 0, const Guide* cells_guide = nullptr)
        : List{cells, count}, guide(cells_guide) {}
    constexpr Row(const Row& other) : Row(other.items, other.size, other.guide) {}
    Row& operator=(const Row&) = default;
};

struct Curve {
    Row columns, values;
};

struct Grid {
    Row columns, rows;
    const f32* cells;
    const Guide* guides;
    Row operator[](i32 row) const {
        const u32 inside = clamp_index(row, rows.size);
        return {cells + inside * u32(columns.size), columns.size, guides + inside};
    }
};

struct Stack {
    Row blocks, columns;
    const Grid* grids;
    i32 fewest_rows;
    Grid operator[](i32 block) const {
        const Grid& grid = grids[clamp_index(block, blocks.size)];
        OPS_ASSUME(grid.rows.size >= fewest_rows);
        return {columns, grid.rows, grid.cells, grid.guides};
    }
};

}  // namespace types

// min(segment(row, x), row.size - 1). Found in one go, it and the index before it need no bounds check.
[[gnu::always_inline]] inline i32 inner_segment(const Row& row, f32 x) {
    const u32 last = u32(row.size) - 1;
    if (last == 0) return 0;
    u32 index = 1;
    if (__builtin_constant_p(last) && last < 8) {  // quicker than asking the guide
        while (index < last && !(row.items[index] >= x)) ++index;
        return i32(index);
    }
    const f32 position = x * row.guide->scale + row.guide->bias;
    const u32 bucket = __builtin_bit_cast(u32, position) - __builtin_bit_cast(u32, 0x1p23f);
    index = bucket < sizeof row.guide->start ? row.guide->start[bucket] : position > 0x1p23f ? last : 1;
    if (!(row.items[index] >= x)) {  // seldom, so most searches never set up the loop
        OPS_DO_NOT_UNROLL
        while (index != last && !(row.items[++index] >= x)) {}
    }
    OPS_ASSUME(index - 1 < last);
    OPS_ASSUME(index - 1 < u32(row.size));
    OPS_ASSUME(index < u32(row.size));
    return i32(index);
}

// The first index from 1 whose cell is at least x, else the row's length.
[[gnu::always_inline]] inline i32 segment(const Row& row, f32 x) {
    const i32 inner = inner_segment(row, x);
    return inner > 0 && row.items[u32(inner)] >= x ? inner : row.size;
}

}  // namespace ops
