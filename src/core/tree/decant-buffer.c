#include "decant-buffer.h"

#include "decant-memory.h"

gboolean
decant_buffer_grow (DecantBuffer *buffer, gsize size, DecantBudget *budget)
{
  gsize ample =
      MAX (size, buffer->size < DECANT_HUGE_PAGE ? buffer->size * 2 : buffer->size + buffer->size / 4);
  gsize paid = buffer->budget != NULL ? buffer->size : 0;
  void *data = NULL;

  g_return_val_if_fail (buffer->budget == NULL || buffer->budget == budget, FALSE);

  if (ample > DECANT_HUGE_PAGE / 2)
    ample = (ample + DECANT_HUGE_PAGE - 1) / DECANT_HUGE_PAGE * DECANT_HUGE_PAGE;

  /* Near the limit, spare room here would starve the other buffers. */
  if (ample - paid <= decant_budget_left (budget) / 2)
    size = ample;
  if (!decant_budget_take (budget, size - paid))
    return FALSE;

  data = decant_memory_grow (buffer->data, buffer->size, size);
  if (data == NULL)
    decant_budget_give_back (budget, size - paid);
  else
    *buffer = (DecantBuffer){ data, size, paid > 0 ? budget : decant_budget_ref (budget) };
  return data != NULL;
}

gboolean
decant_buffer_touch_ahead (const DecantBuffer *buffer, gsize used, gsize *touched)
{
  gsize next = (used + DECANT_HUGE_PAGE / 2) / DECANT_HUGE_PAGE * DECANT_HUGE_PAGE;

  if (next <= *touched || next + DECANT_HUGE_PAGE > buffer->size)
    return FALSE;
  decant_memory_touch ((char *) buffer->data + next);
  *touched = next;
  return TRUE;
}

void
decant_buffer_clear (DecantBuffer *buffer)
{
  decant_memory_free (buffer->data, buffer->size);
  decant_budget_give_back (buffer->budget, buffer->size);
  decant_budget_unref (buffer->budget);
  *buffer = (DecantBuffer){ 0 };
}
