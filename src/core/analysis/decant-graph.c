#include "decant-graph.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-table.h"
#include "decant-tree-private.h"

/* So many moves of a path are looked through for a state that the tree repeats. */
#define LONGEST_SCAN 1000

typedef struct
{
  guint32 depth;
  DecantNode node;
} Place;

/* Arcs are not stored, as making a move again is quick. */
struct _DecantGraph
{
  DecantTree *tree;
  DecantKeys keys; /* past @count, part of a depth that was cut */
  DecantTable table;
  DecantBuffer places;
  guint32 count;
  DecantCut cut;
  gboolean is_whole;
};

static Place *
place_of (const DecantGraph *graph, DecantVertex vertex)
{
  return (Place *) graph->places.data + vertex;
}

static DecantVertex
find_key (const DecantGraph *graph, const DecantPacked *key)
{
  return decant_table_find (&graph->table, &graph->keys, key->word);
}

static gboolean
add_state (DecantGraph *graph, const DecantPacked *key, guint32 depth, DecantJob *job)
{
  DecantBudget *budget = decant_tree_budget (graph->tree);
  guint32 count = graph->keys.count + 1;

  if (!decant_keys_reserve (&graph->keys, count, budget)
      || !decant_buffer_reserve (&graph->places, count * sizeof (Place), budget)
      || !decant_table_reserve (&graph->table, &graph->keys, count, budget, job))
    return FALSE;
  decant_table_intern (&graph->table, &graph->keys,
                       decant_table_hash (key->word, graph->keys.packing.n_words), key->word);
  *place_of (graph, count - 1) = (Place){ depth, DECANT_NO_NODE };
  return TRUE;
}

/* Returns FALSE if @move is not a move in @state. */
static gboolean
pack_successor (const DecantGraph *graph, DecantState state, DecantMove move, DecantPacked *key)
{
  if (decant_puzzle_apply (decant_tree_puzzle (graph->tree), move, &state) == 0)
    return FALSE;
  decant_keys_pack (&graph->keys, &state, key);
  return TRUE;
}

/* Returns FALSE at the first state that is not to be added. */
static gboolean
expand (DecantGraph *graph, DecantVertex vertex, guint32 max_depth, guint32 max_states, DecantJob *job)
{
  const DecantMoves *moves = &decant_tree_puzzle (graph->tree)->moves;
  DecantState state = decant_keys_state (&graph->keys, vertex);
  guint32 depth = place_of (graph, vertex)->depth;
  DecantPacked key;

  for (guint i = 0; i < moves->count; i++)
    {
      if (!pack_successor (graph, state, moves->move[i], &key) || find_key (graph, &key) != DECANT_NO_VERTEX)
        continue;
      if (depth == max_depth)
        return FALSE;
      if (graph->keys.count == max_states)
        graph->cut = DECANT_CUT_STATES;
      else if (!add_state (graph, &key, depth + 1, job))
        graph->cut = DECANT_CUT_MEMORY;
      if (graph->cut != DECANT_CUT_NONE)
        return FALSE;
    }
  return TRUE;
}

static void
explore (DecantGraph *graph, guint32 max_depth, guint32 max_states, DecantJob *job)
{
  for (DecantVertex vertex = 0; vertex < graph->keys.count; vertex++)
    {
      /* A depth is complete once its first state is taken. */
      if (vertex == graph->count)
        graph->count = graph->keys.count;
      if (!decant_job_continues (job, vertex, 0) || !expand (graph, vertex, max_depth, max_states, job))
        return;
    }
  graph->is_whole = TRUE;
}

/* One pass over the tree, which may be far too large to index. */
static void
match_nodes (DecantGraph *graph, DecantJob *job)
{
  const DecantTree *tree = graph->tree;
  guint32 n_nodes = decant_tree_is_breadth_first (tree)
                        ? decant_tree_depth_start (tree, decant_graph_greatest_depth (graph) + 1)
                        : decant_tree_count (tree);
  guint32 n_matched = 0;

  for (DecantNode node = 0;
       node < n_nodes && n_matched < graph->count && decant_job_continues (job, node, n_nodes); node++)
    {
      DecantVertex vertex = decant_graph_vertex (graph, node);

      if (vertex != DECANT_NO_VERTEX && place_of (graph, vertex)->node == DECANT_NO_NODE)
        {
          place_of (graph, vertex)->node = node;
          n_matched++;
        }
    }
}

DecantGraph *
decant_graph_new (DecantTree *tree, guint32 depth, guint32 max_states, DecantJob *job, GError **error)
{
  g_autoptr (DecantGraph) graph = g_atomic_rc_box_new0 (DecantGraph);
  gboolean has_memory = FALSE;
  DecantPacked start;

  graph->tree = decant_tree_ref (tree);
  decant_keys_init (&graph->keys, decant_tree_puzzle (tree));
  decant_keys_pack (&graph->keys, &decant_tree_puzzle (tree)->start, &start);
  if (add_state (graph, &start, 0, job))
    {
      explore (graph, depth, max_states != 0 ? max_states : DECANT_MAX_STATES, job);

      /* A table that failed to grow is built again, in the memory that it has. */
      has_memory = decant_table_reserve (&graph->table, &graph->keys, graph->keys.count,
                                         decant_tree_budget (tree), job);
    }
  if (has_memory && !decant_job_is_cancelled (job))
    match_nodes (graph, job);
  if (g_cancellable_set_error_if_cancelled (decant_job_cancellable (job), error))
    return NULL;
  if (has_memory)
    return g_steal_pointer (&graph);
  decant_refuse_for_memory (error, _ ("Finding the state graph"));
  return NULL;
}

