#include "decant-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

struct _DecantDraft
{
  char *path;
  char *temporary; /* NULL for a device or a pipe, which is written directly */
  GOutputStream *stream;
};

static gboolean
fail (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static int
open_temporary (DecantDraft *draft, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (draft->path);
  g_autofree char *temporary = g_build_filename (folder, ".decant-XXXXXX", NULL);
  int descriptor = old == NULL || g_access (draft->path, W_OK) == 0
                       ? g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666)
                       : -1;

  if (descriptor >= 0)
    draft->temporary = g_steal_pointer (&temporary);
  if (descriptor >= 0 && old != NULL)
    fchmod (descriptor, old->st_mode & 0777);
  return descriptor;
}

DecantDraft *
decant_draft_new (GFile *file, GError **error)
{
  g_autoptr (DecantDraft) draft = g_new0 (DecantDraft, 1);
  const char *path = g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "";
  g_autofree char *resolved = realpath (path, NULL);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int descriptor = -1;

  draft->path = g_strdup (resolved != NULL ? resolved : path);
  descriptor = exists && !S_ISREG (old.st_mode) ? g_open (path, O_WRONLY | O_CLOEXEC, 0)
                                                : open_temporary (draft, exists ? &old : NULL);
  if (descriptor < 0)
    {
      fail (error);
      return NULL;
    }
  draft->stream = g_unix_output_stream_new (descriptor, TRUE);
  return g_steal_pointer (&draft);
}

GOutputStream *
decant_draft_stream (DecantDraft *draft)
{
  return draft->stream;
}

const char *
decant_draft_path (const DecantDraft *draft)
{
  return draft->temporary;
}

gboolean
decant_draft_commit (DecantDraft *draft, GError **error)
{
  if (draft->temporary == NULL)
    return TRUE;
  if (g_fsync (g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (draft->stream))) != 0
      || g_rename (draft->temporary, draft->path) != 0)
    return fail (error);
  g_clear_pointer (&draft->temporary, g_free);
  return TRUE;
}

void
decant_draft_free (DecantDraft *draft)
{
  g_clear_object (&draft->stream);
  if (draft->temporary != NULL)
    g_unlink (draft->temporary);
  g_free (draft->temporary);
  g_free (draft->path);
  g_free (draft);
}

gboolean
decant_save_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (DecantDraft) draft = decant_draft_new (file, error);

  return draft != NULL && g_output_stream_write_all (draft->stream, text, strlen (text), NULL, NULL, error)
         && decant_draft_commit (draft, error);
}
