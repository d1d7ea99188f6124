#include "decant-document.h"

#include "decant-change.h"
#include "decant-file.h"
#include "decant-history.h"

/* The puzzles of a file, or the one of no file. */
typedef struct
{
  guint64 id;
  GFile *file;
  gboolean is_stream;
  DecantWorksheet *worksheet; /* as last read or saved */
  DecantHistory history;
} Sheet;

/* Opening a file is like a last edit of the untitled sheet: Undo and Redo pass between the two. */
struct _DecantDocument
{
  GObject parent_instance;
  Sheet *untitled;
  Sheet *opened; /* or NULL */
  Sheet *current;
  guint64 n_sheets;
  char *fault;
  GStrv typing;
  DecantChange last_change; /* if that was made in the editor */
};

G_DEFINE_FINAL_TYPE (DecantDocument, decant_document, G_TYPE_OBJECT)

static Sheet *
new_sheet (DecantDocument *self)
{
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->id = self->n_sheets++;
  decant_history_init (&sheet->history);
  return sheet;
}

static void
free_sheet (Sheet *sheet)
{
  g_clear_object (&sheet->file);
  g_clear_pointer (&sheet->worksheet, decant_worksheet_free);
  decant_history_clear (&sheet->history);
  g_free (sheet);
}

/* Takes @worksheet. */
static void
set_file (Sheet *sheet, GFile *file, DecantWorksheet *worksheet)
{
  g_set_object (&sheet->file, file);
  sheet->is_stream = decant_file_is_stream (file);
  g_clear_pointer (&sheet->worksheet, decant_worksheet_free);
  sheet->worksheet = worksheet;
}

static void
announce (DecantDocument *self, gboolean is_replaced)
{
  g_clear_pointer (&self->fault, g_free);
  if (is_replaced)
    {
      self->last_change.exists = FALSE;
      g_signal_emit_by_name (self, "replaced");
    }
  g_signal_emit_by_name (self, "changed");
}

static void
record (DecantDocument *self, const DecantSpec *spec)
{
  decant_history_record (&self->current->history, spec);
  if (self->current == self->untitled)
    g_clear_pointer (&self->opened, free_sheet);
}

const DecantSpec *
decant_document_spec (DecantDocument *self)
{
  return g_ptr_array_index (self->current->history.specs, self->current->history.index);
}

GFile *
decant_document_file (DecantDocument *self)
{
  return self->current->file;
}

const DecantWorksheet *
decant_document_worksheet (DecantDocument *self)
{
  return self->current->worksheet;
}

guint
decant_document_index (DecantDocument *self)
{
  return self->current->history.index;
}

gboolean
decant_document_needs_name (DecantDocument *self)
{
  const Sheet *sheet = self->current;

  return sheet->file == NULL || sheet->is_stream || decant_worksheet_is_classroom (sheet->worksheet);
}

static gboolean
is_edited (const Sheet *sheet, guint index)
{
  return !decant_spec_same_meaning (g_ptr_array_index (sheet->history.specs, index),
                                    decant_worksheet_get (sheet->worksheet, index));
}

gboolean
decant_document_is_modified (DecantDocument *self)
{
  for (guint i = 0; self->current->file != NULL && i < self->current->history.specs->len; i++)
    if (is_edited (self->current, i))
      return TRUE;
  return self->current->file != NULL && self->fault != NULL;
}

gboolean
decant_document_has_new_work (DecantDocument *self)
{
  return self->current == self->untitled ? self->untitled->history.n_done > 0 || self->fault != NULL
                                         : decant_document_is_modified (self);
}

void
decant_document_start (DecantDocument *self, const DecantSpec *spec)
{
  self->current = self->untitled;
  if (self->untitled->history.specs->len > 0)
    decant_history_record (&self->untitled->history, spec);
  else
    decant_history_add (&self->untitled->history, spec);
  g_clear_pointer (&self->opened, free_sheet);
  announce (self, TRUE);
}

void
decant_document_open (DecantDocument *self, GFile *file, DecantWorksheet *worksheet)
{
  Sheet *sheet = new_sheet (self);

  set_file (sheet, file, worksheet);
  for (guint i = 0; i < decant_worksheet_count (worksheet); i++)
    decant_history_add (&sheet->history, decant_worksheet_get (worksheet, i));
  g_clear_pointer (&self->opened, free_sheet);
  self->current = self->opened = sheet;

  decant_history_forget_undone (&self->untitled->history);
  if (self->untitled->history.n_done == 0)
    {
      free_sheet (self->untitled);
      self->untitled = new_sheet (self);
    }
  announce (self, TRUE);
}

void
decant_document_choose (DecantDocument *self, guint index)
{
  DecantHistory *history = &self->current->history;

  if (index == history->index || index >= history->specs->len)
    return;
  decant_document_collect (self);
  history->index = index;
  announce (self, TRUE);
}

static void
record_edit (DecantDocument *self, const DecantSpec *spec, gboolean is_typed)
{
  DecantChange change =
      is_typed ? decant_change_between (decant_document_spec (self), spec) : (DecantChange){ 0 };

  if (decant_change_continues (change, self->last_change))
    decant_history_step (&self->current->history, FALSE);
  record (self, spec);
  self->last_change = change;
}

