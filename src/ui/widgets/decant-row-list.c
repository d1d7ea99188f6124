#include "decant-row-list.h"

#include <glib/gi18n.h>

#include "decant-palette-style.h"
#include "decant-row-model.h"
#include "decant-widgets.h"

/* A list taller than 2³¹ pixels breaks, so a longer one is shown a page at a time. */
#define PAGE_ROWS 10000000U

/* GTK takes seconds to remove millions of rows, so beyond this the model is replaced. */
#define MAX_SPLICED 5000

/* Making the widgets for all the rows that GTK keeps would stall, so a list fills in stages. */
#define ROWS_WITH_WIDGETS 200
#define ROWS_AT_ONCE 40
#define FRAME_MILLISECONDS 17

struct _DecantRowList
{
  GtkBox parent_instance;
  GtkScrolledWindow *header_scroller;
  GtkBox *header;
  GtkScrolledWindow *scroller;
  GtkListView *view;
  GtkWidget *pager;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkLabel *range;

  DecantRowFiller filler;
  gpointer owner;
  DecantColumns columns;
  GHashTable *items; /* the GtkListItems that are bound */
  GtkSingleSelection *selection;
  guint32 count;
  guint32 offset;
  guint32 selected;
  gboolean is_updating;
  guint growth;
  guint scroll_tick;
  guint frames_to_scroll;
};

G_DEFINE_FINAL_TYPE (DecantRowList, decant_row_list, GTK_TYPE_BOX)

static guint32
page_size (DecantRowList *self)
{
  return MIN (self->count - self->offset, PAGE_ROWS);
}

static void
on_toggled (DecantIndent *indent, GtkListItem *item)
{
  GtkWidget *self = gtk_widget_get_ancestor (gtk_list_item_get_child (item), DECANT_TYPE_ROW_LIST);

  g_signal_emit_by_name (self, "activated",
                         DECANT_ROW_LIST (self)->offset + gtk_list_item_get_position (item));
}

static void
on_setup (DecantRowList *self, GtkListItem *item)
{
  GtkWidget *box = decant_columns_new_row (&self->columns);

  if (self->columns.is_tree)
    g_signal_connect (gtk_widget_get_first_child (box), "toggled", G_CALLBACK (on_toggled), item);
  gtk_list_item_set_child (item, box);
}

static void
speak_expansion (GtkAccessible *row, const DecantTwig *twig)
{
  if (twig->can_expand)
    gtk_accessible_update_state (row, GTK_ACCESSIBLE_STATE_EXPANDED, twig->is_expanded, -1);
  else
    gtk_accessible_reset_state (row, GTK_ACCESSIBLE_STATE_EXPANDED);
}

static void
fill (DecantRowList *self, GtkListItem *item)
{
  guint32 index = self->offset + gtk_list_item_get_position (item);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *row_widget = gtk_widget_get_parent (box);
  g_autofree char *spoken = NULL;
  DecantRow row = { 0 };

  if (index < self->count)
    self->filler (self->owner, index, &row);
  spoken = decant_columns_show_row (&self->columns, box, &row);
  if (row_widget != NULL && self->columns.is_tree)
    speak_expansion (GTK_ACCESSIBLE (row_widget), &row.twig);
  if (row_widget != NULL)
    decant_set_accessible_name (row_widget, spoken);
}

static void
on_bind (DecantRowList *self, GtkListItem *item)
{
  g_hash_table_add (self->items, item);
  fill (self, item);
}

static void
on_unbind (DecantRowList *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
refill (DecantRowList *self)
{
  GHashTableIter iter;
  gpointer item = NULL;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    fill (self, item);
}

static void
on_selected (DecantRowList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->is_updating || position == GTK_INVALID_LIST_POSITION)
    return;
  self->selected = self->offset + position;
  g_signal_emit_by_name (self, "chosen", self->selected);
}

static void
on_activate (DecantRowList *self, guint position)
{
  g_signal_emit_by_name (self, "activated", self->offset + position);
}

