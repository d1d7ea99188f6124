#include "decant-census.h"

#include "decant-tree-private.h"

/* In a breadth-first tree, a node's descendants at each depth are a run of nodes, whose ends follow from
 * those above. In a deep tree, leaps take that from the narrowest of each so many depths to the next. */
#define DEPTHS_A_LEAP 512
#define SHALLOW (4 * DEPTHS_A_LEAP)

/* Where a boundary between two nodes leads, and the sum of where it is at each depth on the way. */
typedef struct
{
  DecantNode boundary;
  guint32 sum; /* modulo 2³², which the difference of two survives */
} Leap;

typedef struct
{
  guint32 depth;
  DecantNode first_node;
  gsize first_leap;
} Landing;

typedef struct
{
  DecantNode first_child;
  DecantNode next_sibling;
} Family;

struct _DecantCensus
{
  DecantTree *tree;
  DecantMoment moment;
  guint32 count;

  DecantCensus *lender; /* holds the next three, unless this one does */
  DecantBuffer landings;
  DecantBuffer leaps;
  guint32 n_landings;

  DecantBuffer below;    /* for each node, where the shape gives no quicker way */
  DecantBuffer families; /* while nodes may yet change their parents */
};

/* The nodes before @boundary have their children before the boundary returned. */
static inline DecantNode
descend (const DecantTree *tree, DecantNode boundary)
{
  return decant_shape_first_child (&tree->shape, boundary);
}

static guint32
narrowest_depth (const DecantTree *tree, guint32 first)
{
  guint32 best = first;

  for (guint32 depth = first; depth < first + DEPTHS_A_LEAP; depth++)
    if (decant_tree_depth_size (tree, depth) < decant_tree_depth_size (tree, best))
      best = depth;
  return best;
}

static gboolean
plan_leaps (DecantCensus *census, DecantJob *job)
{
  const DecantTree *tree = census->tree;
  Landing *landings = NULL;
  gsize n_leaps = 0;

  census->n_landings = tree->result.depth / DEPTHS_A_LEAP;
  if (!decant_buffer_reserve (&census->landings, census->n_landings * sizeof *landings, tree->options.budget))
    return FALSE;
  landings = census->landings.data;
  for (guint32 i = 0; i < census->n_landings; i++)
    {
      guint32 depth = narrowest_depth (tree, i * DEPTHS_A_LEAP);

      landings[i] = (Landing){ depth, decant_tree_depth_start (tree, depth), n_leaps };
      n_leaps += decant_tree_depth_size (tree, depth) + 1;
    }
  if (!decant_buffer_reserve (&census->leaps, n_leaps * sizeof (Leap), tree->options.budget))
    return FALSE;

  for (const Landing *from = landings; from + 1 < landings + census->n_landings; from++)
    for (gsize i = from->first_leap; i < from[1].first_leap; i++)
      {
        Leap leap = { from->first_node + i - from->first_leap };

        for (guint32 depth = from->depth; depth < from[1].depth; depth++)
          leap.sum += leap.boundary = descend (tree, leap.boundary);
        ((Leap *) census->leaps.data)[i] = leap;
        if (!decant_job_continues (job, i, n_leaps))
          return FALSE;
      }
  return TRUE;
}

static guint32
count_by_runs (const DecantCensus *census, DecantNode node)
{
  const DecantCensus *holder = census->lender != NULL ? census->lender : census;
  const Landing *landings = holder->landings.data;
  guint32 depth = decant_tree_depth (census->tree, node);
  DecantNode first = node;
  DecantNode end = node + 1;
  guint32 count = 0;

  while (first < MIN (end, census->count))
    {
      guint32 index = depth / DEPTHS_A_LEAP;

      /* A leap may not pass nodes that are yet to be found. */
      if (index + 2 < holder->n_landings && landings[index].depth == depth
          && landings[index + 2].first_node <= census->count)
        {
          const Leap *leaps = (const Leap *) holder->leaps.data + landings[index].first_leap;
          Leap from_first = leaps[first - landings[index].first_node];
          Leap from_end = leaps[end - landings[index].first_node];

          count += from_end.sum - from_first.sum;
          first = from_first.boundary;
          end = from_end.boundary;
          depth = landings[index + 1].depth;
          continue;
        }
      first = descend (census->tree, first);
      end = descend (census->tree, MIN (end, census->count));
      count += MIN (end, census->count) - MIN (first, census->count);
      depth++;
    }
  return count;
}

static gboolean
link_families (DecantCensus *census)
{
  Family *families = NULL;

  if (!decant_buffer_reserve (&census->families, census->count * sizeof *families,
                              decant_tree_budget (census->tree)))
    return FALSE;
  families = census->families.data;
  for (DecantNode node = census->count - 1; node > 0; node--)
    {
      Family *parent = &families[decant_census_parent (census, node)];

      families[node].next_sibling = parent->first_child;
      parent->first_child = node;
    }
  return TRUE;
}

