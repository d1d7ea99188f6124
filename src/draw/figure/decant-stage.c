#include "decant-stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-compose.h"
#include "decant-figure-paint.h"
#include "decant-narration.h"
#include "decant-whole.h"
#include "decant-words.h"

#define SMALLEST_WIDTH 960.0
#define SMALLEST_HEIGHT 540.0
#define COLUMN_WIDTH 316.0
#define NARROW_COLUMN_WIDTH 250.0
#define MARGIN 16.0
#define SPACING 8.0
#define SENTENCE_HEIGHT 118.0
#define LEAST_LINEUP_HEIGHT 90.0

double
decant_stage_scale (DecantPoint size)
{
  return fmin (size.x / SMALLEST_WIDTH, size.y / SMALLEST_HEIGHT);
}

static DecantMoment
moment_of (const DecantStage *stage)
{
  return decant_census_moment (stage->subject.census);
}

static gboolean
is_at_end (const DecantStage *stage)
{
  return decant_moment_equal (moment_of (stage), decant_replay_end (decant_subject_tree (&stage->subject)));
}

static char *
narrate_children (guint32 found_before, guint32 found)
{
  if (found == found_before)
    return g_strdup (_ ("It gives no new node."));
  if (found == found_before + 1)
    return g_strdup_printf (_ ("It gives node %u."), found);
  return g_strdup_printf (found == found_before + 2 ? _ ("It gives nodes %u and %u.")
                                                    : _ ("It gives nodes %u to %u."),
                          found_before + 1, found);
}

char *
decant_stage_narrate (const DecantStage *stage)
{
  const DecantTree *tree = decant_subject_tree (&stage->subject);
  DecantNode goal = decant_tree_result (tree)->goal;
  gboolean runs_on = !decant_moment_equal (stage->told, moment_of (stage));
  g_autofree char *verdict = decant_words_verdict (tree);
  GString *text = g_string_new (NULL);

  decant_words_append (text, decant_narrate_moment (tree, stage->told));
  if (runs_on && stage->told.step == DECANT_STEP_TAKE)
    decant_words_append (text, narrate_children (decant_replay_found (tree, stage->told),
                                                 decant_census_count (stage->subject.census)));
  if (runs_on && is_at_end (stage) && goal != DECANT_NO_NODE)
    decant_words_append (text, g_strdup_printf (_ ("Node %u meets the goal."), goal + 1));
  if (is_at_end (stage) && decant_result_is_computed (decant_tree_result (tree)))
    decant_words_append (
        text, g_strdup (_ ("The tree ends there; the rest of the solution comes from arithmetic.")));
  if (is_at_end (stage))
    decant_words_append (text, g_strdup_printf (C_ ("verdict", "%s."), verdict));
  if (stage->last_words != NULL)
    decant_words_append (text, g_strdup (stage->last_words));
  return g_string_free (text, FALSE);
}

static char *
describe_puzzle (const DecantTree *tree)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autofree char *jugs = decant_words_capacities (puzzle);
  g_autofree char *goal = decant_words_goal (puzzle, &puzzle->goal);

  /* Translators: an algorithm such as “Breadth-first”, the capacities, and a sentence on the goal. */
  return g_strdup_printf (_ ("%s search on jugs of %s. %s"), _ (decant_tree_options (tree)->algorithm->name),
                          jugs, goal);
}

/* Text that is too long for @area gets smaller, and then loses its end. Returns the height taken. */
static double
add_paragraph (DecantFigure *figure, const char *text, double size, gboolean is_bold, DecantLook look,
               DecantBox area)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n\r", ' ');
  PangoLayout *layout = NULL;
  DecantPiece *piece = NULL;

  do
    {
      g_clear_object (&layout);
      layout = decant_text_new (line, size--, is_bold);
      pango_layout_set_single_paragraph_mode (layout, TRUE);
      pango_layout_set_auto_dir (layout, FALSE);
      decant_text_wrap (layout, area.width);
    }
  while (decant_text_size (layout).y > area.height && size >= DECANT_LABEL_SIZE);
  decant_text_confine (layout, (DecantPoint){ area.width, area.height });
  piece = decant_figure_add_text (figure, layout,
                                  (DecantPoint){ area.x, area.y + decant_text_size (layout).y / 2 }, 0, 1);
  piece->look = look;
  return piece->box.height;
}

