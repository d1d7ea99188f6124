/* The OPEN and CLOSED table against searches that keep those lists as a textbook does. */
#include "decant-costs.h"
#include "decant-ledger-words.h"
#include "puzzles.h"
#include "reference.h"

#define MAX_NODES 90

typedef struct
{
  DecantState state;
  DecantNode parent;
  guint32 depth;
  guint64 cost;
} Node;

typedef struct
{
  const DecantTree *tree; /* for the puzzle, the options, and where a limit cut the search */
  const DecantPuzzle *puzzle;
  Node nodes[MAX_NODES];
  guint32 count;
  DecantNodeList open;
  DecantNodeList closed;
  GArray *rows;
} Book;

static gboolean
is (const Book *book, const char *id)
{
  return g_str_equal (decant_tree_options (book->tree)->algorithm->id, id);
}

static void
insert (DecantNodeList *list, guint at, DecantNode node)
{
  memmove (list->nodes + at + 1, list->nodes + at, (list->count++ - at) * sizeof node);
  list->nodes[at] = node;
}

static DecantNode
pop (DecantNodeList *list)
{
  DecantNode first = list->nodes[0];

  memmove (list->nodes, list->nodes + 1, --list->count * sizeof first);
  return first;
}

static gboolean
is_goal (const Book *book, DecantNode node)
{
  return decant_goal_is_met (&book->puzzle->goal, &book->nodes[node].state);
}

/* Returns FALSE if the move changes nothing. */
static gboolean
try_move (const Book *book, DecantNode parent, guint move, Node *child)
{
  guint32 amount = 0;

  *child = book->nodes[parent];
  amount = decant_puzzle_apply (book->puzzle, book->puzzle->moves.move[move], &child->state);
  child->parent = parent;
  child->depth++;
  if (decant_tree_weighs_costs (book->tree))
    child->cost += reference_cost (book->puzzle, book->puzzle->moves.move[move], amount);
  else
    child->cost += is (book, "ucs") ? amount : (guint32) is (book, "astar");
  return amount > 0;
}

static DecantNode
find_seen (const Book *book, const Node *child)
{
  DecantSeen seen = decant_tree_options (book->tree)->seen;

  for (DecantNode node = 0; seen == DECANT_SEEN_ALL && node < book->count; node++)
    if (decant_state_equal (&book->nodes[node].state, &child->state))
      return node;
  for (DecantNode node = child->parent; seen == DECANT_SEEN_PATH && node != DECANT_NO_NODE;
       node = book->nodes[node].parent)
    if (decant_state_equal (&book->nodes[node].state, &child->state))
      return node;
  return DECANT_NO_NODE;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const Book *book = data;
  const Node *x = &book->nodes[*(const DecantNode *) a];
  const Node *y = &book->nodes[*(const DecantNode *) b];
  guint hx = is (book, "ucs") ? 0 : decant_goal_estimate (&book->puzzle->goal, &x->state);
  guint hy = is (book, "ucs") ? 0 : decant_goal_estimate (&book->puzzle->goal, &y->state);
  guint64 least = decant_tree_weighs_costs (book->tree) ? decant_puzzle_least_cost (book->puzzle) : 1;

  if (x->cost + hx * least != y->cost + hy * least)
    return x->cost + hx * least < y->cost + hy * least ? -1 : 1;
  return hx != hy ? (int) (hx - hy) : (int) (x - y);
}

/* These return FALSE when the search ends. */
static gboolean
expand (Book *book, DecantNode parent, DecantNodeList *children, gboolean tests_early)
{
  for (guint move = 0; move < book->puzzle->moves.count; move++)
    {
      Node child;
      DecantNode seen = DECANT_NO_NODE;

      if (!try_move (book, parent, move, &child))
        continue;
      seen = find_seen (book, &child);
      if (seen != DECANT_NO_NODE && child.cost < book->nodes[seen].cost)
        book->nodes[seen] = child;
      if (seen != DECANT_NO_NODE)
        continue;
      if (book->count == decant_tree_count (book->tree))
        return FALSE;
      book->nodes[book->count] = child;
      insert (&book->open, is (book, "stack") ? children->count : book->open.count, book->count);
      insert (children, children->count, book->count++);
      if (tests_early && is_goal (book, book->count - 1))
        return FALSE;
    }
  return TRUE;
}

static void
search_with_lists (Book *book)
{
  const DecantOptions *options = decant_tree_options (book->tree);
  gboolean tests_early = is (book, "bfs") && options->goal_test == DECANT_TEST_ON_GENERATE;

  insert (&book->open, 0, 0);
  for (gboolean going = !tests_early || !is_goal (book, 0); going && book->open.count > 0;)
    {
      DecantLedgerRow row = { .moment.node = pop (&book->open) };

      insert (&book->closed, book->closed.count, row.moment.node);
      going = !is_goal (book, row.moment.node)
              && (book->nodes[row.moment.node].depth + 1 == options->n_depths
                  || expand (book, row.moment.node, &row.children, tests_early));
      if (!is (book, "bfs") && !is (book, "stack"))
        g_qsort_with_data (book->open.nodes, (int) book->open.count, sizeof (DecantNode), compare_ranks,
                           book);
      row.open = book->open;
      row.closed = book->closed;
      g_array_append_val (book->rows, row);
    }
}

