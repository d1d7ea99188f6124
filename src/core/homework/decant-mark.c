#include "decant-mark.h"

#include <glib/gi18n.h>

#include "decant-print.h"

const char *
decant_mark_id (DecantMark mark)
{
  static const char *const ids[] = { "right",   "longer",    "unfinished", "wrong",
                                     "unknown", "reordered", "unreadable" };

  return ids[mark];
}

const char *
decant_mark_name (DecantMark mark)
{
  const char *names[] = { C_ ("mark", "Right"),     C_ ("mark", "Longer"),  C_ ("mark", "Unfinished"),
                          C_ ("mark", "Wrong"),     C_ ("mark", "Unknown"), C_ ("mark", "Reordered"),
                          C_ ("mark", "Unreadable") };

  return names[mark];
}

DecantCheck *
decant_check_new (DecantMark mark, guint place, char *message)
{
  return g_memdup2 (&(DecantCheck){ mark, place, message }, sizeof (DecantCheck));
}

void
decant_check_free (DecantCheck *check)
{
  g_free (check->message);
  g_clear_pointer (&check->read, g_array_unref);
  g_free (check);
}

DecantCheck *
decant_check_wrong_at (const DecantAttempt *attempt, guint index, char *reason)
{
  g_autofree char *owned = reason;

  /* Translators: the last part is a whole sentence, with the reason. */
  return decant_check_new (DECANT_MARK_WRONG, index + 1,
                           g_strdup_printf (_ ("State %u %s is wrong. %s"), index + 1,
                                            DECANT_STATE (attempt->puzzle, &attempt->states[index]), owned));
}
