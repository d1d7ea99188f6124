#include "decant-document.h"

#include <glib/gi18n.h>

#include "decant-draft.h"
#include "decant-parse.h"

#define MAX_EDITS 500

typedef struct
{
  guint index;
  DecantSpec *before;
  DecantSpec *after;
} Edit;

struct _DecantDocument
{
  GObject parent_instance;
  GFile *file;
  DecantWorksheet *worksheet; /* as last read or saved */
  GPtrArray *specs;           /* as edited */
  guint index;
  GArray *edits;
  guint n_done;
};

G_DEFINE_FINAL_TYPE (DecantDocument, decant_document, G_TYPE_OBJECT)

static void
announce (DecantDocument *self, gboolean is_replaced)
{
  if (is_replaced)
    g_signal_emit_by_name (self, "replaced");
  g_signal_emit_by_name (self, "changed");
}

static void
put (DecantDocument *self, guint index, const DecantSpec *spec)
{
  DecantSpec *old = g_ptr_array_index (self->specs, index);

  self->specs->pdata[index] = decant_spec_copy (spec);
  self->index = index;
  decant_spec_free (old);
}

static void
record (DecantDocument *self, const DecantSpec *spec)
{
  Edit edit = { self->index, decant_spec_copy (decant_document_spec (self)), decant_spec_copy (spec) };

  g_array_set_size (self->edits, self->n_done);
  if (self->edits->len == MAX_EDITS)
    g_array_remove_index (self->edits, 0);
  g_array_append_val (self->edits, edit);
  self->n_done = self->edits->len;
  put (self, self->index, spec);
}

static void
reset (DecantDocument *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->worksheet, decant_worksheet_free);
  g_ptr_array_set_size (self->specs, 0);
  g_array_set_size (self->edits, 0);
  self->index = self->n_done = 0;
}

const DecantSpec *
decant_document_spec (DecantDocument *self)
{
  return g_ptr_array_index (self->specs, self->index);
}

GFile *
decant_document_file (DecantDocument *self)
{
  return self->file;
}

const DecantWorksheet *
decant_document_worksheet (DecantDocument *self)
{
  return self->worksheet;
}

guint
decant_document_index (DecantDocument *self)
{
  return self->index;
}

static gboolean
is_edited (DecantDocument *self, guint index)
{
  return !decant_spec_same_meaning (g_ptr_array_index (self->specs, index),
                                    decant_worksheet_get (self->worksheet, index));
}

gboolean
decant_document_is_modified (DecantDocument *self)
{
  for (guint i = 0; self->worksheet != NULL && i < self->specs->len; i++)
    if (is_edited (self, i))
      return TRUE;
  return FALSE;
}

void
decant_document_start (DecantDocument *self, const DecantSpec *spec)
{
  if (self->file == NULL && self->specs->len > 0)
    record (self, spec);
  else
    {
      reset (self);
      g_ptr_array_add (self->specs, decant_spec_copy (spec));
    }
  announce (self, TRUE);
}

void
decant_document_open (DecantDocument *self, GFile *file, DecantWorksheet *worksheet)
{
  g_object_ref (file);
  reset (self);
  self->file = file;
  self->worksheet = worksheet;
  for (guint i = 0; i < decant_worksheet_count (worksheet); i++)
    g_ptr_array_add (self->specs, decant_spec_copy (decant_worksheet_get (worksheet, i)));
  announce (self, TRUE);
}

void
decant_document_choose (DecantDocument *self, guint index)
{
  if (index == self->index || index >= self->specs->len)
    return;
  self->index = index;
  announce (self, TRUE);
}

static void
change (DecantDocument *self, const DecantSpec *spec, gboolean is_replaced)
{
  g_autoptr (DecantSpec) changed = decant_spec_copy (spec);

  /* A puzzle in a file keeps its title; an edited example is no longer that example. */
  for (guint key = DECANT_N_SEARCH_KEYS; self->file != NULL && key < DECANT_N_KEYS; key++)
    decant_spec_set (changed, key, g_strdup (decant_document_spec (self)->value[key]));
  if (!decant_spec_same_meaning (spec, decant_document_spec (self)))
    record (self, changed);
  announce (self, is_replaced);
}

