/* Seeded random puzzles: every search, on every code path, against the plain reference. */
#include "decant-proof.h"
#include "decant-recent.h"
#include "decant-tree-private.h"
#include "decant-tuning.h"
#include "puzzles.h"
#include "reference.h"

static void
assert_same_node (DecantTree *tree, const Reference *reference, DecantNode node)
{
  const ReferenceNode *expected = reference_node (reference, node);
  DecantState state = decant_tree_state (tree, node);
  DecantNode children[DECANT_MAX_MOVES];

  g_assert_true (decant_state_equal (&state, &expected->state));
  g_assert_cmpuint (decant_tree_parent (tree, node), ==, expected->parent);
  g_assert_cmpuint (decant_tree_depth (tree, node), ==, expected->depth);
  for (guint i = decant_tree_children (tree, node, children); i > 0; i--)
    g_assert_cmpuint (reference_node (reference, children[i - 1])->parent, ==, node);
}

static void
assert_same_tree (DecantTree *tree, const Reference *reference)
{
  const DecantResult *result = decant_tree_result (tree);
  DecantNode children[DECANT_MAX_MOVES];
  guint32 n_edges = 0;
  guint32 depth = 0;

  g_assert_cmpuint (decant_tree_count (tree), ==, reference->nodes->len);
  g_assert_cmpuint (result->goal, ==, reference->goal);
  if (reference->is_cut)
    g_assert_cmpint (result->cut, ==, reference->overflows ? DECANT_CUT_LEVEL : DECANT_CUT_STATES);
  else
    g_assert_cmpint (result->cut, ==,
                     reference->met_depth_limit && reference->goal == DECANT_NO_NODE ? DECANT_CUT_DEPTH
                                                                                     : DECANT_CUT_NONE);
  for (DecantNode node = 0; node < reference->nodes->len; node++)
    {
      assert_same_node (tree, reference, node);
      n_edges += decant_tree_children (tree, node, children);
      depth = MAX (depth, reference_node (reference, node)->depth);
    }
  g_assert_cmpuint (n_edges + 1, ==, reference->nodes->len);
  g_assert_cmpuint (result->depth, ==, depth);
  g_assert_cmpuint (result->largest_frontier, ==, reference->largest_frontier);
  if (!reference->is_cut)
    g_assert_cmpuint (result->expanded, ==, reference->expanded);
  if (!reference->is_cut && decant_tree_has_rounds (tree))
    {
      guint64 n_entered = 0;

      for (guint i = 0; i < reference->events->len; i++)
        n_entered += g_array_index (reference->events, ReferenceEvent, i).kind == DECANT_EVENT_TAKE;
      g_assert_cmpuint (result->generated, ==, n_entered);
    }
}

static DecantOptions
random_options (GRand *random, const DecantAlgorithm *algorithm, gint32 max_states)
{
  DecantOptions options = { algorithm, g_rand_int_range (random, 0, 2), max_states };

  if (g_rand_int_range (random, 0, 4) == 0)
    options.max_states = g_rand_int_range (random, 1, max_states / 20);
  vary_options (random, &options);
  return options;
}

static void
compare_every_path (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  g_autoptr (Reference) reference = reference_search (puzzle, options);

  log_puzzle (puzzle, options);
  for (const DecantKernel *const *kernel = decant_usable_kernels (); *kernel != NULL; kernel++)
    for (guint path = 0; path < 2 * (DECANT_VISITED_FACES + 1); path++)
      {
        g_autoptr (DecantTree) tree = NULL;

        decant_tuning =
            (DecantTuning){ *kernel, path / 2, path % 2 == 0 ? DECANT_THREADS_NEVER : DECANT_THREADS_ALWAYS };
        tree = decant_search (puzzle, options, NULL);
        assert_same_tree (tree, reference);
      }
  for (DecantVisitedKind kind = 0; kind <= DECANT_VISITED_FACES; kind++)
    {
      g_autoptr (DecantTree) tree = NULL;

      decant_tuning = (DecantTuning){ .visited = kind };
      tree = decant_search (puzzle, options, NULL);
      assert_same_tree (tree, reference);
    }
  decant_tuning = (DecantTuning){ 0 };
}

