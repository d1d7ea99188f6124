#include "decant-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#include "decant-file.h"
#include "decant-signals.h"
#include "decant-spool.h"

struct _DecantDraft
{
  GFile *file;
  GCancellable *cancellable;
  char *path;   /* behind any links; NULL for a file that is not local */
  char *folder; /* of the spool; NULL if the file is written directly */
  GOutputStream *stream;
};

/* The right to change its folder is no licence to replace a file that is read-only. */
static gboolean
may_write (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    errno = EISDIR;
  else if (faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) == 0 || errno == ENOENT)
    return TRUE;
  return decant_fail_with_errno (error);
}

static GOutputStream *
open_stream (DecantDraft *draft, GError **error)
{
  if (decant_file_is_stream (draft->file))
    return decant_file_write_stream (draft->file, draft->cancellable, error);
  if (g_file_is_native (draft->file))
    {
      if (!may_write (g_file_peek_path (draft->file), error))
        return NULL;
      draft->path = decant_follow_links (g_file_peek_path (draft->file));
    }
  draft->folder = draft->path != NULL ? g_path_get_dirname (draft->path) : g_strdup (g_get_tmp_dir ());
  return decant_spool_new (draft->folder, error);
}

DecantDraft *
decant_draft_new_cancellable (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (DecantDraft) draft = g_new0 (DecantDraft, 1);

  draft->file = g_object_ref (file);
  g_set_object (&draft->cancellable, cancellable);
  draft->stream = open_stream (draft, error);
  return draft->stream != NULL ? g_steal_pointer (&draft) : NULL;
}

DecantDraft *
decant_draft_new (GFile *file, GError **error)
{
  return decant_draft_new_cancellable (file, NULL, error);
}

GOutputStream *
decant_draft_stream (DecantDraft *draft)
{
  return draft->stream;
}

/* Sets @backup to a spool of the file's bytes, unless there is no such file. */
static gboolean
back_up (DecantDraft *draft, GOutputStream **backup, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GInputStream) old = decant_file_read (draft->file, draft->cancellable, &failure);

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  if (old == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  *backup = decant_spool_new (draft->folder, error);
  return *backup != NULL && decant_copy_stream (old, *backup, draft->cancellable, error);
}

static gboolean
overwrite (DecantDraft *draft, GOutputStream *spool, GError **error)
{
  g_autoptr (GInputStream) source = NULL;
  g_autoptr (GFileOutputStream) target = NULL;

  if (draft->path != NULL)
    return decant_spool_overwrite (spool, draft->path, error);
  source = decant_spool_read (spool);
  target = g_file_replace (draft->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  return target != NULL && decant_copy_stream (source, G_OUTPUT_STREAM (target), NULL, error)
         && g_output_stream_close (G_OUTPUT_STREAM (target), NULL, error);
}

/* For a file that cannot be exchanged in one step. After a failure, what was there is put back. */
static gboolean
rewrite (DecantDraft *draft, GError **error)
{
  g_autoptr (GOutputStream) backup = NULL;

  if (!back_up (draft, &backup, error))
    return FALSE;
  if (overwrite (draft, draft->stream, error))
    return TRUE;
  if (backup != NULL)
    overwrite (draft, backup, NULL);
  else
    g_file_delete (draft->file, NULL, NULL);
  return FALSE;
}

gboolean
decant_draft_commit (DecantDraft *draft, GError **error)
{
  gboolean is_done = FALSE;

  if (draft->folder == NULL)
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (draft->cancellable, error))
    return FALSE;
  decant_signals_hold ();
  is_done = draft->path != NULL && decant_spool_imitate (draft->stream, draft->path)
                ? decant_spool_install (draft->stream, draft->path, error)
                : rewrite (draft, error);
  decant_signals_release ();
  return is_done;
}

void
decant_draft_free (DecantDraft *draft)
{
  g_clear_object (&draft->stream);
  g_clear_object (&draft->cancellable);
  g_object_unref (draft->file);
  g_free (draft->folder);
  g_free (draft->path);
  g_free (draft);
}

gboolean
decant_draft_commit_text (DecantDraft *draft, const char *text, GError **error)
{
  return g_output_stream_write_all (draft->stream, text, strlen (text), NULL, draft->cancellable, error)
         && decant_draft_commit (draft, error);
}

gboolean
decant_save_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (DecantDraft) draft = decant_draft_new (file, error);

  return draft != NULL && decant_draft_commit_text (draft, text, error);
}
