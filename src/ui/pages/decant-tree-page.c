#include "decant-tree-page.h"

#include <glib/gi18n.h>

#include "decant-go-to.h"
#include "decant-outline.h"
#include "decant-row-list.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

/* During a replay, up to this many nodes are all shown open. */
#define SMALL_REPLAY 2000

struct _DecantTreePage
{
  GtkBox parent_instance;
  DecantGoTo *go_to;
  GtkSpinner *spinner;
  DecantRowList *list;

  DecantSession *session;
  const DecantCurrent *current;
  DecantOutline *outline;
  gboolean is_stale;       /* the outline is of another moment */
  guint64 solution_number; /* that it was opened along */
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantTreePage, decant_tree_page, GTK_TYPE_BOX)

typedef struct
{
  DecantTree *tree;
  DecantMoment moment;
  DecantOutline *earlier; /* may be of another moment */
  gboolean starts_afresh;
  DecantPath *solution; /* to open along, in place of the action */
  DecantOutlineAction action;
  DecantNode node;
  DecantNode focus;
} Request;

static char *
describe_move (const DecantCensus *census, DecantNode node, const DecantState *state)
{
  const DecantTree *tree = decant_census_tree (census);
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantState before = decant_tree_state (tree, decant_census_parent (census, node));

  return g_strdup (DECANT_MOVE (puzzle, decant_step_between (&before, state, puzzle->n_jugs).move));
}

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantTreePage *self = owner;
  const DecantCurrent *current = self->current;
  const DecantCensus *census = self->outline->census;
  DecantOutlineRow entry = self->outline->rows[index];
  guint32 below = decant_census_below (census, entry.node);

  row->state = decant_tree_state (decant_census_tree (census), entry.node);
  row->is_on_path = !decant_current_is_replaying (current)
                    && decant_path_passes (current->solution, entry.node, entry.depth);
  row->is_goal = row->is_on_path && entry.depth == current->solution->n_steps;
  row->cells[0] = g_strdup_printf ("%u", entry.node + 1);
  row->cells[1] = entry.node > 0 ? describe_move (census, entry.node, &row->state) : g_strdup (_ ("Start"));
  row->cells[3] = g_strdup_printf ("%'u", entry.depth);
  row->cells[4] = g_strdup_printf ("%'u", below);
  row->cells[5] = row->is_goal ? g_strdup (_ ("Goal")) : NULL;
  row->twig = (DecantTwig){ entry.depth, entry.guides, below > 0,
                            decant_outline_is_open (self->outline, index), row->is_goal };
}

static gpointer
run_outline (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  DecantCensus *earlier = request->earlier != NULL ? request->earlier->census : NULL;
  g_autoptr (DecantCensus) census =
      earlier != NULL && decant_moment_equal (decant_census_moment (earlier), request->moment)
          ? decant_census_ref (earlier)
          : decant_census_new (request->tree, request->moment, earlier, job);

  if (census == NULL)
    return NULL;
  if (request->solution != NULL)
    return decant_outline_new_along (census, request->solution, request->focus, job);
  return decant_outline_new (census, request->starts_afresh ? NULL : request->earlier, request->action,
                             request->node, request->focus, job);
}

static void
on_outlined (gpointer owner, gpointer result, const GError *error)
{
  DecantTreePage *self = owner;
  g_autoptr (DecantOutline) outline = result;

  gtk_spinner_stop (self->spinner);
  if (outline == NULL)
    {
      decant_toast (self, _ ("There is not enough memory for so many rows"));
      return;
    }
  if (outline->count > 0)
    {
      g_clear_pointer (&self->outline, decant_outline_unref);
      self->outline = decant_outline_ref (outline);
      self->is_stale = FALSE;
      self->solution_number = self->current->solution_number;
    }
  decant_row_list_set_count (self->list, self->outline->count);
  decant_row_list_select (self->list, outline->focus);
}

static void
on_slow (gpointer owner, DecantJob *job)
{
  gtk_spinner_start (DECANT_TREE_PAGE (owner)->spinner);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  decant_tree_unref (request->tree);
  g_clear_pointer (&request->earlier, decant_outline_unref);
  g_clear_pointer (&request->solution, decant_path_unref);
  g_free (request);
}