static void
test_breadth_first (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 900; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, i % 20 == 0 ? 1000000 : 3000);
      DecantOptions options = random_options (random, DECANT_BFS, i % 20 == 0 ? 30000 : 2000);

      compare_every_path (&puzzle, &options);
    }
}

/* Keys of several words, the most moves, the largest jugs, a chain, and a table that becomes a bitmap. */
static void
test_unusual_shapes (void)
{
  static const struct
  {
    const char *capacities, *goal, *moves;
  } shapes[] = {
    { "1000003,400009,310019,230003,170003,110017", NULL, "pour" },
    { "1000000000,999999937,999999929,999999893,999999883,999999797,999999761,999999757,999999751,999999739,"
      "999999733,999999677,999999667,999999613,999999607,999999599",
      "total:5999999499", TAP },
    { "3,2,2,1,1,1,1,1,1,1,1,1,1,1,1,2", NULL, "fill,empty,pour" },
    { "1000000000,999999937", NULL, TAP },
    { "1000000000,1000000000,999999937,7", NULL, "empty,fill,pour" },
    { "20000,10001,9999", "10000", "pour" },
    { "4000,1801,1303,907", NULL, "pour" },
    { "70000,40001,3", "_,_,_", TAP },
    { "70000,40001,3", "2x20000", TAP },
    { "5000,4099,4097,3", NULL, TAP },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      DecantPuzzle puzzle = make_puzzle (shapes[i].capacities, NULL, shapes[i].goal, shapes[i].moves);

      compare_every_path (&puzzle, &(DecantOptions){ .max_states = 40000, .max_memory = 64 << 20 });
    }
}

/* Large enough for the second thread to do much of the work. */
static void
test_large (void)
{
  DecantPuzzle dense = make_puzzle ("130,43,37,31,23", NULL, "1,42,36,28,23", NULL);
  DecantPuzzle with_tap = make_puzzle ("43,37,31,23", NULL, NULL, "empty,fill,pour");

  compare_every_path (&dense, &(DecantOptions){ .goal_test = DECANT_TEST_ON_EXPAND });
  compare_every_path (&with_tap, &(DecantOptions){ .max_states = 150000 });
}

/* The key of zeros is a state like any other, though fresh memory is full of it. */
static void
test_recent_keys (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", "4,4,0", NULL, NULL);
  g_auto (DecantBuffer) recent = { 0 };
  DecantBatch batch = { 3, (guint32[]){ 1, 2, 3 }, (guint32[]){ 0, 0, 0 }, (guint64[]){ 0, 0, 7 } };

  decant_recent_begin (&recent, decant_tree_keys (tree), NULL);
  decant_recent_sift (&recent, &batch, 1);
  g_assert_cmpmem (batch.origin, batch.count * sizeof (guint32), ((guint32[]){ 1, 3 }), 2 * sizeof (guint32));
}

static void
test_algorithm (gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 400; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 2000);
      DecantOptions options = random_options (random, data, 1000);
      g_autoptr (Reference) reference = reference_search (&puzzle, &options);
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);
      g_autoptr (DecantTree) breadth =
          decant_search (&puzzle, &(DecantOptions){ .max_states = 100000 }, NULL);
      const DecantResult *result = decant_tree_result (tree);

      log_puzzle (&puzzle, &options);
      assert_same_tree (tree, reference);
      if (i % 4 == 0)
        compare_every_path (&puzzle, &options);
      if (result->outcome != DECANT_SOLVED || decant_tree_result (breadth)->outcome == DECANT_LIMIT
          || (options.n_depths != 0 && options.algorithm->ranking != 0))
        continue;
      if (decant_tree_weighs_costs (tree))
        g_assert_cmpuint (result->cost, <=, decant_tree_result (breadth)->cost);
      else if (options.algorithm == DECANT_UCS)
        g_assert_cmpuint (result->moved, <=, decant_tree_result (breadth)->moved);
      else if (options.algorithm->promises & DECANT_PROMISE_FEWEST_MOVES)
        g_assert_cmpuint (result->moves, ==, decant_tree_result (breadth)->moves);
    }
}

