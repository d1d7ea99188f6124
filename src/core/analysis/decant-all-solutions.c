/* Yen's method, in Lawler's form. A branch stands for the solutions that follow a listed one and then turn
 * off it. No two branches share a solution, so the next to list is the best of the best branch. */
#include "decant-all-solutions.h"

#include <glib/gi18n.h>

#include "decant-algorithms.h"
#include "decant-amounts.h"
#include "decant-approaches.h"
#include "decant-words.h"

#define FIRST_STATES 4096

/* Where the states never run out, the search for more solutions gives up at about this many. */
#define MOST_ENDLESS_STATES 1000000

/* With its place in the queue. */
#define BRANCH_BYTES 96

typedef struct
{
  const DecantNode *before;
  guint32 n_before;
  DecantNode turn;
  guint32 fewest; /* no solution of it has fewer moves */
  guint32 slack;  /* how many more to allow when it is next searched */
} Branch;

typedef struct
{
  DecantNode node;
  guint32 parent; /* in the list of visits */
  guint32 moves;
} Visit;

typedef struct
{
  DecantAllSolutions *all;
  DecantTree *explored;
  DecantApproaches approaches;
  GSequence *branches;
  guint64 n_paid;
  DecantBuffer stamps; /* a node is barred while it has the current stamp */
  guint64 stamp;
  DecantBuffer visits;
} Lister;

static DecantNode
node_of (const Branch *branch, guint32 moves)
{
  return moves < branch->n_before ? branch->before[moves] : branch->turn;
}

static int
compare_branches (gconstpointer a, gconstpointer b, gpointer lister)
{
  const Branch *first = a;
  const Branch *second = b;
  guint32 moves = first->before == second->before ? MIN (first->n_before, second->n_before) : 1;
  const DecantNode *end = NULL;

  if (first->fewest != second->fewest)
    return first->fewest < second->fewest ? -1 : 1;
  while (node_of (first, moves) == node_of (second, moves))
    moves++;
  end = decant_arcs_from (&((Lister *) lister)->approaches.arcs, node_of (first, moves - 1));
  while (*end != node_of (first, moves) && *end != node_of (second, moves))
    end++;
  return *end == node_of (first, moves) ? -1 : 1;
}

static gboolean
add_branch (Lister *lister, Branch branch)
{
  if ((guint64) g_sequence_get_length (lister->branches) == lister->n_paid)
    {
      if (!decant_budget_take (decant_tree_budget (lister->explored), BRANCH_BYTES))
        return FALSE;
      lister->n_paid++;
    }
  g_sequence_insert_sorted (lister->branches, g_memdup2 (&branch, sizeof branch), compare_branches, lister);
  return TRUE;
}

static void
bar (Lister *lister, DecantNode node)
{
  ((guint64 *) lister->stamps.data)[node] = lister->stamp;
}

/* DECANT_OUT_OF_REACH for a barred node. */
static guint32
distance_of (const Lister *lister, DecantNode node)
{
  return ((guint64 *) lister->stamps.data)[node] == lister->stamp
             ? DECANT_OUT_OF_REACH
             : decant_approaches_distance (&lister->approaches, node);
}

static void
bar_beginning (Lister *lister, const Branch *branch)
{
  lister->stamp++;
  for (guint32 moves = 0; moves <= branch->n_before; moves++)
    bar (lister, node_of (branch, moves));
}

/* Most branches can go straight to the goal. These two return the visit that meets it, or NULL. */
static const Visit *
go_straight (Lister *lister)
{
  Visit *visit = lister->visits.data;

  for (guint32 left = decant_approaches_distance (&lister->approaches, visit->node); left > 0;
       left--, visit++)
    {
      const DecantNode *end = decant_arcs_from (&lister->approaches.arcs, visit->node);
      const DecantNode *last = decant_arcs_from (&lister->approaches.arcs, visit->node + 1);

      while (end < last && distance_of (lister, *end) != left - 1)
        end++;
      if (end == last)
        return NULL;
      visit[1] = (Visit){ *end, visit - (Visit *) lister->visits.data, visit->moves + 1 };
    }
  return visit;
}