static void
change (DecantDocument *self, const DecantSpec *spec, gboolean is_replaced)
{
  g_autoptr (DecantSpec) changed = decant_spec_copy (spec);

  /* A puzzle in a file keeps its title; an edited example is no longer that example. */
  for (guint key = DECANT_N_SEARCH_KEYS; self->current->file != NULL && key < DECANT_N_KEYS; key++)
    decant_spec_set (changed, key, g_strdup (decant_document_spec (self)->value[key]));
  if (!decant_spec_same_meaning (spec, decant_document_spec (self)))
    record_edit (self, changed, !is_replaced);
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

void
decant_document_set_fault (DecantDocument *self, const char *fault, GStrv typing)
{
  g_strfreev (self->typing);
  self->typing = typing;
  g_free (self->fault);
  self->fault = g_strdup (fault);
  g_signal_emit_by_name (self, "changed");
}

GStrv
decant_document_typing (DecantDocument *self)
{
  return self->fault != NULL ? self->typing : NULL;
}

const char *
decant_document_fault (DecantDocument *self)
{
  return self->fault;
}

void
decant_document_collect (DecantDocument *self)
{
  g_signal_emit_by_name (self, "collect");
}

/* Returns the sheet that lies beyond that end of the current one's history, if any. */
static Sheet *
find_neighbour (DecantDocument *self, gboolean forward)
{
  if (self->current == self->untitled)
    return forward ? self->opened : NULL;
  return !forward && self->untitled->history.n_done > 0 && !self->current->history.is_cut ? self->untitled
                                                                                          : NULL;
}

gboolean
decant_document_can_step_history (DecantDocument *self, gboolean forward)
{
  return decant_history_can_step (&self->current->history, forward) || find_neighbour (self, forward) != NULL;
}

void
decant_document_step_history (DecantDocument *self, gboolean forward)
{
  if (!decant_document_can_step_history (self, forward))
    return;
  if (decant_history_can_step (&self->current->history, forward))
    decant_history_step (&self->current->history, forward);
  else
    self->current = find_neighbour (self, forward);
  announce (self, TRUE);
}

char *
decant_document_to_text (DecantDocument *self)
{
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();

  decant_worksheet_add (worksheet, decant_document_spec (self));
  return decant_worksheet_to_text (worksheet);
}

/* Works on a copy, so that a failed save leaves the document as modified as it was. */
char *
decant_document_compose (DecantDocument *self)
{
  const Sheet *sheet = self->current;
  g_autoptr (DecantWorksheet) copy = NULL;

  if (sheet->worksheet == NULL)
    return decant_document_to_text (self);
  copy = decant_worksheet_copy (sheet->worksheet);
  for (guint i = 0; i < sheet->history.specs->len; i++)
    if (is_edited (sheet, i))
      decant_worksheet_set (copy, i, g_ptr_array_index (sheet->history.specs, i));
  return decant_worksheet_to_text (copy);
}

DecantSave *
decant_document_begin_save (DecantDocument *self, GFile *file, GError **error)
{
  const Sheet *sheet = self->current;
  g_autofree char *text = decant_document_compose (self);
  g_autoptr (DecantSave) save = g_new0 (DecantSave, 1);

  save->file = g_object_ref (file);
  save->sheet_id = sheet->id;
  if (sheet->file != NULL && !sheet->is_stream)
    {
      save->origin = g_object_ref (sheet->file);
      save->origin_text = g_strdup (decant_worksheet_source (sheet->worksheet));
    }
  save->worksheet = decant_worksheet_parse (text, error);
  return save->worksheet != NULL ? g_steal_pointer (&save) : NULL;
}

void
decant_document_finish_save (DecantDocument *self, DecantSave *save)
{
  if (self->current == self->untitled && self->untitled->id == save->sheet_id)
    {
      g_clear_pointer (&self->opened, free_sheet);
      self->opened = self->untitled;
      self->untitled = new_sheet (self);
    }
  if (self->opened != NULL && self->opened->id == save->sheet_id)
    set_file (self->opened, save->file, g_steal_pointer (&save->worksheet));
  g_signal_emit_by_name (self, "changed");
}

DecantDocument *
decant_document_new (void)
{
  return g_object_new (DECANT_TYPE_DOCUMENT, NULL);
}

static void
decant_document_finalize (GObject *object)
{
  DecantDocument *self = DECANT_DOCUMENT (object);

  free_sheet (self->untitled);
  g_clear_pointer (&self->opened, free_sheet);
  g_free (self->fault);
  g_strfreev (self->typing);
  G_OBJECT_CLASS (decant_document_parent_class)->finalize (object);
}

static void
decant_document_class_init (DecantDocumentClass *klass)
{
  static const char *const signals[] = { "replaced", "changed", "collect" };

  G_OBJECT_CLASS (klass)->finalize = decant_document_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], DECANT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_document_init (DecantDocument *self)
{
  self->current = self->untitled = new_sheet (self);
}
