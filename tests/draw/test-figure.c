/* The rule of the Diagram: all text can be read, and every node is drawn or counted. */
#include "decant-compose.h"

#include "decant-figure-paint.h"
#include "decant-going.h"
#include "decant-solutions.h"
#include "puzzles.h"
#include "texts.h"
#include <locale.h>

/* The Diagram at 1366×768 with both side panes open. */
static const DecantPoint pane = { 825, 590 };

typedef struct
{
  DecantSubject subject;
  DecantPath *solution;
} View;

static void
view_clear (View *view)
{
  decant_census_unref (view->subject.census);
  g_clear_pointer (&view->solution, decant_path_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

static View
view_at (DecantTree *tree, DecantMoment moment)
{
  DecantNode goal = decant_tree_result (tree)->goal;
  DecantPath *solution = goal != DECANT_NO_NODE && decant_moment_equal (moment, decant_replay_end (tree))
                             ? decant_path_new_to (tree, goal)
                             : NULL;

  return (View){ { decant_census_new (tree, moment, NULL, NULL), solution, .selected = DECANT_NO_NODE },
                 solution };
}

static View
view_of (DecantTree *tree)
{
  return view_at (tree, decant_replay_end (tree));
}

static View
view_of_solved (DecantTree *tree)
{
  View view = view_of (tree);

  g_assert (view.solution != NULL);
  return view;
}

static gboolean
is_node (const DecantPiece *piece)
{
  return piece->kind == DECANT_PIECE_CARD && !(piece->look & DECANT_LOOK_GHOST)
         && piece->node != DECANT_NO_NODE;
}

static gboolean
overlap (DecantBox a, DecantBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
assert_cards_apart (const DecantFigure *figure, DecantPoint size)
{
  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);

      if (piece->kind != DECANT_PIECE_CARD && piece->kind != DECANT_PIECE_PILL)
        continue;
      g_assert_true (piece->box.x >= 0 && piece->box.x + piece->box.width <= size.x);
      g_assert_true (piece->box.y >= 0 && piece->box.y + piece->box.height <= size.y);
      for (guint j = 0; j < figure->pieces->len; j++)
        if (j != i && decant_figure_piece (figure, j)->kind >= DECANT_PIECE_CARD)
          g_assert_false (overlap (piece->box, decant_box_grow (decant_figure_piece (figure, j)->box, -1)));
    }
}

/* By walking up from every node of a small tree, to the first that is drawn. */
static void
assert_wedges_right (const DecantFigure *figure, const DecantCensus *census)
{
  g_autofree guint32 *hidden = g_new0 (guint32, decant_census_count (census));
  g_autofree gboolean *is_shown = g_new0 (gboolean, decant_census_count (census));
  gboolean has_gap = FALSE;

  for (guint i = 0; i < figure->pieces->len; i++)
    {
      if (is_node (decant_figure_piece (figure, i)))
        is_shown[decant_figure_piece (figure, i)->node] = TRUE;
      has_gap |= decant_figure_piece (figure, i)->kind == DECANT_PIECE_PILL
                 && decant_figure_piece (figure, i)->n_hidden > 0;
    }
  for (DecantNode node = 0; node < decant_census_count (census) && !has_gap; node++)
    {
      DecantNode owner = node;

      while (!is_shown[owner])
        owner = decant_census_parent (census, owner);
      hidden[owner] += owner != node;
    }
  for (guint i = 0; i < figure->pieces->len && !has_gap; i++)
    if (decant_figure_piece (figure, i)->kind == DECANT_PIECE_WEDGE
        && decant_figure_piece (figure, i)->key != 0)
      g_assert_cmpuint (decant_figure_piece (figure, i)->n_hidden, ==,
                        hidden[decant_figure_piece (figure, i)->node]);
}

/* Returns the figure's text. */
static char *
check_figure (const DecantFigure *figure, const DecantSubject *subject, DecantPoint size)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  cairo_t *cr = begin_page (size);
  guint64 accounted = 0;

  g_assert_nonnull (figure);
  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);

      accounted += piece->n_hidden + is_node (piece);
      if (is_node (piece))
        {
          DecantState state = decant_tree_state (figure->tree, piece->node);

          g_assert_true (decant_figure_card (figure, piece->node) == piece);
          g_assert_true (decant_state_equal (&state, &piece->state));
        }
    }
  g_assert_cmpuint (accounted, ==, decant_census_count (subject->census));
  g_assert_nonnull (decant_figure_card (figure, decant_subject_focus (subject)));
  assert_cards_apart (figure, size);
  if (decant_census_count (subject->census) < 5000)
    assert_wedges_right (figure, subject->census);
  decant_figure_paint (cr, figure, &palette, NULL);
  return end_page (cr, NULL);
}