static void
submit (DecantTreePage *self, Request request)
{
  static const DecantWorkKind kind = { run_outline, on_outlined, free_request,
                                       (GDestroyNotify) decant_outline_unref, on_slow };

  if (self->current->tree == NULL)
    return;
  request.tree = decant_tree_ref (self->current->tree);
  request.moment = self->current->moment;
  request.earlier = self->outline != NULL ? decant_outline_ref (self->outline) : NULL;
  request.starts_afresh = self->is_stale;
  request.focus = self->current->selected;
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static void
act (DecantTreePage *self, DecantOutlineAction action, DecantNode node)
{
  submit (self, (Request){ .action = action, .node = node });
}

static DecantNode
selected_node (DecantTreePage *self)
{
  guint32 row = decant_row_list_selected (self->list);

  return self->outline != NULL && !self->is_stale && row < self->outline->count
             ? self->outline->rows[row].node
             : DECANT_NO_NODE;
}

static void
follow_selection (DecantTreePage *self)
{
  const DecantCurrent *current = self->current;
  gboolean is_fresh = self->outline == NULL || self->is_stale;

  if (current->tree == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (is_fresh && decant_current_is_replaying (current) && current->found <= SMALL_REPLAY)
    act (self, DECANT_OUTLINE_OPEN_ALL, 0);
  else if ((is_fresh || self->solution_number != current->solution_number) && current->solution != NULL
           && !decant_current_is_replaying (current))
    submit (self, (Request){ .solution = decant_path_ref (current->solution) });
  else if (current->selected != DECANT_NO_NODE && current->selected != selected_node (self))
    act (self, DECANT_OUTLINE_REVEAL, current->selected);
  else if (is_fresh)
    act (self, DECANT_OUTLINE_OPEN, 0);
}

/* One to a line, so that a column is as wide as the widest. */
static char *
list_moves (const DecantPuzzle *puzzle)
{
  GString *moves = g_string_new (_ ("Start"));

  for (guint i = 0; i < puzzle->moves.count; i++)
    g_string_append_printf (moves, "\n%s", DECANT_MOVE (puzzle, puzzle->moves.move[i]));
  return g_string_free (moves, FALSE);
}

static void
on_changed (DecantTreePage *self)
{
  const DecantCurrent *current = self->current;
  guint32 deepest = current->tree != NULL ? decant_tree_result (current->tree)->depth : 0;
  g_autofree char *count =
      g_strdup_printf ("%'u", current->tree != NULL ? decant_tree_count (current->tree) : 0);
  g_autofree char *depth = g_strdup_printf ("%'u", deepest);
  g_autofree char *moves = list_moves (&current->puzzle);
  const DecantColumn columns[] = {
    { _ ("Node"), count, .depth = deepest },         { _ ("Move"), moves },
    { _ ("State"), .puzzle = &current->puzzle },     { _ ("Depth"), depth, .is_number = TRUE },
    { _ ("Nodes below"), count, .is_number = TRUE }, { "", _ ("Goal") },
  };

  decant_work_abandon (&self->work);
  gtk_spinner_stop (self->spinner);
  decant_row_list_reset (self->list, 0, columns, G_N_ELEMENTS (columns));
  g_clear_pointer (&self->outline, decant_outline_unref);
}

static void
on_moment_changed (DecantTreePage *self)
{
  decant_work_abandon (&self->work);
  self->is_stale = TRUE;
}

static void
on_chosen (DecantTreePage *self, guint row)
{
  decant_session_select (self->session, self->outline->rows[row].node);
}

static void
on_activated (DecantTreePage *self, guint row)
{
  DecantNode node = self->outline->rows[row].node;

  if (self->is_stale)
    return;
  decant_row_list_select (self->list, row);
  decant_session_select (self->session, node);
  act (self, decant_outline_is_open (self->outline, row) ? DECANT_OUTLINE_CLOSE : DECANT_OUTLINE_OPEN, node);
}

static gboolean
on_key (DecantTreePage *self, guint key)
{
  DecantNode node = selected_node (self);
  gboolean is_open =
      node != DECANT_NO_NODE && decant_outline_is_open (self->outline, decant_row_list_selected (self->list));

  if (node == DECANT_NO_NODE)
    return FALSE;
  if (key == GDK_KEY_asterisk || key == GDK_KEY_KP_Multiply)
    act (self, DECANT_OUTLINE_OPEN_ALL, node);
  else if (key == GDK_KEY_Right && !is_open)
    act (self, DECANT_OUTLINE_OPEN, node);
  else if (key == GDK_KEY_Left && is_open)
    act (self, DECANT_OUTLINE_CLOSE, node);
  else if (key == GDK_KEY_Left && node > 0)
    decant_session_select (self->session, decant_census_parent (self->outline->census, node));
  else
    return key == GDK_KEY_Left || key == GDK_KEY_Right;
  return TRUE;
}

static void
on_expand_all (DecantTreePage *self)
{
  act (self, DECANT_OUTLINE_OPEN_ALL, 0);
}

static void
on_collapse_all (DecantTreePage *self)
{
  act (self, DECANT_OUTLINE_OPEN, 0);
}

GtkWidget *
decant_tree_page_new (DecantSession *session)
{
  DecantTreePage *self = g_object_new (DECANT_TYPE_TREE_PAGE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->session = session;
  self->current = decant_session_current (session);
  decant_go_to_follow (self->go_to, session);
  decant_row_list_setup (self->list, _ ("Tree"), DECANT_LIST_TREE, fill_row, self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->list), keys);
  decant_follow (keys, "key-pressed", on_key, self);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "moment-changed", on_moment_changed, self);
  decant_follow (session, "selection-changed", follow_selection, self);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_selection), NULL);
  on_changed (self);
  return GTK_WIDGET (self);
}

static void
decant_tree_page_dispose (GObject *object)
{
  DecantTreePage *self = DECANT_TREE_PAGE (object);

  decant_work_abandon (&self->work);
  G_OBJECT_CLASS (decant_tree_page_parent_class)->dispose (object);
  g_clear_pointer (&self->outline, decant_outline_unref);
}

static void
decant_tree_page_class_init (DecantTreePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_tree_page_dispose;
  g_type_ensure (DECANT_TYPE_GO_TO);
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-tree-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantTreePage, go_to);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantTreePage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_expand_all);
  gtk_widget_class_bind_template_callback (widget_class, on_collapse_all);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
decant_tree_page_init (DecantTreePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
