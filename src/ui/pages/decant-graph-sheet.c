#include "decant-graph-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-print.h"
#include "decant-widgets.h"

#define LARGEST_SCALE 1.4
#define ROOM_AROUND_SELECTION 90.0

struct _DecantGraphSheet
{
  AdwBin parent_instance;
  DecantSession *session;
  GtkScrolledWindow *scroller;
  GtkWidget *area;
  const DecantGraphPicture *down;
  const DecantGraphPicture *right;
  const DecantGraphPicture *shown;
  DecantVertex selected; /* the session's, or a state that has no node */
  guint fitting;
};

G_DEFINE_FINAL_TYPE (DecantGraphSheet, decant_graph_sheet, ADW_TYPE_BIN)

static DecantPoint
size_of (gpointer widget)
{
  return (DecantPoint){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

/* From the picture to the area. */
static cairo_matrix_t
placement (DecantGraphSheet *self)
{
  DecantPoint room = size_of (self->area);
  DecantPoint size = decant_graph_picture_size (self->shown);
  double scale = fmin (fmax (decant_graph_picture_fit (self->shown, room), 1), LARGEST_SCALE);

  return (cairo_matrix_t){ .xx = scale,
                           .yy = scale,
                           .x0 = floor (fmax (room.x - size.x * scale, 0) / 2),
                           .y0 = floor (fmax (room.y - size.y * scale, 0) / 2) };
}

static void
reveal_selection (DecantGraphSheet *self)
{
  cairo_matrix_t matrix = placement (self);
  DecantBox box = decant_box_grow (
      decant_graph_picture_card (self->shown, self->selected != DECANT_NO_VERTEX ? self->selected : 0),
      ROOM_AROUND_SELECTION);

  cairo_matrix_transform_point (&matrix, &box.x, &box.y);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller), box.x, box.x + box.width);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.y, box.y + box.height);
}

static char *
describe_selection (DecantGraphSheet *self)
{
  const DecantGraph *graph = decant_graph_picture_graph (self->shown);
  const DecantPuzzle *puzzle = decant_tree_puzzle (decant_graph_tree (graph));
  DecantState state = decant_graph_state (graph, self->selected);
  GString *text = g_string_new (NULL);
  DecantArc arcs[DECANT_MAX_MOVES];

  if (decant_graph_is_found (graph, decant_session_current (self->session)->moment, self->selected))
    g_string_printf (text, _ ("State %s, node %u."), DECANT_STATE (puzzle, &state),
                     decant_graph_node (graph, self->selected) + 1);
  else
    g_string_printf (text, _ ("State %s, not reached by the search."), DECANT_STATE (puzzle, &state));
  for (guint i = 0, count = decant_graph_arcs (graph, self->selected, arcs); i < count; i++)
    {
      state = decant_graph_state (graph, arcs[i].to);
      /* Translators: a move, such as “fill 1”, and a state. */
      g_string_append_printf (g_string_append_c (text, ' '), _ ("%s leads to %s."),
                              DECANT_MOVE (puzzle, arcs[i].move), DECANT_STATE (puzzle, &state));
    }
  return g_string_free (text, FALSE);
}

static void
mark (DecantGraphSheet *self, DecantVertex vertex)
{
  g_autofree char *description = NULL;

  self->selected = vertex;
  if (vertex != DECANT_NO_VERTEX)
    {
      description = describe_selection (self);
      reveal_selection (self);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : _ ("The arrow keys select a state."),
                                  -1);
  gtk_widget_queue_draw (self->area);
}

static void
on_selection_changed (DecantGraphSheet *self)
{
  mark (self, self->shown != NULL ? decant_graph_vertex (decant_graph_picture_graph (self->shown),
                                                         decant_session_current (self->session)->selected)
                                  : DECANT_NO_VERTEX);
}

static void
select_vertex (DecantGraphSheet *self, DecantVertex vertex)
{
  const DecantGraph *graph = decant_graph_picture_graph (self->shown);

  if (vertex == DECANT_NO_VERTEX)
    return;
  if (decant_graph_is_found (graph, decant_session_current (self->session)->moment, vertex))
    decant_session_select (self->session, decant_graph_node (graph, vertex));
  mark (self, vertex);
}