static char *
check (const DecantSubject *subject, DecantPoint size)
{
  g_autoptr (DecantFigure) figure = decant_compose (subject, size);

  return check_figure (figure, subject, size);
}

static void
take_other_solution (View *view, GRand *random)
{
  g_autoptr (DecantSolutions) solutions = decant_solutions_new (view->solution->tree, NULL);

  for (int turn = g_rand_int_range (random, 0, 6); turn > 0; turn--)
    {
      g_autoptr (DecantPath) next = decant_solutions_neighbour (solutions, view->solution, TRUE);

      decant_path_set (&view->solution, next != NULL ? next : view->solution);
    }
  view->subject.solution = view->solution;
}

static void
check_random_view (DecantTree *tree, GRand *random, DecantPoint smallest)
{
  guint32 position = g_rand_int_range (random, 0, 3 * (gint32) decant_replay_last_position (tree) + 1);
  DecantMoment moment = decant_replay_seek (tree, position);
  DecantPoint size = { g_rand_int_range (random, (gint32) smallest.x, g_rand_boolean (random) ? 900 : 1900),
                       g_rand_int_range (random, (gint32) smallest.y, g_rand_boolean (random) ? 620 : 1100) };
  g_auto (View) view = { 0 };
  DecantSubject *subject = &view.subject;

  for (int step = g_rand_int_range (random, 0, 4); step > 0; step--)
    decant_replay_step (tree, &moment, TRUE);
  view = view_at (tree, moment);
  if (view.solution != NULL && decant_tree_is_breadth_first (tree) && !decant_tree_has_repeats (tree))
    take_other_solution (&view, random);
  if (g_rand_int_range (random, 0, 5) > 0)
    subject->selected = g_rand_int_range (random, 0, (gint32) decant_census_count (subject->census));
  if (view.solution != NULL && g_rand_boolean (random))
    subject->selected =
        view.solution->nodes[g_rand_int_range (random, 0, (gint32) view.solution->n_moves + 1)];
  subject->direction =
      size.x >= pane.x && size.y >= pane.y ? g_rand_int_range (random, 0, 3) : DECANT_DIRECTION_BEST;
  subject->is_focused = g_rand_int_range (random, 0, 4) == 0;
  subject->has_duplicates = g_rand_int_range (random, 0, 5) == 0;
  subject->turns = (DecantTurns){ decant_subject_focus (subject), g_rand_int_range (random, 0, 3),
                                  g_rand_int_range (random, 0, 3) };
  g_test_message ("%gx%g, position %u, node %u, direction %u", size.x, size.y, position,
                  subject->selected + 1, subject->direction);
  g_free (check (subject, size));
}

static void
test_random_views (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (guint i = 0; i < (g_test_thorough () ? 6000 : 250); i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, i % 3 == 0 ? 300000 : 3000);
      DecantOptions options = { i % 2 == 0 ? DECANT_BFS : &decant_algorithms[i / 2 % decant_n_algorithms],
                                .max_states = 20000 };
      g_autoptr (DecantTree) tree = NULL;

      vary_options (random, &options);
      tree = decant_search (&puzzle, &options, NULL);
      log_puzzle (&puzzle, &options);
      for (guint view = 0; view < 4; view++)
        check_random_view (tree, random,
                           puzzle.n_jugs <= 6 ? (DecantPoint){ 340, 300 } : (DecantPoint){ 500, 400 });
    }
}

