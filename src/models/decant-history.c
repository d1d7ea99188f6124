#include "decant-history.h"

#define MAX_EDITS 500

typedef struct
{
  guint index;
  DecantSpec *before;
  DecantSpec *after;
} Edit;

static void
clear_edit (gpointer data)
{
  decant_spec_free (((Edit *) data)->before);
  decant_spec_free (((Edit *) data)->after);
}

void
decant_history_init (DecantHistory *history)
{
  *history = (DecantHistory){ .specs = g_ptr_array_new_with_free_func ((GDestroyNotify) decant_spec_free),
                              .edits = g_array_new (FALSE, FALSE, sizeof (Edit)) };
  g_array_set_clear_func (history->edits, clear_edit);
}

void
decant_history_clear (DecantHistory *history)
{
  g_ptr_array_unref (history->specs);
  g_array_unref (history->edits);
}

void
decant_history_add (DecantHistory *history, const DecantSpec *spec)
{
  g_ptr_array_add (history->specs, decant_spec_copy (spec));
}

static void
put (DecantHistory *history, guint index, const DecantSpec *spec)
{
  DecantSpec *old = g_ptr_array_index (history->specs, index);

  history->specs->pdata[index] = decant_spec_copy (spec);
  history->index = index;
  decant_spec_free (old);
}

void
decant_history_forget_undone (DecantHistory *history)
{
  g_array_set_size (history->edits, history->n_done);
}

void
decant_history_record (DecantHistory *history, const DecantSpec *spec)
{
  Edit edit = { history->index, decant_spec_copy (g_ptr_array_index (history->specs, history->index)),
                decant_spec_copy (spec) };

  decant_history_forget_undone (history);
  if (history->edits->len == MAX_EDITS)
    {
      g_array_remove_index (history->edits, 0);
      history->is_cut = TRUE;
    }
  g_array_append_val (history->edits, edit);
  history->n_done = history->edits->len;
  put (history, history->index, spec);
}

gboolean
decant_history_can_step (const DecantHistory *history, gboolean forward)
{
  return forward ? history->n_done < history->edits->len : history->n_done > 0;
}

void
decant_history_step (DecantHistory *history, gboolean forward)
{
  const Edit *edit = NULL;

  g_return_if_fail (decant_history_can_step (history, forward));
  edit = &g_array_index (history->edits, Edit, forward ? history->n_done++ : --history->n_done);
  put (history, edit->index, forward ? edit->after : edit->before);
}