static void
test_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  guint n_overflows = 0;

  for (guint i = 0; i < 2100; i++)
    {
      DecantPuzzle puzzle = random_puzzle_with_rules (random, 1000);
      DecantOptions options = { &decant_algorithms[i % decant_n_algorithms], .max_states = 400 };
      g_autoptr (Reference) reference = NULL;
      g_autoptr (DecantTree) tree = NULL;

      /* Near the limit on levels. */
      for (guint jug = 0; jug < puzzle.n_jugs && i % 3 == 0; jug++)
        if (!decant_puzzle_has_brim (&puzzle, jug))
          puzzle.start.level[jug] = DECANT_MAX_CAPACITY - i % 40;
      log_puzzle (&puzzle, &options);
      if (options.algorithm == DECANT_BFS)
        compare_every_path (&puzzle, &options);
      reference = reference_search (&puzzle, &options);
      tree = decant_search (&puzzle, &options, NULL);
      assert_same_tree (tree, reference);
      n_overflows += decant_tree_result (tree)->cut == DECANT_CUT_LEVEL;
    }
  g_assert_cmpuint (n_overflows, >, 30);
}

static void
assert_same_moment (DecantTree *tree, DecantMoment moment, const ReferenceEvent *expected)
{
  DecantEvent event = decant_replay_event (tree, moment);
  DecantNode next = 0;

  g_assert_true (decant_moment_equal (moment, expected->moment));
  g_assert_cmpint (event.kind, ==, expected->kind);
  if (moment.step > DECANT_STEP_TAKE && moment.step < DECANT_STEP_LEAVE)
    g_assert_cmpuint (event.reached, ==, expected->reached);
  g_assert_cmpuint (decant_replay_found (tree, moment), ==, expected->found);
  g_assert_cmpuint (decant_replay_frontier (tree, moment, &next, 1), ==, expected->frontier);
  g_assert_cmpuint (next, ==, expected->next);
}

/* Every move tried so far, and no other, must count as tried. */
static void
assert_same_tries (DecantTree *tree, const ReferenceEvent *events, guint count, guint now)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < count; i++)
    {
      DecantMoment at = events[i].moment;
      gpointer key = GUINT_TO_POINTER (at.node * 512 + at.step);

      if (at.step <= DECANT_STEP_TAKE || at.step == DECANT_STEP_LEAVE || at.node >= events[now].found)
        continue;
      if (i <= now)
        g_hash_table_add (tried, key);
      g_assert_cmpint (decant_replay_was_taken (tree, events[now].moment, at.node)
                           && decant_replay_was_tried (tree, events[now].moment, at.node, at.step),
                       ==, g_hash_table_contains (tried, key));
    }
}

static void
assert_same_takes (DecantTree *tree, const ReferenceEvent *events, guint count)
{
  for (guint i = 1; i + 1 < count; i++)
    {
      DecantMoment forward = events[i].moment;
      DecantMoment backward = events[i].moment;
      guint later = i + 1;
      guint earlier = i - 1;

      while (later + 1 < count && events[later].kind != DECANT_EVENT_TAKE)
        later++;
      while (earlier > 0 && events[earlier].kind != DECANT_EVENT_TAKE)
        earlier--;
      g_assert_true (decant_replay_step_node (tree, &forward, TRUE)
                     && decant_moment_equal (forward, events[later].moment));
      g_assert_true (decant_replay_step_node (tree, &backward, FALSE)
                     && decant_moment_equal (backward, events[earlier].moment));
    }
  for (guint32 position = 0; position <= decant_replay_last_position (tree); position++)
    g_assert_cmpuint (decant_replay_position (tree, decant_replay_seek (tree, position)), ==, position);
}

