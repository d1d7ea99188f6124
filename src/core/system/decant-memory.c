#include "decant-memory.h"

#include <string.h>
#include <sys/mman.h>

/* From this size on a block is mapped: it then grows without copying, costs only the pages that
 * are touched, and can use huge pages. */
#define MAPPED_SIZE ((gsize) 256 << 10)

void *
decant_memory_grow (void *block, gsize old_size, gsize size)
{
  char *data = NULL;

  if (size < MAPPED_SIZE)
    {
      data = g_try_realloc (block, size);
      if (data != NULL)
        memset (data + old_size, 0, size - old_size);
      return data;
    }

  if (old_size >= MAPPED_SIZE)
    data = mremap (block, old_size, size, MREMAP_MAYMOVE);
  else
    data = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED)
    return NULL;

  if (size >= DECANT_HUGE_PAGE)
    madvise (data, size, MADV_HUGEPAGE);
  if (old_size > 0 && old_size < MAPPED_SIZE)
    {
      memcpy (data, block, old_size);
      g_free (block);
    }
  return data;
}

void
decant_memory_scatter (void *block, gsize size)
{
  if (size >= DECANT_HUGE_PAGE)
    madvise (block, size, MADV_NOHUGEPAGE);
}

void
decant_memory_free (void *block, gsize size)
{
  if (size >= MAPPED_SIZE)
    munmap (block, size);
  else
    g_free (block);
}

void
decant_memory_touch (void *page)
{
  madvise (page, DECANT_HUGE_PAGE, MADV_POPULATE_WRITE);
}
