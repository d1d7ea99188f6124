#include "decant-order-page.h"

#include <glib/gi18n.h>

#include "decant-go-to.h"
#include "decant-ledger-view.h"
#include "decant-narration.h"
#include "decant-row-list.h"
#include "decant-widgets.h"
#include "decant-words.h"

struct _DecantOrderPage
{
  GtkBox parent_instance;
  DecantGoTo *go_to;
  GtkLabel *count;
  DecantRowList *list;
  DecantLedgerView *ledger;

  DecantSession *session;
  const DecantCurrent *current;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (DecantOrderPage, decant_order_page, GTK_TYPE_BOX)

static void
fill_row (gpointer owner, guint32 node, DecantRow *row)
{
  const DecantCurrent *current = DECANT_ORDER_PAGE (owner)->current;
  g_autofree char *cost = NULL;
  DecantNode parent = DECANT_NO_NODE;
  DecantText move = { "" };
  guint32 depth = 0;

  if (node >= current->found)
    return;
  row->state = decant_tree_state (current->tree, node);
  parent = decant_replay_parent (current->tree, current->moment, node);
  cost = decant_narrate_cost (current->tree, current->moment, node);
  if (node > 0)
    {
      DecantState before = decant_tree_state (current->tree, parent);

      depth = decant_tree_depth (current->tree, parent) + 1;
      move = decant_print_move (
          &current->puzzle, decant_step_between (&before, &row->state, current->puzzle.n_jugs).move, FALSE);
    }
  row->cells[0] = g_strdup_printf ("%u", node + 1);
  row->cells[2] = g_strdup_printf ("%u", depth);
  row->cells[3] = node > 0 ? g_strdup_printf ("%u", parent + 1) : NULL;
  row->cells[4] = g_strjoin ("   ", node > 0 ? move.text : _ ("Start"), cost, NULL);
  row->is_on_path =
      !decant_current_is_replaying (current) && decant_path_passes (current->solution, node, depth);
  row->is_goal = row->is_on_path && depth == current->solution->n_steps;
  row->cells[5] = row->is_goal ? g_strdup (_ ("Goal")) : NULL;
}

static DecantText
longest_move (const DecantPuzzle *puzzle)
{
  DecantText longest = { "" };

  for (guint i = 0; i < puzzle->moves.count; i++)
    if (strlen (DECANT_MOVE (puzzle, puzzle->moves.move[i])) > strlen (longest.text))
      longest = decant_print_move (puzzle, puzzle->moves.move[i], FALSE);
  return longest;
}

static void
list_nodes (DecantOrderPage *self)
{
  const DecantCurrent *current = self->current;
  g_autofree char *number = g_strdup_printf ("%u", current->found);
  g_autofree char *depth =
      g_strdup_printf ("%u", current->tree != NULL ? decant_tree_result (current->tree)->depth : 0);
  DecantText label = longest_move (&current->puzzle);
  g_autofree char *cost = current->tree != NULL ? decant_narrate_longest_cost (current->tree) : NULL;
  g_autofree char *move = g_strconcat (label.text, "   ", cost, NULL);
  const DecantColumn columns[] = {
    { _ ("Node"), number, .is_number = TRUE },
    { _ ("State"), .puzzle = &current->puzzle },
    { _ ("Depth"), depth, .is_number = TRUE },
    { _ ("Parent"), number, .is_number = TRUE },
    { _ ("Move"), move },
    { "", _ ("Goal") },
  };

  decant_row_list_reset (self->list, current->found, columns, G_N_ELEMENTS (columns));
}

static void
update (DecantOrderPage *self)
{
  guint32 found = self->current->found;

  decant_label_take (self->count, g_strdup_printf (ngettext ("%'u node", "%'u nodes", found), found));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->list)))
    return;
  if (self->is_stale)
    list_nodes (self);
  self->is_stale = FALSE;
  decant_row_list_select (self->list, self->current->selected);
}

static void
mark_stale (DecantOrderPage *self)
{
  self->is_stale = TRUE;
}

static void
on_solutions_changed (DecantOrderPage *self)
{
  mark_stale (self);
  if (self->current->selected != DECANT_NO_NODE)
    update (self);
}

static void
on_chosen (DecantOrderPage *self, guint node)
{
  decant_session_select (self->session, node);
}

GtkWidget *
decant_order_page_new (DecantSession *session)
{
  DecantOrderPage *self = g_object_new (DECANT_TYPE_ORDER_PAGE, NULL);

  self->session = session;
  self->current = decant_session_current (session);
  self->is_stale = TRUE;
  decant_go_to_follow (self->go_to, session);
  decant_ledger_view_follow (self->ledger, session);
  decant_row_list_setup (self->list, _ ("Visiting order"), DECANT_LIST_PLAIN, fill_row, self);
  decant_follow (session, "changed", mark_stale, self);
  decant_follow (session, "moment-changed", mark_stale, self);
  decant_follow (session, "solutions-changed", on_solutions_changed, self);
  decant_follow (session, "selection-changed", update, self);
  g_signal_connect_object (self->list, "map", G_CALLBACK (update), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}

static void
decant_order_page_class_init (DecantOrderPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DECANT_TYPE_GO_TO);
  g_type_ensure (DECANT_TYPE_LEDGER_VIEW);
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-order-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantOrderPage, go_to);
  gtk_widget_class_bind_template_child (widget_class, DecantOrderPage, count);
  gtk_widget_class_bind_template_child (widget_class, DecantOrderPage, list);
  gtk_widget_class_bind_template_child (widget_class, DecantOrderPage, ledger);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
decant_order_page_init (DecantOrderPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