DecantGraph *
decant_graph_ref (DecantGraph *graph)
{
  return g_atomic_rc_box_acquire (graph);
}

static void
clear_graph (gpointer data)
{
  DecantGraph *graph = data;

  decant_buffer_clear (&graph->keys.bytes);
  decant_buffer_clear (&graph->table.entries);
  decant_buffer_clear (&graph->places);
  decant_tree_unref (graph->tree);
}

void
decant_graph_unref (DecantGraph *graph)
{
  g_atomic_rc_box_release_full (graph, clear_graph);
}

const DecantTree *
decant_graph_tree (const DecantGraph *graph)
{
  return graph->tree;
}

DecantCut
decant_graph_cut (const DecantGraph *graph)
{
  return graph->cut;
}

gboolean
decant_graph_is_whole (const DecantGraph *graph)
{
  return graph->is_whole;
}

guint32
decant_graph_count (const DecantGraph *graph)
{
  return graph->count;
}

guint32
decant_graph_greatest_depth (const DecantGraph *graph)
{
  return place_of (graph, graph->count - 1)->depth;
}

DecantState
decant_graph_state (const DecantGraph *graph, DecantVertex vertex)
{
  g_return_val_if_fail (vertex < graph->count, decant_tree_puzzle (graph->tree)->start);

  return decant_keys_state (&graph->keys, vertex);
}

guint32
decant_graph_depth (const DecantGraph *graph, DecantVertex vertex)
{
  g_return_val_if_fail (vertex < graph->count, 0);

  return place_of (graph, vertex)->depth;
}

guint
decant_graph_arcs (const DecantGraph *graph, DecantVertex vertex, DecantArc *arcs)
{
  const DecantMoves *moves = &decant_tree_puzzle (graph->tree)->moves;
  DecantState state = decant_graph_state (graph, vertex);
  DecantPacked key;
  guint count = 0;

  for (guint i = 0; i < moves->count; i++)
    if (pack_successor (graph, state, moves->move[i], &key))
      {
        arcs[count] = (DecantArc){ vertex, find_key (graph, &key), moves->move[i] };
        count += arcs[count].to < graph->count;
      }
  return count;
}

DecantNode
decant_graph_node (const DecantGraph *graph, DecantVertex vertex)
{
  g_return_val_if_fail (vertex < graph->count, DECANT_NO_NODE);

  return place_of (graph, vertex)->node;
}

DecantVertex
decant_graph_vertex (const DecantGraph *graph, DecantNode node)
{
  DecantVertex vertex = DECANT_NO_VERTEX;
  DecantPacked key = { 0 };

  if (node >= decant_tree_count (graph->tree))
    return DECANT_NO_VERTEX;

  /* One puzzle has one packing. */
  decant_keys_copy (&graph->tree->keys, node, 1, key.word);
  vertex = find_key (graph, &key);
  return vertex < graph->count ? vertex : DECANT_NO_VERTEX;
}

gboolean
decant_graph_is_found (const DecantGraph *graph, DecantMoment moment, DecantVertex vertex)
{
  return decant_graph_node (graph, vertex) < decant_replay_found (graph->tree, moment);
}

gboolean
decant_graph_is_tree_edge (const DecantGraph *graph, DecantMoment moment, DecantArc arc)
{
  return arc.to != 0 && decant_graph_is_found (graph, moment, arc.to)
         && decant_graph_vertex (
                graph, decant_replay_parent (graph->tree, moment, decant_graph_node (graph, arc.to)))
                == arc.from;
}

gint64
decant_graph_place_on_path (const DecantGraph *graph, const DecantPath *path, DecantVertex vertex)
{
  DecantState state = decant_graph_state (graph, vertex);
  DecantNode node = decant_graph_node (graph, vertex);

  if (path != NULL && decant_state_equal (&state, &path->end))
    return path->n_moves;
  if (node != DECANT_NO_NODE && decant_path_passes (path, node, decant_tree_depth (graph->tree, node)))
    return decant_tree_depth (graph->tree, node);

  /* The path may pass a later node with that state. */
  for (guint32 moves = 0;
       path != NULL && decant_tree_has_repeats (graph->tree) && moves < MIN (path->n_moves, LONGEST_SCAN);
       moves++)
    if (decant_graph_vertex (graph, path->nodes[moves]) == vertex)
      return moves;
  return -1;
}

gboolean
decant_graph_is_on_path (const DecantGraph *graph, const DecantPath *path, DecantArc arc)
{
  gint64 place = decant_graph_place_on_path (graph, path, arc.from);

  return place >= 0 && decant_graph_place_on_path (graph, path, arc.to) == place + 1;
}
