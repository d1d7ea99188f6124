#include "decant-save.h"

#include <glib/gi18n.h>

#include "decant-draft.h"
#include "decant-file.h"
#include "decant-parse.h"

/* What cannot be read may hold anything. Only a file that is gone has nothing to lose. */
static gboolean
is_changed_elsewhere (const DecantSave *save, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (decant_file_is_stream (save->file))
    return TRUE;
  text = decant_read_file (save->file, cancellable, &error);
  return text != NULL ? !g_str_equal (text, save->origin_text)
                      : !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

gboolean
decant_save_write (const DecantSave *save, GCancellable *cancellable, GError **error)
{
  g_autoptr (DecantDraft) draft = decant_draft_new_cancellable (save->file, cancellable, error);

  if (draft == NULL)
    return FALSE;
  if (save->origin != NULL && decant_file_is_same (save->file, save->origin)
      && is_changed_elsewhere (save, cancellable))
    return decant_refuse (
        error,
        _ ("Another program has changed this file. Use Save As with another name to keep both versions."));
  return decant_draft_commit_text (draft, decant_worksheet_source (save->worksheet), error);
}

void
decant_save_free (DecantSave *save)
{
  g_object_unref (save->file);
  g_clear_pointer (&save->worksheet, decant_worksheet_free);
  g_clear_object (&save->origin);
  g_free (save->origin_text);
  g_free (save);
}
