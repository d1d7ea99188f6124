#include "decant-filing.h"

#include <glib/gi18n.h>

#include "decant-file.h"
#include "decant-parse.h"
#include "decant-work.h"

/* A way to leave the document. With neither a spec nor a file, it is to close. */
typedef struct
{
  DecantSpec *spec; /* to show; with a file, what to override in it */
  gboolean plays;
  GFile *file;
  DecantWorksheet *worksheet; /* once the file is read */
  gboolean discards;
} Request;

struct _DecantFiling
{
  GObject parent_instance;
  DecantDocument *document;
  Request *pending;
  gboolean is_asking;
  DecantWork *loading;
  DecantWork *saving;
  gboolean saves_again; /* Save was asked for while one was under way */
};

G_DEFINE_FINAL_TYPE (DecantFiling, decant_filing, G_TYPE_OBJECT)

static void advance (DecantFiling *self);

static void
free_request (Request *request)
{
  g_clear_pointer (&request->spec, decant_spec_free);
  g_clear_pointer (&request->worksheet, decant_worksheet_free);
  g_clear_object (&request->file);
  g_free (request);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static void
drop_pending (DecantFiling *self)
{
  decant_work_abandon (&self->loading);
  g_clear_pointer (&self->pending, free_request);
}

static void
fail (DecantFiling *self, const char *heading, const char *message)
{
  drop_pending (self);
  g_signal_emit_by_name (self, "failed", heading, message);
}

static void
ask (DecantFiling *self, const char *question)
{
  self->is_asking = TRUE;
  g_signal_emit_by_name (self, question);
}

static gpointer
run_loading (gpointer file, DecantJob *job, GError **error)
{
  DecantWorksheet *worksheet = decant_worksheet_load (file, job->cancellable, error);
  g_autofree char *name = decant_file_name (file);

  if (worksheet == NULL)
    decant_blame (error, "%s", name);
  return worksheet;
}

static void
on_loaded (gpointer owner, gpointer worksheet, const GError *error)
{
  DecantFiling *self = owner;

  self->pending->worksheet = worksheet;
  if (worksheet != NULL)
    advance (self);
  else
    fail (self, _ ("Could Not Open"), error->message);
}

static void
load (DecantFiling *self)
{
  static const DecantWorkKind kind = { run_loading, on_loaded, g_object_unref,
                                       (GDestroyNotify) decant_worksheet_free };

  if (self->loading == NULL)
    decant_work_start (&self->loading, &kind, g_object_ref (self->pending->file), self);
}

/* The file may have changed during a question or a save. A pipe can be read only once. */
static void
advance_afresh (DecantFiling *self)
{
  if (self->pending != NULL && self->pending->file != NULL && !decant_file_is_stream (self->pending->file))
    {
      decant_work_abandon (&self->loading);
      g_clear_pointer (&self->pending->worksheet, decant_worksheet_free);
    }
  advance (self);
}

static void
show_file (DecantFiling *self, Request *request)
{
  g_autoptr (DecantSpec) spec = decant_spec_copy (decant_worksheet_get (request->worksheet, 0));
  g_autoptr (GError) error = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  decant_document_open (self->document, request->file, g_steal_pointer (&request->worksheet));
  if (request->spec != NULL)
    decant_spec_override (spec, request->spec);
  if (decant_spec_parse (spec, &puzzle, &options, &error))
    decant_document_replace (self->document, spec);
  else
    fail (self, _ ("Could Not Apply the Options"), error->message);
  g_signal_emit_by_name (self, "opened", request->file);
}

static void
carry_out (DecantFiling *self)
{
  g_autoptr (Request) request = g_steal_pointer (&self->pending);

  decant_work_abandon (&self->saving);
  if (request->file != NULL)
    show_file (self, request);
  else if (request->spec != NULL)
    {
      decant_document_start (self->document, request->spec);
      g_signal_emit_by_name (self, "started", request->plays);
    }
  else
    g_signal_emit_by_name (self, "closed");
}

/* Takes the pending request one step further. A file is read first, so that a bad one costs no question. */
static void
advance (DecantFiling *self)
{
  const Request *request = self->pending;

  if (request == NULL || self->is_asking || (self->saving != NULL && !request->discards))
    return;
  decant_document_collect (self->document);
  if (request->file != NULL && request->worksheet == NULL)
    load (self);
  else if (!request->discards && decant_filing_is_unsaved (self))
    ask (self, "ask-to-save");
  else
    carry_out (self);
}

static void
leave (DecantFiling *self, const DecantSpec *spec, gboolean plays, GFile *file)
{
  gboolean insists = self->pending != NULL && self->saving != NULL && !self->is_asking;

  drop_pending (self);
  self->pending = g_new0 (Request, 1);
  self->pending->spec = spec != NULL ? decant_spec_copy (spec) : NULL;
  self->pending->plays = plays;
  g_set_object (&self->pending->file, file);

  /* A save is waited for, but it may never end: someone who tries again is offered a way out. */
  if (insists)
    ask (self, "ask-to-save");
  else
    advance (self);
}

void
decant_filing_open (DecantFiling *self, GFile *file, const DecantSpec *overrides)
{
  leave (self, overrides, FALSE, file);
}

void
decant_filing_start (DecantFiling *self, const DecantSpec *spec, gboolean plays)
{
  leave (self, spec, plays, NULL);
}

void
decant_filing_close (DecantFiling *self)
{
  leave (self, NULL, FALSE, NULL);
}

static gpointer
run_saving (gpointer save, DecantJob *job, GError **error)
{
  return decant_save_write (save, job->cancellable, error) ? save : NULL;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  DecantFiling *self = owner;
  DecantSave *save = result;

  if (save == NULL)
    {
      fail (self, _ ("Could Not Save"), error->message);
      return;
    }
  decant_document_finish_save (self->document, save);
  g_signal_emit_by_name (self, "saved", save->file);
  if (self->saves_again && decant_filing_is_unsaved (self) && !self->is_asking)
    decant_filing_save (self);
  else
    advance_afresh (self);
}

static void
save_to (DecantFiling *self, GFile *file)
{
  static const DecantWorkKind kind = { run_saving, on_saved, (GDestroyNotify) decant_save_free };
  g_autoptr (GError) error = NULL;
  DecantSave *save = decant_document_begin_save (self->document, file, &error);

  self->saves_again = FALSE;
  if (save != NULL)
    decant_work_start (&self->saving, &kind, save, self);
  else
    fail (self, _ ("Could Not Save"), error->message);
}

static void
save_document (DecantFiling *self, gboolean renames)
{
  if (self->is_asking)
    return;
  decant_document_collect (self->document);
  if (decant_document_fault (self->document) != NULL)
    fail (self, _ ("Could Not Save"), decant_document_fault (self->document));
  else if (self->saving != NULL && !renames)
    self->saves_again = TRUE;
  else if (renames || decant_document_needs_name (self->document))
    ask (self, "ask-for-name");
  else
    save_to (self, decant_document_file (self->document));
}

void
decant_filing_save (DecantFiling *self)
{
  save_document (self, FALSE);
}

void
decant_filing_save_as (DecantFiling *self)
{
  save_document (self, TRUE);
}

void
decant_filing_answer (DecantFiling *self, DecantSaveAnswer answer)
{
  self->is_asking = FALSE;
  if (answer == DECANT_ANSWER_SAVE)
    decant_filing_save (self);
  else if (answer == DECANT_ANSWER_CANCEL)
    drop_pending (self);
  else if (self->pending != NULL)
    {
      self->pending->discards = TRUE;
      advance_afresh (self);
    }
}

void
decant_filing_name (DecantFiling *self, GFile *file)
{
  self->is_asking = FALSE;
  if (file != NULL)
    save_to (self, file);
  else
    drop_pending (self);
}

gboolean
decant_filing_is_unsaved (DecantFiling *self)
{
  return decant_document_is_modified (self->document);
}

DecantDocument *
decant_filing_document (DecantFiling *self)
{
  return self->document;
}

DecantFiling *
decant_filing_new (DecantDocument *document)
{
  DecantFiling *self = g_object_new (DECANT_TYPE_FILING, NULL);

  self->document = g_object_ref (document);
  return self;
}

static void
decant_filing_finalize (GObject *object)
{
  DecantFiling *self = DECANT_FILING (object);

  drop_pending (self);
  decant_work_abandon (&self->saving);
  g_object_unref (self->document);
  G_OBJECT_CLASS (decant_filing_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_arguments, GType type)
{
  g_signal_new (name, DECANT_TYPE_FILING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_arguments,
                type, type);
}

static void
decant_filing_class_init (DecantFilingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_filing_finalize;
  add_signal ("ask-to-save", 0, G_TYPE_NONE);
  add_signal ("ask-for-name", 0, G_TYPE_NONE);
  add_signal ("opened", 1, G_TYPE_FILE);
  add_signal ("saved", 1, G_TYPE_FILE);
  add_signal ("started", 1, G_TYPE_BOOLEAN);
  add_signal ("closed", 0, G_TYPE_NONE);
  add_signal ("failed", 2, G_TYPE_STRING);
}

static void
decant_filing_init (DecantFiling *self)
{
}