static void
test_sixteen_long_jugs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  g_autoptr (GString) capacities = g_string_new ("1000000000");
  DecantPuzzle puzzle;

  for (guint jug = 1; jug < DECANT_MAX_JUGS; jug++)
    g_string_append_printf (capacities, ",%u", jug % 2 == 0 ? 1000000000 : 999999937 - jug * jug * 1234567);
  puzzle = make_puzzle (capacities->str, NULL, NULL, TAP);
  FOR_EACH_ALGORITHM (algorithm)
    {
      g_autoptr (DecantTree) tree =
          decant_search (&puzzle, &(DecantOptions){ algorithm, .max_states = 30000 }, NULL);
      g_auto (View) view = view_of (tree);
      g_autofree char *text = check (&view.subject, pane);

      g_assert_true ((strstr (text, "…") != NULL && strstr (text, "\n1000000000\n") == NULL)
                     == (strstr (text, "Levels are cut") != NULL));
      for (guint i = 0; i < 10; i++)
        check_random_view (tree, random, (DecantPoint){ 825, 590 });
    }
}

static void
test_long_chain (void)
{
  g_autoptr (DecantTree) tree = solve ("2000000,1000001,999999", NULL, "1000000", NULL);
  g_auto (View) view = view_of_solved (tree);

  g_assert_cmpuint (view.solution->n_moves, ==, 1999998);
  for (guint32 depth = 0; depth < view.solution->n_moves; depth = depth * 3 + 1)
    {
      view.subject.selected = view.solution->nodes[depth];
      g_free (check (&view.subject, pane));
      view.subject.selected = decant_tree_depth_start (tree, depth + 1) - 1;
      g_free (check (&view.subject, (DecantPoint){ 400, 440 }));
    }
}

/* Small trees open whole, turned if need be; a larger one opens on its goal. */
static void
test_openings (void)
{
  static const struct
  {
    const char *capacities, *start, *goal, *moves;
    gboolean is_whole, runs_down;
    const char *text;
  } cases[] = {
    { "8,5,3", NULL, "4", NULL, TRUE, TRUE, "\n13\n" },
    { "12,8,3", "0,0,0", "1", "fill,empty,pour", TRUE, FALSE, "\n20\n" },
    { "24,13,11,5", NULL, "3x8", NULL, FALSE, TRUE, "Node 158 of 158" },
    { "200,67,59,47,37", NULL, "100,50,50,0,0", NULL, FALSE, TRUE, " more moves" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DecantTree) tree =
          solve (cases[i].capacities, cases[i].start, cases[i].goal, cases[i].moves);
      g_auto (View) view = view_of (tree);
      g_autoptr (DecantFigure) figure = decant_compose (&view.subject, pane);
      g_autofree char *text = check_figure (figure, &view.subject, pane);

      g_assert_cmpint (figure->is_whole, ==, cases[i].is_whole);
      g_assert_cmpint (figure->runs_down, ==, cases[i].runs_down);
      g_assert_true (decant_figure_card (figure, decant_tree_result (tree)->goal)->look & DECANT_LOOK_GOAL);
      assert_contains (text, cases[i].text);
    }
}

static void
test_loop_is_shown (void)
{
  DecantPuzzle puzzle = make_puzzle ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantTree) tree =
      decant_search (&puzzle, &(DecantOptions){ DECANT_DFS, .seen = DECANT_SEEN_NONE }, NULL);
  g_auto (View) view = view_of (tree);
  g_autofree char *text = check (&view.subject, pane);

  assert_contains (text, "Node 5 repeats node 3");
}

static void
test_places_hold_on_the_timeline (void)
{
  g_autoptr (DecantTree) tree = solve ("12,8,3", "0,0,0", "1", TAP);
  g_auto (View) last = view_of (tree);
  g_autoptr (DecantFigure) whole = decant_compose (&last.subject, pane);

  for (DecantMoment moment = DECANT_FIRST_MOMENT; decant_replay_step (tree, &moment, TRUE);)
    {
      g_auto (View) view = view_at (tree, moment);
      g_autoptr (DecantFigure) figure = decant_compose (&view.subject, pane);

      for (DecantNode node = 0; node < decant_census_count (view.subject.census); node++)
        g_assert_cmpmem (&decant_figure_card (figure, node)->box, sizeof (DecantBox),
                         &decant_figure_card (whole, node)->box, sizeof (DecantBox));
    }
}

