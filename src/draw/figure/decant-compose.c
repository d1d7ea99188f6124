#include "decant-compose.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-focused.h"
#include "decant-footer.h"
#include "decant-whole.h"

#define MARGIN 12.0
#define STRIP_HEIGHT 26.0
#define NOTE_HEIGHT 16.0
#define WIDEST_PROFILE 220.0
#define NARROWEST_PROFILE 60.0

/* Only a breadth-first tree knows the size of each depth; another is a plain line. */
static DecantProfile
make_profile (const DecantSubject *subject, const DecantFocused *focused)
{
  const DecantTree *tree = decant_subject_tree (subject);
  guint32 n_depths = MAX (decant_tree_result (tree)->depth, focused->last_depth) + 1;
  DecantProfile profile = { n_depths,
                            MIN (n_depths, DECANT_PROFILE_BARS),
                            .first_shown = focused->first_depth,
                            .last_shown = focused->last_depth,
                            .focus = decant_census_depth (subject->census, decant_subject_focus (subject)),
                            .goal = subject->solution != NULL
                                            && subject->solution->n_steps == subject->solution->n_moves
                                        ? subject->solution->n_moves
                                        : n_depths };
  double tallest = 16;

  for (guint64 bar = 0; bar < profile.n_bars; bar++)
    {
      profile.heights[bar] = decant_tree_is_breadth_first (tree)
                                 ? decant_tree_depth_size (tree, bar * n_depths / profile.n_bars)
                                 : 1;
      tallest = fmax (tallest, profile.heights[bar]);
    }
  for (guint bar = 0; bar < profile.n_bars; bar++)
    profile.heights[bar] = sqrt (profile.heights[bar] / tallest);
  return profile;
}

/* Says where in the whole tree the focus is, at as much length as there is room for. */
static void
add_strip (DecantFigure *figure, const DecantSubject *subject, const DecantFocused *focused, double width)
{
  DecantProfile profile = make_profile (subject, focused);
  g_autofree char *node = g_strdup_printf (_ ("Node %u of %'u"), decant_subject_focus (subject) + 1,
                                           decant_census_count (subject->census));
  g_autofree char *depth = g_strdup_printf (_ ("Depth %'u of %'u"), profile.focus, profile.n_depths - 1);
  PangoLayout *text = decant_label_new (FALSE, "%s  ·  %s", node, depth);
  double room = width - 3 * MARGIN;

  if (room - decant_text_size (text).x < NARROWEST_PROFILE)
    pango_layout_set_text (text, depth, -1);
  room = fmin (room - decant_text_size (text).x, WIDEST_PROFILE);
  figure->profile = profile;
  decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_RULE, .box = { 0, 0, width, STRIP_HEIGHT } });
  decant_figure_add_text (figure, text, (DecantPoint){ MARGIN, STRIP_HEIGHT / 2 }, 0, 1);
  if (room >= NARROWEST_PROFILE)
    decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_PROFILE,
                                              .box = { width - MARGIN - room, 3, room, STRIP_HEIGHT - 6 },
                                              .click = DECANT_CLICK_SEEKS_DEPTH });
}

static DecantPoint
side_of (const DecantFigure *figure, DecantBox card)
{
  return figure->runs_down ? (DecantPoint){ card.x - 2, card.y + card.height / 2 }
                           : (DecantPoint){ card.x + card.width / 2, card.y - 2 };
}

/* Returns whether both ends of the search's loop are in sight. */
static gboolean
add_loop (DecantFigure *figure)
{
  DecantLoop loop = decant_tree_result (figure->tree)->loop;
  const DecantPiece *first = decant_figure_card (figure, loop.first);
  const DecantPiece *again = decant_figure_card (figure, loop.again);
  DecantPoint from;
  DecantPoint to;

  if (loop.again == 0 || first == NULL || again == NULL)
    return FALSE;
  from = side_of (figure, again->box);
  to = side_of (figure, first->box);
  decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_LOOP,
                                            decant_key (DECANT_ROLE_LOOP, 0),
                                            { from.x, from.y, to.x - from.x, to.y - from.y },
                                            again->zoom });
  return TRUE;
}

static char *
make_hint (const DecantFigure *figure, const DecantSubject *subject, gboolean shows_loop,
           guint32 moves_to_goal)
{
  const DecantTree *tree = decant_subject_tree (subject);
  DecantNode focus = decant_subject_focus (subject);
  DecantLoop loop = decant_tree_result (tree)->loop;

  if (shows_loop)
    return g_strdup_printf (_ ("Node %u repeats node %u, and so on for ever."), loop.again + 1,
                            loop.first + 1);
  for (guint i = 0; i < figure->pieces->len; i++)
    if (decant_figure_piece (figure, i)->is_crossing
        && decant_figure_piece (figure, i)->look & DECANT_LOOK_SOLUTION)
      return g_strdup (_ ("A dashed move is this solution’s, not the tree’s."));
  if (moves_to_goal > 0)
    return g_strdup_printf (ngettext ("The goal lies %'u move beyond the blue wedge.",
                                      "The goal lies %'u moves beyond the blue wedge.", moves_to_goal),
                            moves_to_goal);
  if (focus == subject->selected
      && !decant_replay_was_taken (tree, decant_census_moment (subject->census), focus))
    return g_strdup_printf (_ ("No move has been tried from node %u."), focus + 1);
  return NULL;
}

DecantFigure *
decant_compose (const DecantSubject *subject, DecantPoint size)
{
  g_autoptr (DecantFigure) figure = decant_figure_new (decant_subject_tree (subject));
  double top = subject->is_bare ? MARGIN / 2 : STRIP_HEIGHT;
  DecantBox footer = { 0, size.y - (subject->is_bare ? 0 : DECANT_FOOTER_HEIGHT), size.x,
                       DECANT_FOOTER_HEIGHT };
  DecantFocused focused = { .has_all_moves = subject->selected == DECANT_NO_NODE || subject->has_duplicates };
  gboolean shows_loop = FALSE;
  DecantFit fit;

  if (subject->is_focused || !decant_whole_add (figure, subject, (DecantBox){ 0, 0, size.x, footer.y }))
    {
      if (!decant_fit_choose (&fit, subject, (DecantBox){ 0, top, size.x, footer.y - top }, NOTE_HEIGHT))
        return NULL;
      focused = decant_focused_add (figure, &fit);
      if (!subject->is_bare)
        add_strip (figure, subject, &focused, size.x);
      if (fit.grid.metrics.max_digits > 0)
        decant_figure_add_text (figure,
                                decant_label_new (FALSE, _ ("Levels are cut to their last %u digits."),
                                                  fit.grid.metrics.max_digits),
                                (DecantPoint){ MARGIN, top + NOTE_HEIGHT / 2 + 3 }, 0, 1);
    }
  shows_loop = add_loop (figure);
  if (!subject->is_bare)
    {
      g_autofree char *hint = make_hint (figure, subject, shows_loop, focused.moves_to_goal);

      decant_footer_add (figure, subject, footer, !focused.has_all_moves, hint);
    }
  return g_steal_pointer (&figure);
}
