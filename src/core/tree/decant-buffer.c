#include "decant-buffer.h"

#include <string.h>
#include <sys/mman.h>

/* From this size on a buffer is mapped: it then grows without copying, costs only the pages that
 * are touched, and can use huge pages. */
#define MAPPED_SIZE ((gsize) 256 << 10)
#define HUGE_PAGE ((gsize) 2 << 20)

/* Below this, the default limit is not worth looking up. */
#define SURELY_AVAILABLE ((guint64) 8 << 20)

gboolean
decant_budget_allows (DecantBudget *budget, guint64 more)
{
  if (budget == NULL || (budget->limit == 0 && budget->used + more <= SURELY_AVAILABLE))
    return TRUE;
  if (budget->limit == 0)
    budget->limit = decant_default_memory_limit ();
  return budget->used + more <= budget->limit;
}

static void *
resize (const DecantBuffer *buffer, gsize size)
{
  char *data = NULL;

  if (size < MAPPED_SIZE)
    {
      data = g_try_realloc (buffer->data, size);
      if (data != NULL)
        memset (data + buffer->size, 0, size - buffer->size);
      return data;
    }

  if (buffer->size >= MAPPED_SIZE)
    data = mremap (buffer->data, buffer->size, size, MREMAP_MAYMOVE);
  else
    data = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED)
    return NULL;

  if (size >= HUGE_PAGE)
    madvise (data, size, MADV_HUGEPAGE);
  if (buffer->size > 0 && buffer->size < MAPPED_SIZE)
    {
      memcpy (data, buffer->data, buffer->size);
      g_free (buffer->data);
    }
  return data;
}

gboolean
decant_buffer_grow (DecantBuffer *buffer, gsize size, DecantBudget *budget)
{
  gsize ample = MAX (size, buffer->size < HUGE_PAGE ? buffer->size * 2 : buffer->size + buffer->size / 4);
  void *data = NULL;

  if (ample > HUGE_PAGE / 2)
    ample = (ample + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;

  /* Near the limit, spare room here would starve the other buffers. */
  if (decant_budget_allows (budget, 2 * (ample - buffer->size)))
    size = ample;
  else if (!decant_budget_allows (budget, size - buffer->size))
    return FALSE;

  data = resize (buffer, size);
  if (data == NULL)
    return FALSE;
  if (budget != NULL)
    budget->used += size - buffer->size;
  *buffer = (DecantBuffer){ data, size };
  return TRUE;
}

gboolean
decant_buffer_touch_ahead (const DecantBuffer *buffer, gsize used, gsize *touched)
{
  gsize next = (used + HUGE_PAGE / 2) / HUGE_PAGE * HUGE_PAGE;

  if (next <= *touched || next + HUGE_PAGE > buffer->size)
    return FALSE;
  madvise ((char *) buffer->data + next, HUGE_PAGE, MADV_POPULATE_WRITE);
  *touched = next;
  return TRUE;
}

void
decant_buffer_release (DecantBuffer *buffer, DecantBudget *budget)
{
  if (buffer->size >= MAPPED_SIZE)
    munmap (buffer->data, buffer->size);
  else
    g_free (buffer->data);
  if (budget != NULL)
    budget->used -= buffer->size;
  *buffer = (DecantBuffer){ 0 };
}
