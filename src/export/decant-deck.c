#include "decant-deck.h"

#include <glib/gi18n.h>

#include "decant-error.h"

/* The depth whose expansion @moment sets about, or -1. A round of iterative deepening is shown whole or not
 * at all, and a recursive search may still enter the node that it is not to expand. */
static gint64
depth_begun (const DecantTree *tree, DecantMoment moment)
{
  if (decant_tree_has_rounds (tree))
    return (gint64) moment.depth_limit - 1;
  if (decant_tree_has_stack (tree)
          ? !decant_moment_is_try (moment)
          : moment.step != DECANT_STEP_TAKE || decant_moment_is_at_limit (tree, moment)
                || decant_moment_equal (moment, decant_replay_end (tree)))
    return -1;
  return decant_tree_depth (tree, moment.node);
}

static void
add_moment (GArray *slides, const DecantTree *tree, DecantSlides kind, DecantMoment moment)
{
  gboolean is_end = decant_moment_equal (moment, decant_replay_end (tree));
  DecantSlide slide = { moment, moment };

  if (kind == DECANT_SLIDES_MOVES ? decant_moment_is_try (moment) : moment.step == DECANT_STEP_TAKE)
    g_array_append_val (slides, slide);
  else if (is_end || (kind == DECANT_SLIDES_NODES && !decant_tree_has_stack (tree)))
    g_array_index (slides, DecantSlide, slides->len - 1).shown = moment;
}

GArray *
decant_deck_list (const DecantTree *tree, DecantSlides kind, guint32 depth, GError **error)
{
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (DecantSlide));
  DecantMoment moment = DECANT_FIRST_MOMENT;
  DecantSlide start = { moment, moment };
  gint64 fitting = 0;

  g_array_append_val (slides, start);
  while (decant_replay_step (tree, &moment, TRUE) && depth_begun (tree, moment) < depth)
    {
      fitting = MAX (fitting, depth_begun (tree, moment));
      add_moment (slides, tree, kind, moment);
      if (slides->len > DECANT_MOST_SLIDES)
        {
          g_set_error (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE,
                       _ ("This search needs more than %u slides. It fits to depth %u."), DECANT_MOST_SLIDES,
                       (guint) fitting);
          return NULL;
        }
    }
  return g_steal_pointer (&slides);
}