static gboolean
descend (Book *book, DecantNode node, guint32 limit) /* NOLINT(misc-no-recursion) */
{
  guint index = book->rows->len;
  DecantLedgerRow row = { .moment.node = node, .closed = book->closed };

  insert (&book->open, 0, node);
  row.open = book->open;
  g_array_append_val (book->rows, row);
  if (is_goal (book, node))
    return FALSE;
  for (guint move = 0; move < book->puzzle->moves.count && book->nodes[node].depth < limit; move++)
    {
      DecantNodeList *children = &g_array_index (book->rows, DecantLedgerRow, index).children;
      Node child;
      DecantNode next = DECANT_NO_NODE;

      if (!try_move (book, node, move, &child))
        continue;
      next = find_seen (book, &child);
      if (next == DECANT_NO_NODE && book->count == decant_tree_count (book->tree))
        return FALSE;
      if (next == DECANT_NO_NODE)
        book->nodes[next = book->count++] = child;
      else if (book->nodes[next].parent != node)
        continue;
      insert (children, children->count, next);
      if (!descend (book, next, limit))
        return FALSE;
    }
  insert (&book->closed, book->closed.count, pop (&book->open));
  return TRUE;
}

static void
deepen (Book *book)
{
  for (guint32 limit = 0, before = 0; descend (book, 0, limit) && book->count > before
                                      && limit + 1 != decant_tree_options (book->tree)->n_depths;
       limit++)
    {
      before = book->count;
      book->closed.count = 0;
    }
}

static void
assert_list (const DecantNodeList *list, const DecantNodeList *expected, guint room)
{
  g_assert_cmpuint (list->count, ==, expected->count);
  g_assert_cmpmem (list->nodes, list->n_listed * sizeof (DecantNode), expected->nodes,
                   MIN (expected->count, room) * sizeof (DecantNode));
}

static void
check_tree (DecantTree *tree, guint room, guint64 max_rows)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (DecantLedgerRow));
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  Book book = { tree, puzzle, { { puzzle->start, DECANT_NO_NODE } }, 1, .rows = rows };
  g_auto (DecantLedger) ledger = { 0 };
  DecantCut cut = decant_tree_result (tree)->cut;
  gboolean is_cut = cut != DECANT_CUT_NONE && cut != DECANT_CUT_DEPTH;

  if (decant_tree_has_rounds (tree))
    deepen (&book);
  else if (decant_tree_has_stack (tree))
    descend (&book, 0, decant_tree_depth_limit (tree));
  else
    search_with_lists (&book);

  g_assert_true (decant_ledger_init (&ledger, tree, decant_replay_end (tree), max_rows, room, NULL));
  while (decant_ledger_next (&ledger))
    {
      DecantLedgerRow *expected = NULL;

      g_assert_cmpuint (ledger.row.number, <=, rows->len);
      expected = &g_array_index (rows, DecantLedgerRow, ledger.row.number - 1);
      g_assert_cmpuint (ledger.row.moment.node, ==, expected->moment.node);
      /* Rounds that are cut end as the last node is entered, before the walk gets to more children. */
      if (is_cut && decant_tree_has_rounds (tree))
        expected->children.count = MIN (expected->children.count, ledger.row.children.count);
      assert_list (&ledger.row.children, &expected->children, room);
      assert_list (&ledger.row.open, &expected->open, room);
      assert_list (&ledger.row.closed, &expected->closed, room);
    }
  if (!is_cut)
    g_assert_cmpuint (ledger.row.number, ==, MIN (rows->len, max_rows));
}

static void
test_textbook (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);

  for (guint i = 0; i < 600; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 600);

      FOR_EACH_ALGORITHM (algorithm)
        {
          DecantOptions options = { algorithm, i % 2, MAX_NODES, .seen = i % 3,
                                    .n_depths = i % 5 < 2 ? g_rand_int_range (random, 1, 6) : 0 };
          g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);

          log_puzzle (&puzzle, &options);
          check_tree (tree, 3, 5);
          check_tree (tree, DECANT_MAX_LISTED, G_MAXUINT64);
        }
    }
}

static void
assert_last_row (DecantTree *tree, DecantMoment until, guint room, const char *expected)
{
  g_auto (DecantLedger) ledger = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (decant_ledger_init (&ledger, tree, until, G_MAXUINT64, room, NULL));
  while (decant_ledger_next (&ledger))
    for (DecantLedgerColumn column = 0; column < DECANT_N_LEDGER_COLUMNS; column++)
      {
        g_autofree char *cell = decant_ledger_cell (tree, &ledger.row, column, G_MAXUINT);

        g_string_append (column == 0 ? g_string_truncate (text, 0) : g_string_append_c (text, '|'), cell);
      }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_four_and_three (void)
{
  DecantPuzzle puzzle = make_puzzle ("4,3", NULL, "2,_", "fill,empty,pour");
  g_autoptr (DecantTree) breadth = search_with (&puzzle, &decant_algorithms[0]);
  g_autoptr (DecantTree) rounds = search_with (&puzzle, DECANT_IDDFS);

  assert_last_row (breadth, DECANT_FIRST_MOMENT, 9, "");
  assert_last_row (breadth, (DecantMoment){ 0, 1 }, 9, "1|(0,0)|(4,0)|(4,0)|(0,0)");
  assert_last_row (breadth, (DecantMoment){ 1, 5 }, 9, "2|(4,0)|(4,3) (1,3)|(0,3) (4,3) (1,3)|(0,0) (4,0)");
  assert_last_row (breadth, (DecantMoment){ 1, 5 }, 2,
                   "2|(4,0)|(4,3) (1,3)|(0,3) (4,3) and 1 more|(0,0) (4,0)");
  assert_last_row (rounds, (DecantMoment){ 0, 1, 2 }, 9, "5|(0,0) limit 2|(4,0)|(0,0)|–");
  assert_last_row (rounds, (DecantMoment){ 2, DECANT_STEP_TAKE, 2 }, 9,
                   "9|(0,3)|–|(0,3) (0,0)|(4,3) (1,3) (4,0)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ledger/textbook", test_textbook);
  g_test_add_func ("/ledger/four-and-three", test_four_and_three);
  return g_test_run ();
}
