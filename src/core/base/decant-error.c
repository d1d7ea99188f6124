#include "decant-error.h"

#include <glib/gi18n.h>

#define MAX_MESSAGE 400

G_DEFINE_QUARK (decant_error, decant_error)

char *
decant_describe_memory_limit (const char *task)
{
  /* Translators: a task, such as “Listing the steps”. */
  return g_strdup_printf (_ ("%s would pass the memory limit."), task);
}

gboolean
decant_refuse_for_memory (GError **error, const char *task)
{
  g_autofree char *message = decant_describe_memory_limit (task);

  g_set_error_literal (error, DECANT_ERROR, DECANT_ERROR_LIMIT, message);
  return FALSE;
}

gboolean
decant_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (DECANT_ERROR, DECANT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
decant_blame (GError **error, const char *format, ...)
{
  g_autofree char *part = NULL;
  va_list arguments;

  /* A message may quote a line of any length. */
  if (error != NULL && *error != NULL && g_utf8_strlen ((*error)->message, -1) > MAX_MESSAGE)
    g_strlcpy (g_utf8_offset_to_pointer ((*error)->message, MAX_MESSAGE - 3), "…", sizeof "…");

  va_start (arguments, format);
  part = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  /* Translators: a part of the input, such as “Capacity of jug 2”; its fault follows. */
  g_prefix_error (error, C_ ("fault", "%s: "), part);
  return FALSE;
}
