#include "decant-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define MAX_LINKS 40
#define RETRY_MICROSECONDS 20000

gboolean
decant_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Returns -1 unless @path is directly in the folder of this process's descriptors. */
static int
descriptor_at (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *own_folder = realpath ("/dev/fd", NULL);
  guint64 number = 0;

  if (own_folder == NULL || g_strcmp0 (real_folder, own_folder) != 0
      || !g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL))
    return -1;
  return (int) number;
}

char *
decant_follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS && descriptor_at (end) < 0; i++)
    {
      g_autofree char *target = g_file_read_link (end, NULL);
      g_autofree char *folder = g_path_get_dirname (end);

      if (target == NULL)
        break;
      g_free (end);
      end = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return end;
}

static int
find_descriptor (GFile *file)
{
  g_autofree char *end = g_file_is_native (file) ? decant_follow_links (g_file_peek_path (file)) : NULL;

  return end != NULL ? descriptor_at (end) : -1;
}

static gboolean
look_up (GFile *file, GStatBuf *status)
{
  return g_file_is_native (file) && g_stat (g_file_peek_path (file), status) == 0;
}

gboolean
decant_file_is_descriptor (GFile *file)
{
  return find_descriptor (file) >= 0;
}

gboolean
decant_file_is_stream (GFile *file)
{
  GStatBuf status;

  return decant_file_is_descriptor (file)
         || (look_up (file, &status) && !S_ISREG (status.st_mode) && !S_ISDIR (status.st_mode));
}

gboolean
decant_file_is_same (GFile *a, GFile *b)
{
  GStatBuf first;
  GStatBuf second;

  if (!look_up (a, &first) || !look_up (b, &second))
    return g_file_equal (a, b);
  /* A terminal or a socket is read and written independently. */
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino
         && (S_ISREG (first.st_mode) || S_ISFIFO (first.st_mode));
}

/* Opening a descriptor's name anew would start its file from the beginning. */
static int
open_without_waiting (GFile *file, int access)
{
  int descriptor = find_descriptor (file);

  if (descriptor < 0)
    return g_open (g_file_peek_path (file), access | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0);
  if (fcntl (descriptor, F_GETFD) == 0)
    return fcntl (descriptor, F_DUPFD_CLOEXEC, 0);

  /* One that closes on exec did not come from the caller: it is some library's own. */
  errno = EBADF;
  return -1;
}

GInputStream *
decant_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  int descriptor = -1;

  if (!decant_file_is_stream (file))
    return G_INPUT_STREAM (g_file_read (file, cancellable, error));
  descriptor = open_without_waiting (file, O_RDONLY);
  if (descriptor >= 0)
    return g_unix_input_stream_new (descriptor, TRUE);
  decant_fail_with_errno (error);
  return NULL;
}

GOutputStream *
decant_file_write_stream (GFile *file, GCancellable *cancellable, GError **error)
{
  GStatBuf status;
  gboolean is_pipe = look_up (file, &status) && S_ISFIFO (status.st_mode);

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      int descriptor = open_without_waiting (file, O_WRONLY);

      if (descriptor >= 0)
        return g_unix_output_stream_new (descriptor, TRUE);
      if (!is_pipe || errno != ENXIO)
        {
          decant_fail_with_errno (error);
          break;
        }
      /* A pipe's first reader cannot be polled for. */
      g_usleep (RETRY_MICROSECONDS);
    }
  return NULL;
}

char *
decant_file_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

gboolean
decant_is_terminal (DecantStandardStream stream)
{
  return isatty ((int) stream);
}

GOutputStream *
decant_standard_output (void)
{
  return g_unix_output_stream_new (STDOUT_FILENO, FALSE);
}
