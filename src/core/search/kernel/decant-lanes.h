/* A few operations on DECANT_LANES 32-bit numbers at once: 16 with AVX-512, 8 with AVX2, or 4 or 1
 * anywhere. Arithmetic, shifts and bitwise operators are the compiler's own. */
#pragma once

#include <glib.h>
#include <string.h>

/* Plain x86-64 has no instruction for this, so four lanes look it up. */
static inline guint
lanes_count (guint bits)
{
  return DECANT_LANES <= 4 ? (0x4332322132212110ULL >> (4 * bits)) & 7 : (guint) __builtin_popcountll (bits);
}

#if DECANT_LANES == 16

#include <immintrin.h>

typedef guint32 Lanes __attribute__ ((vector_size (64)));
typedef __mmask16 LaneMask;

static inline Lanes
lanes_min (Lanes a, Lanes b)
{
  return (Lanes) _mm512_min_epu32 ((__m512i) a, (__m512i) b);
}

static inline LaneMask
lanes_equal (Lanes a, Lanes b)
{
  return _mm512_cmpeq_epi32_mask ((__m512i) a, (__m512i) b);
}

static inline guint
lanes_nonzero (Lanes a, Lanes b)
{
  return _mm512_mask_test_epi32_mask (_mm512_test_epi32_mask ((__m512i) a, (__m512i) a), (__m512i) b,
                                      (__m512i) b);
}

static inline guint
lanes_bits (LaneMask mask)
{
  return mask;
}

static inline Lanes
lanes_select (LaneMask mask, Lanes yes, Lanes no)
{
  return (Lanes) _mm512_mask_blend_epi32 (mask, (__m512i) no, (__m512i) yes);
}

/* Stores the lanes named in @bits side by side. What follows them is overwritten. */
static inline void
lanes_pack (guint32 *array, Lanes value, guint bits)
{
  _mm512_storeu_si512 (array, _mm512_mask_compress_epi32 ((__m512i) value, bits, (__m512i) value));
}

#elif DECANT_LANES == 8

#include <immintrin.h>

typedef guint32 Lanes __attribute__ ((vector_size (32)));
typedef Lanes LaneMask;

static inline Lanes
lanes_min (Lanes a, Lanes b)
{
  return (Lanes) _mm256_min_epu32 ((__m256i) a, (__m256i) b);
}

static inline LaneMask
lanes_equal (Lanes a, Lanes b)
{
  return (LaneMask) (a == b);
}

static inline guint
lanes_bits (LaneMask mask)
{
  return _mm256_movemask_ps ((__m256) mask);
}

static inline Lanes
lanes_select (LaneMask mask, Lanes yes, Lanes no)
{
  return (Lanes) _mm256_blendv_ps ((__m256) no, (__m256) yes, (__m256) mask);
}

/* For each set of lanes, their numbers, a byte each. */
static guint64 lane_numbers[256];

__attribute__ ((constructor, target ("arch=x86-64"))) static void
list_lane_numbers (void)
{
  for (guint bits = 1; bits < 256; bits++)
    lane_numbers[bits] = lane_numbers[bits & (bits - 1)] << 8 | __builtin_ctz (bits);
}

static inline void
lanes_pack (guint32 *array, Lanes value, guint bits)
{
  __m256i order = _mm256_cvtepu8_epi32 (_mm_loadl_epi64 ((const __m128i *) &lane_numbers[bits]));

  _mm256_storeu_si256 ((__m256i *) array, _mm256_permutevar8x32_epi32 ((__m256i) value, order));
}

#elif DECANT_LANES == 4

typedef guint32 Lanes __attribute__ ((vector_size (16)));
typedef Lanes LaneMask;

static inline LaneMask
lanes_equal (Lanes a, Lanes b)
{
  return (LaneMask) (a == b);
}

static inline guint
lanes_bits (LaneMask mask)
{
  mask &= (Lanes){ 1, 2, 4, 8 };
  mask |= (Lanes){ mask[2], mask[3], mask[0], mask[1] };
  return mask[0] | mask[1];
}

static inline Lanes
lanes_select (LaneMask mask, Lanes yes, Lanes no)
{
  return (yes & mask) | (no & ~mask);
}

static inline Lanes
lanes_min (Lanes a, Lanes b)
{
  return lanes_select ((LaneMask) (a < b), a, b);
}

static inline void
lanes_pack (guint32 *array, Lanes value, guint bits)
{
  array[0] = value[0];
  array[bits & 1] = value[1];
  array[lanes_count (bits & 3)] = value[2];
  array[lanes_count (bits & 7)] = value[3];
}

#else

typedef guint32 Lanes;
typedef gboolean LaneMask;

#define lanes_equal(a, b) ((a) == (b))
#define lanes_bits(mask) (mask)
#define lanes_select(mask, yes, no) ((mask) ? (yes) : (no))
#define lanes_min MIN

#endif

#define LANES_ALL ((1U << DECANT_LANES) - 1)

#if DECANT_LANES != 16

/* Returns the lanes in which neither is 0. */
static inline guint
lanes_nonzero (Lanes a, Lanes b)
{
  return lanes_bits (lanes_equal (lanes_min (a, b), (Lanes){ 0 })) ^ LANES_ALL;
}

#endif

static inline Lanes
lanes_splat (guint32 value)
{
  return (Lanes){ 0 } + value;
}

static inline Lanes
lanes_load (const guint32 *array)
{
  Lanes value;

  memcpy (&value, array, sizeof value);
  return value;
}

static inline Lanes
lanes_ascending (void)
{
  return lanes_load ((const guint32[]){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 });
}

static inline void
lanes_store (guint32 *array, Lanes value)
{
  memcpy (array, &value, sizeof value);
}

/* Each lane has its own @index among @count vectors. */
static inline Lanes
lanes_pick (const Lanes *vectors, Lanes index, guint count)
{
  Lanes picked = vectors[0];

  for (guint i = 1; i < count; i++)
    picked = lanes_select (lanes_equal (index, lanes_splat (i)), vectors[i], picked);
  return picked;
}

static inline void
lanes_put (Lanes *vectors, Lanes index, Lanes value, guint count)
{
  for (guint i = 0; i < count; i++)
    vectors[i] = lanes_select (lanes_equal (index, lanes_splat (i)), value, vectors[i]);
}

/* The lanes that hold something when @left numbers remain. */
static inline guint
lanes_first (guint left)
{
  return left >= DECANT_LANES ? LANES_ALL : (1U << left) - 1;
}
