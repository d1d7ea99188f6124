#include "decant-amounts-words.h"

#include <glib/gi18n.h>

#include "decant-words.h"

#define LISTED 12

char *
decant_narrate_reach (guint32 n_states, DecantCut cut)
{
  /* Translators: the first part is a cause, such as “Stopped at the memory limit”. */
  return cut != DECANT_CUT_NONE
             ? g_strdup_printf (_ ("%s. States reached by then: %'u."), decant_words_cut (cut), n_states)
             : g_strdup_printf (_ ("Reachable states: %'u."), n_states);
}

static GString *
list_hardest (const DecantPuzzle *puzzle, const DecantAmounts *amounts)
{
  GString *list = g_string_new (NULL);

  for (guint32 i = decant_amounts_lower_bound (amounts, amounts->hardest.amount), listed = 0;
       listed < MIN (amounts->n_hardest, LISTED); i++)
    if (amounts->amounts[i].moves == amounts->hardest.moves)
      {
        decant_words_append_item (list, g_strdup (DECANT_AMOUNT (puzzle, amounts->amounts[i].amount)));
        listed++;
      }
  if (amounts->n_hardest > LISTED)
    decant_words_append_item (list, g_strdup_printf (_ ("and %'u more"), amounts->n_hardest - LISTED));
  return list;
}

static GString *
list_missing (const DecantPuzzle *puzzle, const DecantAmounts *amounts)
{
  GString *list = g_string_new (NULL);
  guint32 n_left = amounts->highest + 1 - amounts->count;

  for (guint32 i = 0, listed = 0; i <= amounts->count && listed < LISTED && n_left > 0; i++)
    {
      guint32 first = 0;
      guint32 last = 0;

      if (!decant_amounts_gap_before (amounts, i, &first, &last))
        continue;
      decant_words_append_item (list, first == last ? g_strdup (DECANT_AMOUNT (puzzle, first))
                                                    : g_strdup_printf ("%s–%s", DECANT_AMOUNT (puzzle, first),
                                                                       DECANT_AMOUNT (puzzle, last)));
      n_left -= last + 1 - first;
      listed++;
    }
  if (n_left > 0)
    decant_words_append_item (list, g_strdup_printf (_ ("and %'u more"), n_left));
  return list;
}

char *
decant_narrate_amounts (const DecantPuzzle *puzzle, const DecantAmounts *amounts)
{
  g_autoptr (GString) hardest = list_hardest (puzzle, amounts);
  g_autoptr (GString) missing = list_missing (puzzle, amounts);
  guint32 moves = amounts->hardest.moves;
  GString *text = g_string_new (NULL);
  gboolean is_partial = amounts->cut != DECANT_CUT_NONE;

  /* Translators: the first part is a cause, such as “Stopped at the memory limit”. */
  if (is_partial)
    g_string_printf (text, _ ("%s, so this is a partial result: there may be more amounts, and harder ones."),
                     decant_words_cut (amounts->cut));
  decant_words_append (text, g_strdup_printf (is_partial
                                                  ? ngettext ("%'u amount was found.",
                                                              "%'u amounts were found.", amounts->count)
                                                  : ngettext ("%'u amount can be measured.",
                                                              "%'u amounts can be measured.", amounts->count),
                                              amounts->count));
  if (amounts->count > 0)
    decant_words_append (
        text, g_strdup_printf (ngettext ("Hardest, at %'u move: %s.", "Hardest, at %'u moves: %s.", moves),
                               moves, hardest->str));
  if (missing->len == 0)
    decant_words_append (text, g_strdup_printf (_ ("No amount from 0 to %s is missing."),
                                                DECANT_AMOUNT (puzzle, amounts->highest)));
  else
    decant_words_append (
        text,
        g_strdup_printf (is_partial ? _ ("Not found so far: %s.") : _ ("Unreachable: %s."), missing->str));
  return g_string_free (text, FALSE);
}

const char *
decant_narrate_nearest (const DecantNearest *nearest)
{
  if (nearest->cut != DECANT_CUT_NONE)
    return _ ("The nearest goals are not known, as not every state was searched.");
  return nearest->count > 0 ? _ ("Nearest goals that can be reached") : NULL;
}
