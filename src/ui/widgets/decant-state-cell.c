#include "decant-state-cell.h"

#include <math.h>

#include "decant-print.h"
#include "decant-widgets.h"

#define GAUGE_WIDTH 6
#define GAUGE_PITCH 8
#define TALLEST_GAUGE 18
#define SHORTEST_GAUGE 5
#define LEVEL_SPACING 10

struct _DecantStateCell
{
  GtkWidget parent_instance;
  const DecantPuzzle *puzzle;
  DecantState state;
  int digit_width;
};

G_DEFINE_FINAL_TYPE (DecantStateCell, decant_state_cell, GTK_TYPE_WIDGET)

static int
level_width (const DecantPuzzle *puzzle, guint jug, int digit_width)
{
  return LEVEL_SPACING
         + digit_width * (int) strlen (DECANT_AMOUNT (puzzle, decant_widest_state (puzzle).level[jug]));
}

int
decant_state_cell_width (const DecantPuzzle *puzzle, int digit_width)
{
  int width = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    width += GAUGE_PITCH + level_width (puzzle, jug, digit_width);
  return width;
}

void
decant_state_cell_set (DecantStateCell *self, const DecantPuzzle *puzzle, const DecantState *state,
                       int digit_width)
{
  self->puzzle = puzzle;
  self->state = *state;
  self->digit_width = digit_width;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
append_bar (GtkSnapshot *scene, DecantColor color, float alpha, guint jug, int bottom, double height)
{
  gtk_snapshot_append_color (scene,
                             &(GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, alpha },
                             &GRAPHENE_RECT_INIT ((float) jug * GAUGE_PITCH, (float) (bottom - height),
                                                  GAUGE_WIDTH, (float) height));
}

static void
append_gauges (DecantStateCell *self, GtkSnapshot *scene)
{
  DecantPalette palette = decant_system_palette ();
  int bottom = (gtk_widget_get_height (GTK_WIDGET (self)) + TALLEST_GAUGE) / 2;
  double largest = MAX (decant_puzzle_largest_size (self->puzzle), 1);

  for (guint jug = 0; jug < self->puzzle->n_jugs; jug++)
    {
      guint32 capacity = MAX (decant_puzzle_size (self->puzzle, jug), 1);
      guint32 level = self->state.level[jug];
      double height = MAX (round (capacity / largest * TALLEST_GAUGE), SHORTEST_GAUGE);

      /* Only an empty jug looks empty, and only a full one full. */
      double filled = CLAMP (round (height * level / capacity), level > 0, height - (level < capacity));

      append_bar (scene, palette.line, 0.3F, jug, bottom, height);
      append_bar (scene, palette.liquid, 1, jug, bottom, filled);
    }
}

static PangoLayout *
lay_out_levels (DecantStateCell *self)
{
  g_autofree char *levels = decant_state_to_text (self->puzzle, &self->state, '\t');
  g_autofree char *text = g_strconcat ("\t", levels, NULL);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  PangoTabArray *tabs = pango_tab_array_new ((int) self->puzzle->n_jugs, TRUE);
  int end = GAUGE_PITCH * (int) self->puzzle->n_jugs;

  for (guint jug = 0; jug < self->puzzle->n_jugs; jug++)
    {
      end += level_width (self->puzzle, jug, self->digit_width);
      pango_tab_array_set_tab (tabs, (int) jug, PANGO_TAB_RIGHT, end);
    }
  pango_layout_set_tabs (layout, tabs);
  pango_tab_array_free (tabs);
  pango_attr_list_insert (style, pango_attr_font_features_new ("tnum=1"));
  pango_layout_set_attributes (layout, style);
  return layout;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantStateCell *self = DECANT_STATE_CELL (widget);
  g_autoptr (PangoLayout) levels = lay_out_levels (self);
  int height = 0;

  append_gauges (self, scene);
  pango_layout_get_pixel_size (levels, NULL, &height);
  gtk_snapshot_render_layout (scene, gtk_widget_get_style_context (widget), 0,
                              floor ((gtk_widget_get_height (widget) - height) / 2.0), levels);
}

static void
decant_state_cell_class_init (DecantStateCellClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
decant_state_cell_init (DecantStateCell *self)
{
  static const DecantPuzzle no_jugs;

  self->puzzle = &no_jugs;
}
