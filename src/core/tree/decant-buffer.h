/* Growable memory that counts against a limit and fails softly. */
#pragma once

#include "decant-budget.h"

#define DECANT_CACHE_LINE 64

/* New memory reads as zeros. A buffer starts as { 0 }. */
typedef struct
{
  void *data;
  gsize size;
  DecantBudget *budget; /* that it counts against, until it is cleared */
} DecantBuffer;

gboolean decant_buffer_grow (DecantBuffer *buffer, gsize size, DecantBudget *budget);

/* Makes room for @size bytes, or returns FALSE and changes nothing. @budget may be NULL. */
static inline gboolean
decant_buffer_reserve (DecantBuffer *buffer, gsize size, DecantBudget *budget)
{
  return (G_LIKELY (size <= buffer->size && buffer->data != NULL)
          || decant_buffer_grow (buffer, MAX (size, 1), budget))
         && buffer->data != NULL;
}

/* Has the pages just past @used mapped in before they are needed. @touched remembers how far that has
 * gone. Returns whether there was anything to do. */
gboolean decant_buffer_touch_ahead (const DecantBuffer *buffer, gsize used, gsize *touched);

/* GCC drops a call that only prefetches, unless it is inlined first. */
static inline __attribute__ ((always_inline)) void
decant_prefetch (const void *data, gsize size)
{
  for (gsize offset = 0; offset < size; offset += DECANT_CACHE_LINE)
    __builtin_prefetch ((const char *) data + offset);
}

static inline void *
decant_align_to_line (void *data)
{
  return (char *) data + -(guintptr) data % DECANT_CACHE_LINE;
}

void decant_buffer_clear (DecantBuffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantBuffer, decant_buffer_clear)