static void
begin_model (DecantRowList *self)
{
  g_autoptr (DecantRowModel) rows = decant_row_model_new ();

  g_clear_object (&self->selection);
  self->selection = gtk_single_selection_new (NULL);
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
  decant_follow (self->selection, "notify::selected", on_selected, self);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
}

static gboolean on_growth (gpointer data);

static DecantRowModel *
rows_of (DecantRowList *self)
{
  return DECANT_ROW_MODEL (gtk_single_selection_get_model (self->selection));
}

static void
grow (DecantRowList *self)
{
  guint had = g_list_model_get_n_items (G_LIST_MODEL (rows_of (self)));
  guint has = page_size (self);

  self->is_updating = TRUE;
  g_clear_handle_id (&self->growth, g_source_remove);
  if (had < ROWS_WITH_WIDGETS && has > had + ROWS_AT_ONCE)
    {
      has = had + ROWS_AT_ONCE;
      self->growth = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS, on_growth, self, NULL);
    }
  if (has > had)
    decant_row_model_splice (rows_of (self), had, 0, has - had);
  gtk_single_selection_set_selected (self->selection, self->selected - self->offset < has
                                                          ? self->selected - self->offset
                                                          : GTK_INVALID_LIST_POSITION);
  self->is_updating = FALSE;
}

/* Rows are only ever added or removed at the end; the ones that stay are filled in again. */
static void
update (DecantRowList *self)
{
  guint had = g_list_model_get_n_items (G_LIST_MODEL (rows_of (self)));
  guint has = page_size (self);

  self->is_updating = TRUE;
  if (had > has + MAX_SPLICED)
    begin_model (self);
  else if (had > has)
    decant_row_model_splice (rows_of (self), has, had - has, 0);
  refill (self);
  grow (self);

  gtk_widget_set_visible (self->pager, self->count > PAGE_ROWS);
  gtk_widget_set_sensitive (self->earlier, self->offset > 0);
  gtk_widget_set_sensitive (self->later, self->offset + has < self->count);
  decant_label_take (self->range, g_strdup_printf (_ ("Rows %'u to %'u of %'u"), self->offset + 1,
                                                   self->offset + has, self->count));
}

static void
focus_selected (DecantRowList *self)
{
  GHashTableIter iter;
  gpointer item = NULL;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_selected (item))
      {
        gtk_widget_grab_focus (gtk_widget_get_parent (gtk_list_item_get_child (item)));
        return;
      }

  /* The scrolled window takes the focus while there are no rows yet. */
  if (gtk_widget_is_focus (GTK_WIDGET (self->scroller)))
    gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}

/* A scroll in the same frame as a change of the model is ignored. */
static gboolean
on_scroll_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DecantRowList *self = DECANT_ROW_LIST (widget);
  guint32 position = self->selected - self->offset < page_size (self) ? self->selected - self->offset : 0;

  if (position < g_list_model_get_n_items (G_LIST_MODEL (self->selection)))
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;

  /* The arrow keys go on from the focused row. */
  if (gtk_widget_get_focus_child (widget) == GTK_WIDGET (self->scroller))
    focus_selected (self);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (DecantRowList *self)
{
  self->frames_to_scroll = 2;
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_scroll_tick, NULL, NULL);
}

static gboolean
on_growth (gpointer data)
{
  DECANT_ROW_LIST (data)->growth = 0;
  grow (data);
  scroll_soon (data);
  return G_SOURCE_REMOVE;
}

static void
on_page (DecantRowList *self, GtkWidget *button)
{
  self->offset = button == self->later ? self->offset + PAGE_ROWS : self->offset - PAGE_ROWS;
  update (self);
  scroll_soon (self);
}

int
decant_row_list_width_for (DecantRowList *self, const DecantColumn *columns, guint n_columns)
{
  return decant_columns_width_for (&self->columns, columns, n_columns);
}

