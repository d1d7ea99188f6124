#include "decant-tree-page.h"

#include <glib/gi18n.h>

#include "decant-go-to.h"
#include "decant-outline.h"
#include "decant-row-list.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

/* A chain would run off the page, so the indent stops growing; the depth is written out as well. */
#define INDENT 14
#define MAX_INDENTS 14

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
  gboolean is_stale; /* the outline is of another moment */
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantTreePage, decant_tree_page, GTK_TYPE_BOX)

typedef struct
{
  DecantTree *tree;
  DecantOutline *before;
  DecantOutlineAction action;
  DecantNode node;
  DecantNode focus;
  guint32 found;
} Request;

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantTreePage *self = owner;
  const DecantCurrent *current = self->current;
  DecantOutlineRow entry = self->outline->rows[index];
  DecantState state = decant_tree_state (current->tree, entry.node);
  DecantNode children[DECANT_MAX_MOVES];

  row->cells[0] = g_strdup_printf ("#%u", entry.node + 1);
  row->cells[1] =
      entry.node > 0 ? g_strdup (
          decant_print_move (&current->puzzle, decant_tree_step (current->tree, entry.node).move).text)
                     : g_strdup (_ ("Start"));
  row->cells[2] = decant_state_to_text (&current->puzzle, &state, ' ');
  row->is_on_path = !decant_current_is_replaying (current)
                    && decant_path_passes (current->solution, entry.node, entry.depth);
  row->cells[3] = g_strdup_printf (
      row->is_on_path && entry.depth == current->solution->n_moves ? _ ("depth %u, goal") : _ ("depth %u"),
      entry.depth);
  row->indent = (int) MIN (entry.depth, MAX_INDENTS) * INDENT;
  row->can_expand =
      decant_tree_children (current->tree, entry.node, children) > 0 && children[0] < current->found;
  row->is_expanded = decant_outline_is_open (self->outline, index);
}

static gpointer
run_outline (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_outline_new (request->tree, request->before, request->action, request->node, request->focus,
                             request->found, job);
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
  g_clear_pointer (&request->before, decant_outline_unref);
  g_free (request);
}

static void
act (DecantTreePage *self, DecantOutlineAction action, DecantNode node)
{
  static const DecantWorkKind kind = { run_outline, on_outlined, free_request,
                                       (GDestroyNotify) decant_outline_unref, on_slow };
  const DecantCurrent *current = self->current;
  Request request = { current->tree, NULL, action, node, current->selected, current->found };

  if (current->tree == NULL)
    return;
  decant_tree_ref (current->tree);
  if (self->outline != NULL && !self->is_stale)
    request.before = decant_outline_ref (self->outline);
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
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
  else if (is_fresh && current->way == NULL && current->solution != NULL
           && decant_session_shown_path (self->session) != NULL)
    act (self, DECANT_OUTLINE_REVEAL,
         current->selected != DECANT_NO_NODE && current->solution_number > 1
             ? current->selected
             : decant_tree_result (current->tree)->goal);
  else if (current->selected != DECANT_NO_NODE && current->selected != selected_node (self))
    act (self, DECANT_OUTLINE_REVEAL, current->selected);
  else if (is_fresh)
    act (self, DECANT_OUTLINE_OPEN, 0);
}

static void
on_changed (DecantTreePage *self)
{
  const DecantCurrent *current = self->current;
  gboolean only_pours = decant_puzzle_keeps_total (&current->puzzle) && current->puzzle.n_jugs < 10;
  g_autofree char *number = g_strdup_printf ("#%u", current->found);
  g_autofree char *move =
      only_pours
          ? g_strdup ("00→0")
          : g_strdup (
              decant_print_move (&current->puzzle, (DecantMove){ DECANT_MAX_JUGS - 1, DECANT_OUTSIDE }).text);
  g_autofree char *state = decant_state_to_text (&current->puzzle, &current->puzzle.capacities, ' ');
  g_autofree char *depth = g_strdup_printf (
      _ ("depth %u, goal"), current->tree != NULL ? decant_tree_result (current->tree)->depth : 0);
  const DecantColumn columns[] = { { .sample = number, .is_dim = TRUE },
                                   { .sample = move, .is_dim = TRUE },
                                   { .sample = state },
                                   { .sample = depth, .is_dim = TRUE } };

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
    decant_session_select (self->session, decant_tree_parent (self->current->tree, node));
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
