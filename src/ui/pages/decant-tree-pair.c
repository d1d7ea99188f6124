#include "decant-tree-pair.h"

#include <glib/gi18n.h>

#include "decant-algorithms.h"
#include "decant-explorer-input.h"
#include "decant-replay.h"
#include "decant-transport.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

typedef struct
{
  const DecantAlgorithm *algorithm;
  GtkLabel *title;
  GtkLabel *status;
  DecantExplorer *explorer;
  DecantTree *tree;
  DecantPath *solution;
  DecantWork *tracing;
  guint32 position; /* may be past the tree's last */
} Side;

struct _DecantTreePair
{
  GtkBox parent_instance;
  GtkLabel *breadth_title;
  GtkLabel *breadth_status;
  DecantExplorer *breadth;
  GtkLabel *depth_title;
  GtkLabel *depth_status;
  DecantExplorer *depth;
  DecantTransport *transport;
  GtkRange *scale;

  Side sides[2];
  guint32 last_position;
};

G_DEFINE_FINAL_TYPE (DecantTreePair, decant_tree_pair, GTK_TYPE_BOX)

static guint32
count_taken (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return 0;
  return decant_tree_has_stack (tree)
             ? decant_replay_found (tree, moment)
             : decant_replay_position (tree, (DecantMoment){ moment.node, DECANT_STEP_TAKE });
}

/* NULL while the outcome is still to come. */
static char *
describe_progress (const DecantTree *tree, DecantMoment moment)
{
  DecantNode again = decant_tree_result (tree)->loop.again;

  if (again != 0 && decant_replay_found (tree, moment) > again)
    return g_strdup (_ ("Goes round for ever"));
  return decant_moment_equal (moment, decant_replay_end (tree)) ? decant_words_verdict (tree) : NULL;
}

static void
update_side (const Side *side)
{
  DecantMoment moment =
      side->tree != NULL ? decant_replay_seek (side->tree, side->position) : DECANT_FIRST_MOMENT;
  gboolean has_ended = side->tree != NULL && decant_moment_equal (moment, decant_replay_end (side->tree));
  g_autofree char *progress = side->tree != NULL ? describe_progress (side->tree, moment) : g_strdup ("…");

  decant_label_take (side->title, progress != NULL ? g_strdup_printf (C_ ("heading", "%s: %s"),
                                                                      _ (side->algorithm->name), progress)
                                                   : g_strdup (_ (side->algorithm->name)));
  decant_label_take (side->status, side->tree != NULL ? g_strdup_printf (
                                       _ ("Taken: %'u · Visited: %'u"), count_taken (side->tree, moment),
                                       decant_replay_found (side->tree, moment))
                                                      : g_strdup (""));
  /* The tree waits for its solution, or it would be drawn twice. */
  decant_viewpoint_show (decant_explorer_viewpoint (side->explorer),
                         side->tracing == NULL ? side->tree : NULL, moment, has_ended ? side->solution : NULL,
                         DECANT_NO_NODE);
}

static void
on_moved (DecantTreePair *self)
{
  guint32 position = (guint32) gtk_range_get_value (self->scale);

  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    {
      self->sides[i].position = position;
      update_side (&self->sides[i]);
    }
  decant_transport_set_ends (self->transport, position == 0, position == self->last_position);
}

static gboolean
on_step (DecantTreePair *self, DecantStride stride)
{
  double before = gtk_range_get_value (self->scale);
  const double targets[] = { [DECANT_STRIDE_FAR_BACK] = 0,
                             [DECANT_STRIDE_BACK] = before - 1,
                             [DECANT_STRIDE_FORWARD] = before + 1,
                             [DECANT_STRIDE_FAR_FORWARD] = self->last_position,
                             [DECANT_STRIDE_REWIND] = 0 };

  gtk_range_set_value (self->scale, targets[stride]);
  return gtk_range_get_value (self->scale) != before;
}

static gpointer
run_tracing (gpointer tree, DecantJob *job, GError **error)
{
  return decant_path_new_solution (tree);
}

static void
on_traced (gpointer owner, gpointer result, const GError *error)
{
  Side *side = owner;

  side->solution = result;
  update_side (side);
}

static void
set_tree (Side *side, DecantTree *tree)
{
  static const DecantWorkKind kind = { run_tracing, on_traced, (GDestroyNotify) decant_tree_unref,
                                       (GDestroyNotify) decant_path_unref };

  if (tree == side->tree)
    return;
  decant_work_abandon (&side->tracing);
  g_clear_pointer (&side->solution, decant_path_unref);
  g_clear_pointer (&side->tree, decant_tree_unref);
  side->tree = tree != NULL ? decant_tree_ref (tree) : NULL;
  if (tree != NULL && decant_tree_result (tree)->outcome == DECANT_SOLVED)
    decant_work_start (&side->tracing, &kind, decant_tree_ref (tree), side);
}

void
decant_tree_pair_show (DecantTreePair *self, DecantTree *breadth, DecantTree *depth)
{
  if (breadth == self->sides[0].tree && depth == self->sides[1].tree)
    return;
  set_tree (&self->sides[0], breadth);
  set_tree (&self->sides[1], depth);
  self->last_position = MAX (breadth != NULL ? decant_replay_last_position (breadth) : 0,
                             depth != NULL ? decant_replay_last_position (depth) : 0);
  decant_transport_pause (self->transport);
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->transport)),
                            breadth != NULL && depth != NULL);
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scale), self->last_position, 0,
                            self->last_position, 1, MAX (1, self->last_position / 20), 0);
  on_moved (self);
}

static void
decant_tree_pair_dispose (GObject *object)
{
  DecantTreePair *self = DECANT_TREE_PAIR (object);

  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    set_tree (&self->sides[i], NULL);
  G_OBJECT_CLASS (decant_tree_pair_parent_class)->dispose (object);
}

static void
decant_tree_pair_class_init (DecantTreePairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_tree_pair_dispose;
  g_type_ensure (DECANT_TYPE_EXPLORER);
  g_type_ensure (DECANT_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-tree-pair.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, breadth_title);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, breadth_status);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, breadth);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, depth_title);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, depth_status);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, depth);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, transport);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePair, scale);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
}

static void
decant_tree_pair_init (DecantTreePair *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sides[0] = (Side){ DECANT_BFS, self->breadth_title, self->breadth_status, self->breadth };
  self->sides[1] = (Side){ DECANT_DFS, self->depth_title, self->depth_status, self->depth };
  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    {
      decant_explorer_add_controllers (self->sides[i].explorer);
      decant_follow (self->sides[i].explorer, "node-chosen", decant_viewpoint_select,
                     decant_explorer_viewpoint (self->sides[i].explorer));
    }
  decant_transport_set_names (
      self->transport, (const char *[]){ _ ("Both searches to the start"), _ ("Both searches back one node"),
                                         _ ("Both searches forward one node"), _ ("Both searches to the end"),
                                         _ ("Replay both searches"), _ ("Speed of both searches") });
  on_moved (self);
}