static void
test_replay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < 1400; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 300);
      DecantOptions options = random_options (random, &decant_algorithms[i % decant_n_algorithms], 120);
      g_autoptr (Reference) reference = reference_search (&puzzle, &options);
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);
      const ReferenceEvent *events = (const ReferenceEvent *) reference->events->data;
      DecantMoment moment = DECANT_FIRST_MOMENT;
      guint count = 0;

      log_puzzle (&puzzle, &options);
      do
        {
          g_assert_cmpuint (count, <, reference->events->len);
          assert_same_moment (tree, moment, &events[count++]);
        }
      while (decant_replay_step (tree, &moment, TRUE));
      if (!reference->is_cut)
        g_assert_cmpuint (count, ==, reference->events->len);

      for (guint back = count - 1; back > 0; back--)
        g_assert_true (decant_replay_step (tree, &moment, FALSE)
                       && decant_moment_equal (moment, events[back - 1].moment));
      g_assert_false (decant_replay_step (tree, &moment, FALSE));
      assert_same_takes (tree, events, count);
      for (guint sample = 0; sample < 5; sample++)
        assert_same_tries (tree, events, count, g_rand_int_range (random, 0, (gint32) count));
    }
}

/* A loop is claimed only where a longer search is still in it. */
static void
test_loops (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_loops = 0;

  for (guint i = 0; i < 400; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 300);
      DecantOptions options = { i % 2 == 0 ? DECANT_DFS : DECANT_STACK, .max_states = 300,
                                .seen = DECANT_SEEN_NONE };
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);
      DecantLoop loop = decant_tree_result (tree)->loop;
      g_autoptr (Reference) longer = NULL;
      DecantNode node = 0;

      if (loop.again == 0)
        continue;
      n_loops++;
      options.max_states = 3000;
      longer = reference_search (&puzzle, &options);
      g_assert_true (longer->is_cut);
      g_assert_true (decant_state_equal (&reference_node (longer, loop.first)->state,
                                         &reference_node (longer, loop.again)->state));
      for (node = longer->nodes->len - 1; node > loop.again;)
        node = reference_node (longer, node)->parent;
      g_assert_cmpuint (node, ==, loop.again);
    }
  g_assert_cmpuint (n_loops, >, 50);
}

static void
test_proofs_are_sound (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < 6000; i++)
    {
      DecantPuzzle puzzle = (i % 2 == 0 ? random_puzzle : random_puzzle_with_rules) (random, 400);
      const DecantProof *proof = decant_prove_unsolvable (&puzzle);
      g_autoptr (Reference) reference =
          proof != NULL ? reference_search (&puzzle, &(DecantOptions){ .max_states = 1500 }) : NULL;

      g_assert_true (reference == NULL || reference->goal == DECANT_NO_NODE);
      g_hash_table_add (seen, (gpointer) proof);
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 1 + 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference/bfs", test_breadth_first);
  g_test_add_func ("/reference/unusual-shapes", test_unusual_shapes);
  g_test_add_func ("/reference/rules", test_rules);
  g_test_add_func ("/reference/large", test_large);
  g_test_add_func ("/reference/recent-keys", test_recent_keys);
  for (const DecantAlgorithm *algorithm = DECANT_DFS; algorithm < decant_algorithms + decant_n_algorithms;
       algorithm++)
    {
      g_autofree char *path = g_strconcat ("/reference/", algorithm->id, NULL);

      g_test_add_data_func (path, algorithm, test_algorithm);
    }
  g_test_add_func ("/reference/replay", test_replay);
  g_test_add_func ("/reference/loops", test_loops);
  g_test_add_func ("/reference/proofs-are-sound", test_proofs_are_sound);
  return g_test_run ();
}