/* Turning often enough leads to each child, and to the original of each skipped move. */
static void
test_every_move_can_be_reached (void)
{
  g_autoptr (DecantTree) tree = solve ("20,9,8,7,5,3", NULL, NULL, TAP);
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_auto (View) view = view_of (tree);

  for (DecantNode node = 0; node < decant_tree_count (tree); node = node * 2 + 1)
    {
      g_autofree DecantOriginals *originals = decant_originals_find (tree, node, NULL);
      g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);

      view.subject.selected = node;
      view.subject.originals = originals;
      for (guint turn = 0; turn < 20; turn++)
        {
          g_autoptr (DecantFigure) figure = NULL;

          view.subject.turns = (DecantTurns){ node, turn, turn };
          figure = decant_compose (&view.subject, pane);
          for (guint i = 0; i < figure->pieces->len; i++)
            if (decant_figure_piece (figure, i)->click == DECANT_CLICK_SELECTS)
              g_hash_table_add (reached, GUINT_TO_POINTER (decant_figure_piece (figure, i)->node));
        }
      for (guint i = 0; i < puzzle->moves.count; i++)
        {
          DecantState state = decant_branch_state (tree, node, puzzle->moves.move[i]);

          g_assert_true (g_hash_table_contains (reached, GUINT_TO_POINTER (decant_tree_find (tree, &state))));
        }
    }
}

static void
test_keys_reach_a_whole_depth (void)
{
  g_autoptr (DecantTree) tree = solve ("24,13,11,5", NULL, "3x8", NULL);
  g_auto (View) view = view_of_solved (tree);

  for (DecantNode node = decant_tree_depth_start (tree, 4); node < decant_tree_depth_start (tree, 5); node++)
    {
      g_autoptr (DecantFigure) figure = NULL;

      view.subject.selected = view.subject.trail = node;
      figure = decant_compose (&view.subject, pane);
      g_assert_cmpuint (decant_go (&view.subject, figure, DECANT_GO_AFTER), ==,
                        MIN (node + 1, decant_tree_depth_start (tree, 5) - 1));
      g_assert_cmpuint (decant_go (&view.subject, figure, DECANT_GO_BEFORE), ==,
                        MAX (node - 1, decant_tree_depth_start (tree, 4)));
      view.subject.selected = decant_go (&view.subject, figure, DECANT_GO_UP);
      g_assert_cmpuint (view.subject.selected, ==, decant_tree_parent (tree, node));
      g_assert_cmpuint (decant_go (&view.subject, figure, DECANT_GO_DOWN), ==,
                        view.subject.selected == view.solution->nodes[3] ? view.solution->nodes[4] : node);
    }
}

static void
test_glide (void)
{
  g_autoptr (DecantTree) tree = solve ("200,67,59,47,37", NULL, "100,50,50,0,0", NULL);
  g_auto (View) view = view_of_solved (tree);
  DecantNode node = view.solution->nodes[12];
  g_autoptr (DecantFigure) from = decant_compose (&view.subject, pane);
  g_autoptr (DecantFigure) to = NULL;
  g_autoptr (DecantFigure) half = NULL;
  g_autoptr (DecantFigure) end = NULL;

  view.subject.selected = node;
  to = decant_compose (&view.subject, pane);
  half = decant_figure_blend (from, to, 0.5);
  end = decant_figure_blend (from, to, 1);
  g_assert_cmpfloat (decant_figure_card (from, node)->box.y, !=, decant_figure_card (to, node)->box.y);
  g_assert_cmpfloat (2 * decant_figure_card (half, node)->box.y, ==,
                     decant_figure_card (from, node)->box.y + decant_figure_card (to, node)->box.y);
  g_assert_cmpfloat (decant_figure_card (half, decant_tree_result (tree)->goal)->fade, >, 0);
  g_free (check_figure (end, &view.subject, pane));
}

int
main (int argc, char **argv)
{
  (void) setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/random-views", test_random_views);
  g_test_add_func ("/figure/sixteen-long-jugs", test_sixteen_long_jugs);
  g_test_add_func ("/figure/long-chain", test_long_chain);
  g_test_add_func ("/figure/openings", test_openings);
  g_test_add_func ("/figure/loop", test_loop_is_shown);
  g_test_add_func ("/figure/timeline", test_places_hold_on_the_timeline);
  g_test_add_func ("/figure/every-move", test_every_move_can_be_reached);
  g_test_add_func ("/figure/keys", test_keys_reach_a_whole_depth);
  g_test_add_func ("/figure/glide", test_glide);
  return g_test_run ();
}