/* Jugs too many for @room are left out, as the cards show their levels too. Returns the height taken. */
static double
add_jugs (DecantFigure *figure, DecantState state, DecantBox room)
{
  DecantJugs jugs = decant_figure_jugs (figure->tree, state);
  double height = decant_jugs_height (&jugs, room.width);

  if (height > room.height)
    return 0;
  room.height = height;
  decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_JUGS, .box = room, .state = state });
  return height + SPACING;
}

static void
add_column (DecantFigure *figure, const DecantStage *stage, DecantState state, DecantPoint size)
{
  g_autofree char *puzzle = describe_puzzle (figure->tree);
  g_autofree char *sentence = decant_stage_narrate (stage);
  double width = size.x - 2 * MARGIN;
  double y = MARGIN - 4;

  decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_RULE, .box = { 0, 0, size.x, size.y } });
  if (stage->title != NULL)
    y += add_paragraph (figure, stage->title, 18, TRUE, DECANT_LOOK_SELECTED,
                        (DecantBox){ MARGIN, y, width, 44 })
         + 2;
  y += add_paragraph (figure, puzzle, 13, FALSE, 0, (DecantBox){ MARGIN, y, width, 54 }) + SPACING;
  add_paragraph (figure, sentence, 20, FALSE, DECANT_LOOK_SELECTED,
                 (DecantBox){ MARGIN, y + 4, width, SENTENCE_HEIGHT });
  y += SENTENCE_HEIGHT + 4;
  y += add_jugs (figure, state, (DecantBox){ MARGIN, y, width, size.y - y - LEAST_LINEUP_HEIGHT });
  decant_lineup_add (figure, &stage->lineup, stage->subject.selected,
                     (DecantBox){ MARGIN - DECANT_LINEUP_RING, y + 4, width + 2 * DECANT_LINEUP_RING,
                                  size.y - y - SPACING });
}

static gboolean
fits_whole (const DecantSubject *subject, double width, double height)
{
  g_autoptr (DecantFigure) trial = decant_figure_new (decant_subject_tree (subject));

  return decant_whole_add (trial, subject, (DecantBox){ 0, 0, width, height });
}

/* Selects the node in hand, and returns the levels that the jugs show. */
static DecantState
take_in_hand (DecantStage *stage)
{
  const DecantTree *tree = decant_subject_tree (&stage->subject);
  DecantEvent event = decant_replay_event (tree, stage->told);
  gboolean is_try = decant_moment_is_try (stage->told);

  stage->subject.selected = is_try && event.kind != DECANT_EVENT_DUPLICATE ? event.reached : stage->told.node;
  if (!is_at_end (stage))
    stage->subject.solution = NULL;
  else
    stage->subject.selected = DECANT_NO_NODE;
  if (stage->subject.solution != NULL)
    return decant_path_state (stage->subject.solution, stage->subject.solution->n_steps);
  return is_try ? event.state : decant_tree_state (tree, stage->told.node);
}

DecantFigure *
decant_stage_compose (const DecantStage *given, DecantPoint size)
{
  double scale = decant_stage_scale (size);
  DecantStage stage = *given;
  DecantState state = take_in_hand (&stage);
  DecantFigure *figure = NULL;
  double column = COLUMN_WIDTH;

  size = (DecantPoint){ size.x / scale, size.y / scale };
  stage.subject.is_bare = TRUE;
  if (!fits_whole (&stage.subject, size.x - column, size.y)
      && fits_whole (&stage.subject, size.x - NARROW_COLUMN_WIDTH, size.y))
    column = NARROW_COLUMN_WIDTH;
  figure = decant_compose (&stage.subject, (DecantPoint){ size.x - column, size.y });
  if (figure == NULL)
    figure = decant_figure_new (decant_subject_tree (&stage.subject));
  for (guint i = 0; i < figure->pieces->len; i++)
    decant_figure_piece (figure, i)->box.x += column;
  add_column (figure, &stage, state, (DecantPoint){ column, size.y });
  return figure;
}
