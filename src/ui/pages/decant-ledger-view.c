#include "decant-ledger-view.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-ledger-words.h"
#include "decant-narration.h"
#include "decant-print.h"
#include "decant-row-list.h"
#include "decant-widgets.h"

/* Each row follows from all those before it, so only as many are shown as can be made within a frame. */
#define MAX_ROWS 500
#define LISTED 20
#define MAX_LINES 8

struct _DecantLedgerView
{
  GtkWidget parent_instance;
  GtkWidget *box;
  GtkLabel *key;
  DecantRowList *list;

  DecantSession *session;
  const DecantCurrent *current;
  GArray *rows; /* of DecantLedgerRow */
  guint per_line[DECANT_N_LEDGER_COLUMNS];
  gboolean is_stale;
  int fitted_width;
  guint fitting;
};

G_DEFINE_FINAL_TYPE (DecantLedgerView, decant_ledger_view, GTK_TYPE_WIDGET)

static const DecantLedgerRow *
row_at (DecantLedgerView *self, guint index)
{
  return &g_array_index (self->rows, DecantLedgerRow, index);
}

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantLedgerView *self = owner;
  DecantLedgerRow shown;
  DecantNodeList *lists[] = { &shown.children, &shown.open, &shown.closed };

  if (index >= self->rows->len)
    return;
  shown = *row_at (self, index);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    lists[i]->n_listed = MIN (lists[i]->n_listed, MAX_LINES * self->per_line[DECANT_LEDGER_CHILDREN + i]);
  for (DecantLedgerColumn column = 0; column < DECANT_N_LEDGER_COLUMNS; column++)
    row->cells[column] = decant_ledger_cell (self->current->tree, &shown, column, self->per_line[column]);
  row->is_goal = !decant_current_is_replaying (self->current)
                 && shown.moment.node == decant_tree_result (self->current->tree)->goal;
}

/* Returns what to say about the rows. */
static char *
make_rows (DecantLedgerView *self)
{
  DecantTree *tree = self->current->tree;
  g_auto (DecantLedger) ledger = { 0 };

  g_array_set_size (self->rows, 0);
  if (tree == NULL)
    return NULL;
  if (!decant_ledger_init (&ledger, tree, self->current->moment, MAX_ROWS + 1, LISTED, NULL))
    return decant_describe_memory_limit (_ ("Tracing the search"));
  while (decant_ledger_next (&ledger) && ledger.row.number <= MAX_ROWS)
    g_array_append_val (self->rows, ledger.row);
  return ledger.row.number > MAX_ROWS
             ? g_strdup_printf (_ ("%s Only the first %'u rows are shown; Export writes them all."),
                                decant_ledger_key (tree), MAX_ROWS)
             : g_strdup (decant_ledger_key (tree));
}

/* As wide as any of a list's nodes, with the gap after it. */
static char *
sample_entry (const DecantTree *tree, DecantLedgerColumn column)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autofree char *levels =
      decant_state_to_text (puzzle, (DecantState[]){ decant_widest_state (puzzle) }, ',');
  g_autofree char *cost = column == DECANT_LEDGER_OPEN ? decant_narrate_longest_cost (tree) : NULL;

  return g_strconcat ("(", levels, ") ", cost, cost != NULL ? ", " : NULL, NULL);
}

/* Gives one more node on a line to each list in turn, while there is room. */
static void
share_width (DecantLedgerView *self, const DecantColumn *columns, GString **samples)
{
  const guint most[] = { [DECANT_LEDGER_CHILDREN] = 2,
                         [DECANT_LEDGER_OPEN] =
                             MIN (decant_tree_result (self->current->tree)->largest_frontier, LISTED / 2),
                         [DECANT_LEDGER_CLOSED] = LISTED / 2 };

  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (DecantLedgerColumn column = DECANT_LEDGER_CLOSED; column >= DECANT_LEDGER_CHILDREN; column--)
        {
          g_autofree char *entry = sample_entry (self->current->tree, column);
          g_autofree char *wider = g_strconcat (samples[column]->str, entry, NULL);
          DecantColumn tried[DECANT_N_LEDGER_COLUMNS];

          for (guint i = 0; i < DECANT_N_LEDGER_COLUMNS; i++)
            tried[i] = (DecantColumn){ columns[i].heading, i == column ? wider : samples[i]->str,
                                       columns[i].is_number };
          if (self->per_line[column] < most[column]
              && decant_row_list_width_for (self->list, tried, G_N_ELEMENTS (tried)) <= self->fitted_width)
            {
              g_string_assign (samples[column], wider);
              self->per_line[column]++;
              has_grown = TRUE;
            }
        }
    }
}