static void
fit (DecantGraphSheet *self)
{
  DecantPoint size = { 0, 0 };

  g_clear_handle_id (&self->fitting, g_source_remove);
  self->shown = self->down;
  if (self->shown != NULL)
    {
      if (decant_graph_picture_fit (self->right, size_of (self))
          > decant_graph_picture_fit (self->down, size_of (self)))
        self->shown = self->right;
      size = decant_graph_picture_size (self->shown);
      reveal_selection (self);
    }
  gtk_widget_set_size_request (self->area, (int) size.x, (int) size.y);
  gtk_widget_queue_draw (self->area);
}

/* Sizes cannot change while they are being allocated. */
static void
on_resized (DecantGraphSheet *self)
{
  if (self->fitting == 0 && self->shown != NULL)
    self->fitting = g_idle_add_once ((GSourceOnceFunc) fit, self);
}

static void
on_released (DecantGraphSheet *self, int n_press, double x, double y)
{
  cairo_matrix_t matrix;

  if (self->shown == NULL)
    return;
  matrix = placement (self);
  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &x, &y);
  gtk_widget_grab_focus (self->area);
  select_vertex (self, decant_graph_picture_pick (self->shown, (DecantPoint){ x, y }));
}

static gboolean
on_key_pressed (DecantGraphSheet *self, guint key, guint code, GdkModifierType modifiers)
{
  DecantPoint toward = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                         (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (self->shown == NULL || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0
      || (toward.x == 0 && toward.y == 0 && key != GDK_KEY_Home))
    return GDK_EVENT_PROPAGATE;
  select_vertex (self, key == GDK_KEY_Home || self->selected == DECANT_NO_VERTEX
                           ? 0
                           : decant_graph_picture_neighbour (self->shown, self->selected, toward));
  return GDK_EVENT_STOP;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DecantGraphSheet *self = data;
  const DecantCurrent *current = decant_session_current (self->session);
  DecantPalette palette = decant_system_palette ();
  cairo_matrix_t matrix;

  decant_set_color (cr, palette.paper);
  cairo_paint (cr);
  if (self->shown == NULL)
    return;
  matrix = placement (self);
  cairo_transform (cr, &matrix);
  decant_graph_picture_paint (
      cr, self->shown, &palette,
      &(DecantGraphMarks){ current->moment, decant_current_is_replaying (current) ? NULL : current->solution,
                           self->selected });
}

void
decant_graph_sheet_show (DecantGraphSheet *self, const DecantGraphPicture *down,
                         const DecantGraphPicture *right)
{
  self->down = down;
  self->right = right;
  self->selected = DECANT_NO_VERTEX;
  fit (self);
  on_selection_changed (self);
}

void
decant_graph_sheet_follow (DecantGraphSheet *self, DecantSession *session)
{
  self->session = session;
  decant_follow (session, "selection-changed", on_selection_changed, self);
  decant_follow (session, "moment-changed", gtk_widget_queue_draw, self->area);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
}

static void
decant_graph_sheet_dispose (GObject *object)
{
  DecantGraphSheet *self = DECANT_GRAPH_SHEET (object);

  self->shown = NULL;
  g_clear_handle_id (&self->fitting, g_source_remove);
  G_OBJECT_CLASS (decant_graph_sheet_parent_class)->dispose (object);
}

static void
decant_graph_sheet_class_init (DecantGraphSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_graph_sheet_dispose;
}

static void
decant_graph_sheet_init (DecantGraphSheet *self)
{
  self->selected = DECANT_NO_VERTEX;
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable",
                             TRUE, NULL);
  self->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "focusable", FALSE, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, "child", self->area, NULL), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  decant_set_accessible_name (self->area, _ ("State graph"));
  decant_redraw_on_style_change (self->area);

  decant_follow (decant_add_controller (self->area, gtk_gesture_click_new ()), "released", on_released, self);
  decant_follow (decant_add_controller (self->area, gtk_event_controller_key_new ()), "key-pressed",
                 on_key_pressed, self);
  decant_follow (gtk_scrolled_window_get_hadjustment (self->scroller), "changed", on_resized, self);
  decant_follow (gtk_scrolled_window_get_vadjustment (self->scroller), "changed", on_resized, self);
}
