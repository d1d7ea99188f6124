/* Memory, as the system gives it. */
#pragma once

#include <glib.h>

#define DECANT_HUGE_PAGE ((gsize) 2 << 20)

/* Returns how many more bytes this process may really use: the least that the machine, its control groups
 * and its resource limits leave. @root is where /proc and /sys are. */
guint64 decant_memory_available (const char *root);

/* Grows a block, which begins as NULL, with zeros. Returns NULL, and changes nothing, if it cannot. */
void *decant_memory_grow (void *block, gsize old_size, gsize size);
/* Has a grown block take small pages, and so only as much memory as is touched. */
void decant_memory_scatter (void *block, gsize size);

void decant_memory_free (void *block, gsize size);

/* Has a huge page of a large block mapped in before it is needed. */
void decant_memory_touch (void *page);
