#include "decant-error.h"

#include <glib/gi18n.h>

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
