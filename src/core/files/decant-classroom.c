#include "decant-classroom.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

static gboolean
check_rows (const DecantList *list, guint first, guint n_jugs, GError **error)
{
  guint levels = first + n_jugs;

  /* "2,5 1" would pass for two capacities and a level, but the levels are not written that way. */
  if (n_jugs == 2 && levels < decant_list_count (list)
      && decant_list_joint (list, first + 1) == DECANT_JOINT_BARE_COMMA
      && decant_list_joint (list, levels) != DECANT_JOINT_BREAK
      && decant_list_joint (list, levels + 1) == DECANT_JOINT_BREAK)
    return decant_list_check_row (list, first, n_jugs + 1, error);
  return decant_list_check_row (list, first, n_jugs, error)
         && decant_list_check_row (list, levels, n_jugs, error)
         && decant_list_check_row (list, levels + n_jugs, 1, error);
}

gboolean
decant_classroom_read (const DecantList *list, guint *first, DecantSpec *spec, GError **error)
{
  GStrv numbers = decant_list_items (list) + *first;
  guint n_left = decant_list_count (list) - *first;
  guint64 n_jugs = 0;
  guint length = 0;

  if (!decant_parse_number (numbers[0], 1, DECANT_MAX_JUGS, &n_jugs, error))
    return decant_blame (error, _ ("Number of jugs"));
  if (!check_rows (list, *first + 1, n_jugs, error))
    return FALSE;
  length = 2 * n_jugs + 2;
  if (n_left < length)
    return decant_refuse (error,
                          _ ("expected %u numbers (the number of jugs, their capacities, their levels and "
                             "the amount wanted), but found %u"),
                          length, n_left);

  spec->value[DECANT_KEY_CAPACITIES] = decant_list_join (list, *first + 1, n_jugs, ",");
  spec->value[DECANT_KEY_START] = decant_list_join (list, *first + 1 + n_jugs, n_jugs, ",");
  spec->value[DECANT_KEY_GOAL] = g_strdup (numbers[length - 1]);
  *first += length;
  return TRUE;
}