void
decant_document_edit (DecantDocument *self, const DecantSpec *spec)
{
  change (self, spec, FALSE);
}

void
decant_document_replace (DecantDocument *self, const DecantSpec *spec)
{
  change (self, spec, TRUE);
}

gboolean
decant_document_can_travel (DecantDocument *self, gboolean forward)
{
  return forward ? self->n_done < self->edits->len : self->n_done > 0;
}

void
decant_document_travel (DecantDocument *self, gboolean forward)
{
  const Edit *edit = NULL;

  if (!decant_document_can_travel (self, forward))
    return;
  edit = &g_array_index (self->edits, Edit, forward ? self->n_done++ : --self->n_done);
  put (self, edit->index, forward ? edit->after : edit->before);
  announce (self, TRUE);
}

static gboolean
is_changed_elsewhere (DecantDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DecantWorksheet) on_disk = decant_worksheet_load (self->file, NULL, &error);
  g_autofree char *theirs = on_disk != NULL ? decant_worksheet_to_text (on_disk) : NULL;
  g_autofree char *ours = decant_worksheet_to_text (self->worksheet);

  return on_disk != NULL ? !g_str_equal (theirs, ours)
                         : g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

char *
decant_document_to_text (DecantDocument *self)
{
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();

  decant_worksheet_add (worksheet, decant_document_spec (self));
  return decant_worksheet_to_text (worksheet);
}

/* Works on a copy, so that a failed save leaves the document as modified as it was. */
static char *
compose (DecantDocument *self)
{
  g_autoptr (DecantWorksheet) copy = NULL;

  if (self->worksheet == NULL)
    return decant_document_to_text (self);
  copy = decant_worksheet_copy (self->worksheet);
  for (guint i = 0; i < self->specs->len; i++)
    if (is_edited (self, i))
      decant_worksheet_set (copy, i, g_ptr_array_index (self->specs, i));
  return decant_worksheet_to_text (copy);
}

gboolean
decant_document_save (DecantDocument *self, GFile *file, GError **error)
{
  g_autofree char *text = compose (self);
  g_autoptr (DecantWorksheet) saved = decant_worksheet_parse (text, error);

  if (saved == NULL)
    return FALSE;
  if (self->file != NULL && g_file_equal (file, self->file) && is_changed_elsewhere (self))
    return decant_refuse (
        error,
        _ ("Another program has changed this file. Use Save As with another name to keep both versions."));
  if (!decant_save_text (file, text, error))
    return FALSE;

  g_set_object (&self->file, file);
  g_clear_pointer (&self->worksheet, decant_worksheet_free);
  self->worksheet = g_steal_pointer (&saved);
  announce (self, FALSE);
  return TRUE;
}

DecantDocument *
decant_document_new (void)
{
  return g_object_new (DECANT_TYPE_DOCUMENT, NULL);
}

static void
clear_edit (gpointer data)
{
  decant_spec_free (((Edit *) data)->before);
  decant_spec_free (((Edit *) data)->after);
}

static void
decant_document_finalize (GObject *object)
{
  DecantDocument *self = DECANT_DOCUMENT (object);

  reset (self);
  g_ptr_array_unref (self->specs);
  g_array_unref (self->edits);
  G_OBJECT_CLASS (decant_document_parent_class)->finalize (object);
}

static void
decant_document_class_init (DecantDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_document_finalize;
  g_signal_new ("replaced", DECANT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("changed", DECANT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_document_init (DecantDocument *self)
{
  self->specs = g_ptr_array_new_with_free_func ((GDestroyNotify) decant_spec_free);
  self->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  g_array_set_clear_func (self->edits, clear_edit);
}