/* Sets @beyond to the fewest moves of what was left out as too long. */
static const Visit *
go_round (Lister *lister, guint64 most_moves, guint32 *beyond)
{
  Visit *visits = lister->visits.data;

  for (guint32 head = 0, count = 1; head < count; head++)
    DECANT_FOR_EACH_ARC (end, &lister->approaches.arcs, visits[head].node)
      {
        guint32 left = distance_of (lister, *end);
        guint32 moves = visits[head].moves + 1;

        if (left == DECANT_OUT_OF_REACH)
          continue;
        bar (lister, *end);
        if (moves + left > most_moves)
          *beyond = MIN (*beyond, moves + left);
        else
          visits[count++] = (Visit){ *end, head, moves };
        if (left == 0 && moves <= most_moves)
          return &visits[count - 1];
      }
  return NULL;
}

static gboolean
list_solution (Lister *lister, const Branch *branch, const Visit *last)
{
  DecantPath *path = decant_path_new (lister->explored, last->moves);

  if (path == NULL)
    return FALSE;
  g_ptr_array_add (lister->all->paths, path);
  path->end = decant_tree_state (lister->explored, last->node);
  for (guint32 moves = path->n_moves + 1; moves-- > 0; last = (Visit *) lister->visits.data + last->parent)
    path->nodes[moves] = moves < branch->n_before ? branch->before[moves] : last->node;
  decant_path_measure (path);

  bar_beginning (lister, branch);
  for (guint32 moves = branch->n_before + 1; moves <= path->n_moves; moves++)
    {
      bar (lister, path->nodes[moves]);
      DECANT_FOR_EACH_ARC (end, &lister->approaches.arcs, path->nodes[moves - 1])
        if (distance_of (lister, *end) != DECANT_OUT_OF_REACH
            && !add_branch (lister, (Branch){ path->nodes, moves, *end, moves + distance_of (lister, *end) }))
          return FALSE;
    }
  return TRUE;
}

/* Lists the branch's best solution, or puts the branch back where it now belongs, or drops it. */
static gboolean
settle (Lister *lister, Branch branch, guint32 limit)
{
  guint32 beyond = DECANT_OUT_OF_REACH;
  const Visit *last = NULL;

  bar_beginning (lister, &branch);
  *(Visit *) lister->visits.data = (Visit){ branch.turn, 0, branch.n_before };
  last = go_straight (lister);
  if (last == NULL)
    last = go_round (lister, (guint64) branch.fewest + branch.slack, &beyond);
  if (last != NULL && last->moves == branch.fewest)
    {
      lister->all->has_more = lister->all->paths->len == limit;
      return lister->all->has_more || list_solution (lister, &branch, last);
    }
  branch.fewest = last != NULL ? last->moves : beyond;
  branch.slack = last != NULL ? 0 : 2 * branch.slack + 2;
  return branch.fewest == DECANT_OUT_OF_REACH || add_branch (lister, branch);
}

static gboolean
list_within (Lister *lister, const DecantPuzzle *puzzle, guint32 limit, DecantJob *job)
{
  DecantBudget *budget = decant_tree_budget (lister->explored);
  gsize count = decant_tree_count (lister->explored);

  if (!decant_approaches_init (&lister->approaches, lister->explored, puzzle, job)
      || !decant_buffer_reserve (&lister->stamps, count * sizeof lister->stamp, budget)
      || !decant_buffer_reserve (&lister->visits, count * sizeof (Visit), budget)
      || !add_branch (lister, (Branch){ .fewest = decant_approaches_distance (&lister->approaches, 0) }))
    return FALSE;
  while (!g_sequence_is_empty (lister->branches) && !lister->all->has_more)
    {
      GSequenceIter *best = g_sequence_get_begin_iter (lister->branches);
      Branch branch = *(Branch *) g_sequence_get (best);

      g_sequence_remove (best);
      if (branch.fewest > lister->approaches.horizon || branch.fewest == DECANT_OUT_OF_REACH)
        return TRUE;
      if (!decant_job_report (job, lister->all->paths->len, limit) || !settle (lister, branch, limit))
        return FALSE;
    }
  return TRUE;
}