static void
fit_columns (DecantLedgerView *self)
{
  const DecantTree *tree = self->current->tree;
  DecantColumn columns[DECANT_N_LEDGER_COLUMNS];
  GString *samples[DECANT_N_LEDGER_COLUMNS];

  self->fitted_width = gtk_widget_get_width (GTK_WIDGET (self));
  for (DecantLedgerColumn column = 0; column < DECANT_N_LEDGER_COLUMNS; column++)
    {
      g_autofree char *entry = sample_entry (tree, column);

      self->per_line[column] = 1;
      samples[column] = g_string_new (column == DECANT_LEDGER_STEP ? G_STRINGIFY (MAX_ROWS) : entry);
      columns[column] = (DecantColumn){ decant_ledger_heading (tree, column),
                                        .is_number = column == DECANT_LEDGER_STEP, .has_lines = TRUE };
    }
  share_width (self, columns, samples);
  for (guint i = 0; i < DECANT_N_LEDGER_COLUMNS; i++)
    columns[i].sample = samples[i]->str;
  decant_row_list_reset (self->list, self->rows->len, columns, G_N_ELEMENTS (columns));
  for (guint i = 0; i < DECANT_N_LEDGER_COLUMNS; i++)
    g_string_free (samples[i], TRUE);
}

/* The last row that takes @node or finds it. */
static guint32
find_row (DecantLedgerView *self, DecantNode node)
{
  for (guint index = self->rows->len; index-- > 0;)
    {
      const DecantLedgerRow *row = row_at (self, index);

      if (row->moment.node == node)
        return index;
      for (guint i = 0; i < row->children.n_listed; i++)
        if (row->children.nodes[i] == node)
          return index;
    }
  return DECANT_NO_SELECTION;
}

static void
update (DecantLedgerView *self)
{
  guint32 chosen = decant_row_list_selected (self->list);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->is_stale)
    {
      decant_label_take (self->key, make_rows (self));
      if (self->current->tree != NULL && self->fitted_width < 0)
        fit_columns (self);
      else
        decant_row_list_set_count (self->list, self->rows->len);
    }

  /* In rounds a node has several rows, and the one that was clicked stays. */
  if (self->is_stale || chosen >= self->rows->len
      || row_at (self, chosen)->moment.node != self->current->selected)
    decant_row_list_select (self->list, find_row (self, self->current->selected));
  self->is_stale = FALSE;
}

static void
on_moment_changed (DecantLedgerView *self)
{
  self->is_stale = TRUE;
}

static void
on_changed (DecantLedgerView *self)
{
  g_array_set_size (self->rows, 0);
  self->is_stale = TRUE;
  self->fitted_width = -1;
}

static void
on_chosen (DecantLedgerView *self, guint index)
{
  if (index < self->rows->len)
    decant_session_select (self->session, row_at (self, index)->moment.node);
}

void
decant_ledger_view_follow (DecantLedgerView *self, DecantSession *session)
{
  self->session = session;
  self->current = decant_session_current (session);
  on_changed (self);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "moment-changed", on_moment_changed, self);
  decant_follow (session, "selection-changed", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

static void
on_resized (gpointer data)
{
  DecantLedgerView *self = data;

  self->fitting = 0;

  /* The view may outlive its window, and so the session. */
  if (gtk_widget_get_root (data) != NULL && self->current->tree != NULL)
    fit_columns (self);
}

static void
decant_ledger_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (DECANT_LEDGER_VIEW (widget)->box, orientation, for_size, minimum, natural,
                      minimum_baseline, natural_baseline);
}

/* Rows must not change while they are being placed. */
static void
decant_ledger_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DecantLedgerView *self = DECANT_LEDGER_VIEW (widget);

  gtk_widget_allocate (self->box, width, height, baseline, NULL);
  if (width != self->fitted_width && self->fitting == 0)
    self->fitting = g_idle_add_once (on_resized, self);
}

static void
decant_ledger_view_dispose (GObject *object)
{
  DecantLedgerView *self = DECANT_LEDGER_VIEW (object);

  g_clear_handle_id (&self->fitting, g_source_remove);
  g_clear_pointer (&self->box, gtk_widget_unparent);
  G_OBJECT_CLASS (decant_ledger_view_parent_class)->dispose (object);
}

static void
decant_ledger_view_finalize (GObject *object)
{
  g_array_unref (DECANT_LEDGER_VIEW (object)->rows);
  G_OBJECT_CLASS (decant_ledger_view_parent_class)->finalize (object);
}

static void
decant_ledger_view_class_init (DecantLedgerViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_ledger_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = decant_ledger_view_finalize;
  GTK_WIDGET_CLASS (klass)->measure = decant_ledger_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = decant_ledger_view_size_allocate;
}

static void
decant_ledger_view_init (DecantLedgerView *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (DecantLedgerRow));
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->key =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "margin-top", 6, "css-classes", (const char *[]){ "strip", "lesser", NULL }, NULL);
  self->list = g_object_new (DECANT_TYPE_ROW_LIST, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "ruled");
  decant_row_list_setup (self->list, _ ("OPEN and CLOSED"), DECANT_LIST_PLAIN, fill_row, self);
  decant_follow (self->list, "chosen", on_chosen, self);
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (self->key));
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (self->list));
  gtk_widget_set_parent (self->box, GTK_WIDGET (self));
}