/* A node is taken after its parent, and one that is not yet taken has no children. */
static gboolean
count_each (DecantCensus *census, DecantJob *job)
{
  const DecantTree *tree = census->tree;
  guint32 n_taken = census->count - decant_replay_frontier (tree, census->moment, NULL, 0);
  guint32 *below = NULL;

  if (!decant_buffer_reserve (&census->below, census->count * sizeof *below, decant_tree_budget (tree)))
    return FALSE;
  below = census->below.data;
  for (DecantNode node = 1; node < census->count; node++)
    below[decant_census_parent (census, node)] += decant_tree_turn (tree, node) >= n_taken;
  for (guint32 turn = n_taken; turn-- > 1;)
    {
      DecantNode node = decant_tree_node_at_turn (tree, turn);

      below[decant_tree_parent (tree, node)] += below[node] + 1;
      if (!decant_job_continues (job, n_taken - turn, n_taken))
        return FALSE;
    }
  return TRUE;
}

DecantCensus *
decant_census_new (DecantTree *tree, DecantMoment moment, DecantCensus *earlier, DecantJob *job)
{
  g_autoptr (DecantCensus) census = g_atomic_rc_box_new0 (DecantCensus);
  gboolean is_taken = TRUE;

  census->tree = decant_tree_ref (tree);
  census->moment = moment;
  census->count = decant_replay_found (tree, moment);
  g_return_val_if_fail (earlier == NULL || earlier->tree == tree, NULL);

  if (decant_tree_has_shape (tree) && earlier != NULL)
    census->lender = decant_census_ref (earlier->lender != NULL ? earlier->lender : earlier);
  else if (decant_tree_has_shape (tree))
    is_taken = tree->result.depth < SHALLOW || plan_leaps (census, job);
  else if (!decant_tree_is_in_preorder (tree))
    is_taken =
        count_each (census, job)
        && (tree->n_improvements == 0 || decant_moment_equal (moment, tree->end) || link_families (census));
  return is_taken ? g_steal_pointer (&census) : NULL;
}

gboolean
decant_census_is_quick (const DecantTree *tree, const DecantCensus *earlier)
{
  if (decant_tree_has_shape (tree))
    return earlier != NULL || tree->result.depth < SHALLOW;
  return decant_tree_is_in_preorder (tree) || decant_tree_count (tree) <= DECANT_QUICK_CENSUS;
}

DecantCensus *
decant_census_ref (DecantCensus *census)
{
  return g_atomic_rc_box_acquire (census);
}

static void
clear_census (gpointer data)
{
  DecantCensus *census = data;

  decant_tree_unref (census->tree);
  g_clear_pointer (&census->lender, decant_census_unref);
  decant_buffer_clear (&census->landings);
  decant_buffer_clear (&census->leaps);
  decant_buffer_clear (&census->below);
  decant_buffer_clear (&census->families);
}

void
decant_census_unref (DecantCensus *census)
{
  g_atomic_rc_box_release_full (census, clear_census);
}

DecantTree *
decant_census_tree (const DecantCensus *census)
{
  return census->tree;
}

DecantMoment
decant_census_moment (const DecantCensus *census)
{
  return census->moment;
}

guint32
decant_census_count (const DecantCensus *census)
{
  return census->count;
}

DecantNode
decant_census_parent (const DecantCensus *census, DecantNode node)
{
  return decant_replay_parent (census->tree, census->moment, node);
}

guint32
decant_census_depth (const DecantCensus *census, DecantNode node)
{
  return node == 0 ? 0 : decant_tree_depth (census->tree, decant_census_parent (census, node)) + 1;
}

guint
decant_census_children (const DecantCensus *census, DecantNode node, DecantNode *children)
{
  const Family *families = census->families.data;
  guint count = families == NULL ? decant_tree_children (census->tree, node, children) : 0;

  g_return_val_if_fail (node < census->count, 0);

  for (DecantNode child = families != NULL ? families[node].first_child : 0; child != 0;
       child = families[child].next_sibling)
    children[count++] = child;
  while (count > 0 && children[count - 1] >= census->count)
    count--;
  return count;
}

guint32
decant_census_below (const DecantCensus *census, DecantNode node)
{
  g_return_val_if_fail (node < census->count, 0);

  if (census->below.data != NULL)
    return ((const guint32 *) census->below.data)[node];
  if (decant_tree_is_in_preorder (census->tree))
    return MIN (decant_tree_subtree_end (census->tree, node), census->count) - node - 1;
  return count_by_runs (census, node);
}