void
decant_row_list_reset (DecantRowList *self, guint32 count, const DecantColumn *columns, guint n_columns)
{
  decant_columns_set (&self->columns, columns, n_columns);
  decant_columns_show_headings (&self->columns, self->header);
  gtk_widget_set_visible (GTK_WIDGET (self->header_scroller), columns[0].heading != NULL);
  decant_row_list_set_count (self, count);
}

void
decant_row_list_set_count (DecantRowList *self, guint32 count)
{
  self->count = count;
  if (self->offset >= count)
    self->offset = 0;
  if (self->selected >= count)
    self->selected = DECANT_NO_SELECTION;
  update (self);
}

void
decant_row_list_select (DecantRowList *self, guint32 index)
{
  guint position = GTK_INVALID_LIST_POSITION;

  self->selected = index < self->count ? index : DECANT_NO_SELECTION;
  if (index < self->count && index - self->offset >= PAGE_ROWS)
    {
      self->offset = index / PAGE_ROWS * PAGE_ROWS;
      update (self);
    }
  if (index < self->count)
    position = index - self->offset;
  self->is_updating = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->is_updating = FALSE;
  scroll_soon (self);
}

guint32
decant_row_list_selected (DecantRowList *self)
{
  return self->selected;
}

void
decant_row_list_setup (DecantRowList *self, const char *name, DecantListKind kind, DecantRowFiller filler,
                       gpointer owner)
{
  self->columns.is_tree = kind == DECANT_LIST_TREE;
  self->filler = filler;
  self->owner = owner;
  decant_set_accessible_name (self->view, name);
  decant_set_css_class (self->view, "tree", kind == DECANT_LIST_TREE);
  gtk_list_view_set_single_click_activate (self->view, kind == DECANT_LIST_BUTTONS);
}

/* Tab stops at one row. GTK would stop at each, and there may be billions. */
static gboolean
decant_row_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  DecantRowList *self = DECANT_ROW_LIST (widget);
  GtkWidget *rows = GTK_WIDGET (self->scroller);
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean is_within = FALSE;

  if (is_tab && gtk_widget_get_focus_child (widget) == rows)
    return direction == GTK_DIR_TAB_FORWARD && gtk_widget_child_focus (self->pager, direction);
  is_within = GTK_WIDGET_CLASS (decant_row_list_parent_class)->focus (widget, direction);
  if (is_tab && is_within && gtk_widget_get_focus_child (widget) == rows)
    focus_selected (self);
  return is_within;
}

static void
decant_row_list_dispose (GObject *object)
{
  DecantRowList *self = DECANT_ROW_LIST (object);

  self->count = 0;
  g_clear_handle_id (&self->growth, g_source_remove);
  g_clear_object (&self->selection);
  G_OBJECT_CLASS (decant_row_list_parent_class)->dispose (object);
}

static void
decant_row_list_finalize (GObject *object)
{
  g_hash_table_unref (DECANT_ROW_LIST (object)->items);
  G_OBJECT_CLASS (decant_row_list_parent_class)->finalize (object);
}

static void
decant_row_list_class_init (DecantRowListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_row_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = decant_row_list_finalize;
  widget_class->focus = decant_row_list_focus;
  decant_palette_style_install ();
  g_signal_new ("chosen", DECANT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("activated", DECANT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("widgets/decant-row-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, header_scroller);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, header);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, scroller);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, view);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, pager);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, earlier);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, range);
  gtk_widget_class_bind_template_child (widget_class, DecantRowList, later);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_page);
}

static void
decant_row_list_init (DecantRowList *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->columns.list = GTK_WIDGET (self);
  self->items = g_hash_table_new (NULL, NULL);
  self->selected = DECANT_NO_SELECTION;
  decant_follow (factory, "setup", on_setup, self);
  decant_follow (factory, "bind", on_bind, self);
  decant_follow (factory, "unbind", on_unbind, self);
  gtk_list_view_set_factory (self->view, factory);
  begin_model (self);
  g_object_bind_property (gtk_scrolled_window_get_hadjustment (self->scroller), "value",
                          gtk_scrolled_window_get_hadjustment (self->header_scroller), "value",
                          G_BINDING_DEFAULT);
}