/* Returns whether more states might give more solutions. */
static gboolean
list_among (DecantAllSolutions *all, DecantTree *tree, guint32 n_states, guint32 limit, DecantJob *job)
{
  g_autoptr (DecantTree) explored = decant_explore (tree, n_states, job);
  g_autoptr (GSequence) branches = g_sequence_new (g_free);
  g_autoptr (GPtrArray) earlier = all->paths;
  Lister lister = { all, explored, .branches = branches };
  gboolean is_listed = FALSE;

  all->paths = g_ptr_array_new_with_free_func ((GDestroyNotify) decant_path_unref);
  is_listed = list_within (&lister, decant_tree_puzzle (tree), limit, job);
  all->cut = all->has_more || lister.approaches.horizon == G_MAXUINT32 ? DECANT_CUT_NONE
                                                                       : decant_tree_result (explored)->cut;
  if (!is_listed)
    all->cut = decant_job_is_cancelled (job) ? DECANT_CUT_STOPPED : DECANT_CUT_MEMORY;
  if (earlier->len > all->paths->len)
    {
      g_ptr_array_unref (all->paths);
      all->paths = g_steal_pointer (&earlier);
    }

  decant_approaches_clear (&lister.approaches);
  decant_buffer_clear (&lister.stamps);
  decant_buffer_clear (&lister.visits);
  decant_budget_give_back (decant_tree_budget (explored), lister.n_paid * BRANCH_BYTES);
  return all->cut == DECANT_CUT_STATES && decant_tree_count (explored) == n_states;
}

/* Short solutions need few of the states, so those are searched in growing numbers. */
DecantAllSolutions *
decant_all_solutions_new (DecantTree *tree, guint32 limit, DecantJob *job)
{
  DecantAllSolutions *all = g_new0 (DecantAllSolutions, 1);
  guint64 n_states =
      FIRST_STATES
      + (decant_options_are_plain (decant_tree_options (tree)) ? 2ULL * decant_tree_count (tree) : 0);
  guint64 most = decant_puzzle_is_endless (decant_tree_puzzle (tree))
                     ? MAX (4 * n_states, MOST_ENDLESS_STATES)
                     : DECANT_MAX_STATES;

  all->paths = g_ptr_array_new ();
  if (decant_result_is_computed (decant_tree_result (tree)))
    {
      all->cut = DECANT_CUT_STATES;
      return all;
    }
  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE
      || !decant_goal_exists (&decant_tree_puzzle (tree)->goal))
    return all;
  while (list_among (all, tree, MIN (n_states, DECANT_MAX_STATES), limit, job) && n_states < most)
    n_states *= 4;
  return all;
}

void
decant_all_solutions_free (DecantAllSolutions *all)
{
  g_ptr_array_unref (all->paths);
  g_free (all);
}

char *
decant_narrate_all_solutions (const DecantAllSolutions *all)
{
  guint count = all->paths->len;

  /* Translators: the first part is a cause, such as “Stopped at the memory limit”. */
  if (all->cut != DECANT_CUT_NONE)
    return g_strdup_printf (_ ("%s, so the list is cut at %'u: there may be more solutions."),
                            decant_words_cut (all->cut), count);
  if (all->has_more)
    return g_strdup_printf (_ ("The list is cut at %'u solutions; there are more."), count);
  return g_strdup_printf (
      ngettext ("%'u solution repeats no state.", "%'u solutions repeat no state.", count), count);
}
