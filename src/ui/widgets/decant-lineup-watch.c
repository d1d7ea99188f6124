#include "decant-lineup-watch.h"

#include <glib/gi18n.h>

#include "decant-narration.h"
#include "decant-words.h"

#define SPOKEN_NODES 12

static gpointer
run (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;
  DecantLineup lineup = decant_lineup_at (request->tree, *(DecantMoment *) request->value);

  return g_memdup2 (&lineup, sizeof lineup);
}

static void
adopt (DecantLineupWatch *watch, DecantLineup lineup)
{
  watch->lineup = lineup;
  watch->is_known = TRUE;
  watch->on_found (watch->owner);
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  DecantLineupWatch *watch = owner;
  g_autofree DecantLineup *lineup = result;

  adopt (watch, *lineup);
  decant_lineup_watch_set (watch, watch->tree, watch->wanted);
}

/* Work under way is left to finish, or a timeline that plays fast would never see a lineup. */
void
decant_lineup_watch_set (DecantLineupWatch *watch, DecantTree *tree, DecantMoment moment)
{
  static const DecantWorkKind kind = { run, on_done, decant_request_free, g_free };

  if (tree != watch->tree)
    {
      decant_lineup_watch_clear (watch);
      watch->tree = tree != NULL ? decant_tree_ref (tree) : NULL;
    }
  watch->wanted = moment;
  if (tree == NULL || watch->work != NULL
      || (watch->is_known && decant_moment_equal (watch->lineup.moment, moment)))
    return;
  if (!decant_tree_has_priorities (tree) || decant_replay_found (tree, moment) <= DECANT_QUICK_CENSUS)
    adopt (watch, decant_lineup_at (tree, moment));
  else
    decant_work_start (&watch->work, &kind, DECANT_REQUEST (tree, moment), watch);
}

void
decant_lineup_watch_clear (DecantLineupWatch *watch)
{
  decant_work_abandon (&watch->work);
  g_clear_pointer (&watch->tree, decant_tree_unref);
  watch->is_known = FALSE;
}

char *
decant_lineup_watch_describe (const DecantLineupWatch *watch)
{
  const DecantLineup *lineup = &watch->lineup;
  g_autofree char *heading = decant_narrate_frontier (watch->tree, lineup->moment, lineup->size);
  GString *text = g_string_new (heading);

  for (guint i = 0; i < MIN (lineup->size, SPOKEN_NODES); i++)
    {
      DecantState state = decant_tree_state (watch->tree, lineup->nodes[i]);
      g_autofree char *cost = decant_narrate_cost (watch->tree, lineup->moment, lineup->nodes[i]);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Node %u %s"), lineup->nodes[i] + 1,
                              DECANT_STATE (decant_tree_puzzle (watch->tree), &state));
      if (cost != NULL)
        g_string_append_printf (text, " %s", cost);
    }
  return g_string_free (text, FALSE);
}
