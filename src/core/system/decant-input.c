#include "decant-input.h"

#include <glib/gi18n.h>

#include "decant-file.h"
#include "decant-parse.h"

char *
decant_read_text (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree char *bytes = g_malloc (DECANT_MAX_FILE_SIZE + 1);
  gsize length = 0;

  if (!g_input_stream_read_all (stream, bytes, DECANT_MAX_FILE_SIZE + 1, &length, cancellable, error))
    return NULL;
  if (length > DECANT_MAX_FILE_SIZE)
    {
      decant_refuse (error, _ ("it is larger than the limit of %u MiB"), DECANT_MAX_FILE_SIZE >> 20);
      return NULL;
    }
  if (!g_utf8_validate_len (bytes, length, NULL))
    {
      decant_refuse (error, _ ("it is not UTF-8 text; save it as UTF-8"));
      return NULL;
    }
  return g_strndup (bytes, length);
}

char *
decant_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = decant_file_read (file, cancellable, error);

  return stream != NULL ? decant_read_text (stream, cancellable, error) : NULL;
}
