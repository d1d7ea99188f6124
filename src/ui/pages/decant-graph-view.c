#include "decant-graph-view.h"

#include <glib/gi18n.h>

#include "decant-graph-sheet.h"
#include "decant-graph-style.h"
#include "decant-spin.h"
#include "decant-widgets.h"
#include "decant-work.h"

#define BARS_HEIGHT 76

typedef struct
{
  guint32 depth;
  DecantPoint pane;
} Bounds;

typedef struct
{
  DecantGraphPicture *down;
  DecantGraphPicture *right;
  guint32 deepest; /* that can be drawn */
} Drawing;

struct _DecantGraphView
{
  AdwBin parent_instance;
  GtkWidget *bar;
  GtkLabel *extent;
  GtkSpinButton *depth;
  AdwStatusPage *status;
  DecantGraphSheet *sheet;
  GtkWidget *legend;

  DecantSession *session;
  DecantWork *work;
  Drawing *drawing;
  guint32 asked_depth;
};

G_DEFINE_FINAL_TYPE (DecantGraphView, decant_graph_view, ADW_TYPE_BIN)

static void
free_drawing (gpointer data)
{
  Drawing *drawing = data;

  g_clear_pointer (&drawing->down, decant_graph_picture_free);
  g_clear_pointer (&drawing->right, decant_graph_picture_free);
  g_free (drawing);
}

static Drawing *
draw_to_depth (DecantTree *tree, guint32 depth, DecantJob *job, GError **error)
{
  g_autoptr (DecantGraph) graph = decant_graph_new (tree, depth, 0, job, error);
  Drawing drawing = { 0 };

  if (graph != NULL)
    drawing.down = decant_graph_picture_new (graph, DECANT_DIRECTION_DOWN, job, error);
  if (drawing.down != NULL)
    drawing.right = decant_graph_picture_new (graph, DECANT_DIRECTION_RIGHT, job, error);
  if (drawing.right != NULL)
    return g_memdup2 (&drawing, sizeof drawing);
  g_clear_pointer (&drawing.down, decant_graph_picture_free);
  return NULL;
}

static gboolean
fits (const Drawing *drawing, DecantPoint pane)
{
  return MAX (decant_graph_picture_fit (drawing->down, pane), decant_graph_picture_fit (drawing->right, pane))
         >= 1;
}

/* A graph that cannot be shown whole opens as deep as fits the pane. */
static gpointer
run_drawing (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;
  const Bounds *bounds = request->value;
  g_autoptr (DecantGraph) most =
      decant_graph_new (request->tree, DECANT_WHOLE_GRAPH, DECANT_GRAPH_MAX_DRAWN, job, error);
  guint32 deepest = most != NULL ? decant_graph_greatest_depth (most) : 0;
  gboolean seeks_fit = most != NULL && bounds->depth == DECANT_WHOLE_GRAPH && !decant_graph_is_whole (most);
  guint32 depth = MIN (seeks_fit ? 1 : bounds->depth, deepest);
  Drawing *drawing = most != NULL ? draw_to_depth (request->tree, depth, job, error) : NULL;

  while (drawing != NULL && seeks_fit && depth < deepest)
    {
      Drawing *deeper = draw_to_depth (request->tree, ++depth, job, NULL);

      seeks_fit = deeper != NULL && fits (deeper, bounds->pane);
      if (deeper != NULL)
        free_drawing (seeks_fit ? drawing : deeper);
      drawing = seeks_fit ? deeper : drawing;
    }
  if (drawing != NULL)
    drawing->deepest = deepest;
  return drawing;
}

static char *
describe_extent (const Drawing *drawing)
{
  const DecantGraph *graph = decant_graph_picture_graph (drawing->down);
  guint count = decant_graph_count (graph);
  guint depth = decant_graph_greatest_depth (graph);

  if (decant_graph_is_whole (graph))
    return g_strdup_printf (ngettext ("The whole graph: %u state.", "The whole graph: %u states.", count),
                            count);
  if (depth < drawing->deepest)
    return g_strdup_printf (ngettext ("%u state, to depth %u.", "%u states, to depth %u.", count), count,
                            depth);
  return g_strdup_printf (ngettext ("%u state, to depth %u. The whole graph is too large to read.",
                                    "%u states, to depth %u. The whole graph is too large to read.", count),
                          count, depth);
}

static void
show (DecantGraphView *self, Drawing *drawing, const GError *error)
{
  g_autofree char *reason = error != NULL ? g_markup_escape_text (error->message, -1) : NULL;

  decant_graph_sheet_show (self->sheet, drawing != NULL ? drawing->down : NULL,
                           drawing != NULL ? drawing->right : NULL);
  g_clear_pointer (&self->drawing, free_drawing);
  self->drawing = drawing;
  adw_status_page_set_title (self->status, error != NULL ? _ ("No State Graph") : _ ("Searching…"));
  adw_status_page_set_description (self->status, reason);
  gtk_widget_set_visible (GTK_WIDGET (self->status), drawing == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), drawing != NULL);
  gtk_widget_set_visible (self->bar, drawing != NULL);
  gtk_widget_queue_resize (self->legend);
}

static void
on_drawn (gpointer owner, gpointer result, const GError *error)
{
  DecantGraphView *self = owner;
  Drawing *drawing = result;

  show (self, drawing, error);
  if (drawing == NULL)
    return;
  decant_label_take (self->extent, describe_extent (drawing));
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (self->depth), drawing->deepest);
  if (self->asked_depth > drawing->deepest)
    {
      self->asked_depth = decant_graph_greatest_depth (decant_graph_picture_graph (drawing->down));
      decant_spin_set (self->depth, self->asked_depth);
    }
}

static void
start_drawing (DecantGraphView *self)
{
  static const DecantWorkKind kind = { run_drawing, on_drawn, decant_request_free, free_drawing };
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  Bounds bounds = { self->asked_depth,
                    { gtk_widget_get_width (parent), gtk_widget_get_height (parent) - BARS_HEIGHT } };

  decant_work_start (&self->work, &kind,
                     DECANT_REQUEST (decant_session_current (self->session)->tree, bounds), self);
}

static void
ensure_drawing (DecantGraphView *self)
{
  if (self->drawing == NULL && self->work == NULL && decant_session_current (self->session)->tree != NULL
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_drawing (self);
}

static void
on_changed (DecantGraphView *self)
{
  decant_work_abandon (&self->work);
  show (self, NULL, NULL);
  self->asked_depth = DECANT_WHOLE_GRAPH;
  ensure_drawing (self);
}

static void
on_depth_changed (DecantGraphView *self)
{
  guint64 depth = self->asked_depth;

  /* The field is blank for a moment whenever its text is replaced. */
  if (self->drawing == NULL || gtk_editable_get_text (GTK_EDITABLE (self->depth))[0] == '\0'
      || !decant_spin_read (self->depth, &depth, NULL))
    return;
  decant_mark_invalid (self->depth, depth > self->drawing->deepest);
  if (depth <= self->drawing->deepest && depth != self->asked_depth)
    {
      self->asked_depth = depth;
      start_drawing (self);
    }
}

static double
paint_legend (DecantGraphView *self, cairo_t *cr, double width)
{
  DecantPalette palette = decant_system_palette ();

  return decant_graph_legend_paint (cr, &palette, decant_session_current (self->session)->solution != NULL,
                                    width);
}

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  paint_legend (self, cr, width);
}

static GtkSizeRequestMode
legend_request_mode (GtkWidget *legend)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_legend (GtkWidget *legend, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                int *minimum_baseline, int *natural_baseline)
{
  DecantGraphView *self = DECANT_GRAPH_VIEW (gtk_widget_get_ancestor (legend, DECANT_TYPE_GRAPH_VIEW));

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? (int) paint_legend (self, NULL, for_size < 0 ? G_MAXINT : for_size)
                            : 0;
}

static void
allocate_legend (GtkWidget *legend, int width, int height, int baseline)
{
}

void
decant_graph_view_follow (DecantGraphView *self, DecantSession *session)
{
  self->session = session;
  decant_graph_sheet_follow (self->sheet, session);
  decant_follow (session, "changed", on_changed, self);
}

guint32
decant_graph_view_depth (DecantGraphView *self)
{
  const DecantGraph *graph = self->drawing != NULL ? decant_graph_picture_graph (self->drawing->down) : NULL;

  return graph == NULL || decant_graph_is_whole (graph) ? DECANT_WHOLE_GRAPH
                                                        : decant_graph_greatest_depth (graph);
}

static void
decant_graph_view_dispose (GObject *object)
{
  DecantGraphView *self = DECANT_GRAPH_VIEW (object);

  decant_work_abandon (&self->work);
  if (self->drawing != NULL)
    decant_graph_sheet_show (self->sheet, NULL, NULL);
  g_clear_pointer (&self->drawing, free_drawing);
  G_OBJECT_CLASS (decant_graph_view_parent_class)->dispose (object);
}

static void
decant_graph_view_class_init (DecantGraphViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_graph_view_dispose;
  g_type_ensure (DECANT_TYPE_GRAPH_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-graph-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, bar);
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, extent);
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, depth);
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, status);
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, sheet);
  gtk_widget_class_bind_template_child (widget_class, DecantGraphView, legend);
}

static void
decant_graph_view_init (DecantGraphView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->asked_depth = DECANT_WHOLE_GRAPH;
  decant_spin_init (self->depth, 0, DECANT_GRAPH_MAX_DRAWN, NULL);
  decant_follow (self->depth, "changed", on_depth_changed, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->legend), draw_legend, self, NULL);
  gtk_widget_set_layout_manager (
      self->legend, gtk_custom_layout_new (legend_request_mode, measure_legend, allocate_legend));
  decant_redraw_on_style_change (self->legend);
  g_signal_connect_after (self, "map", G_CALLBACK (ensure_drawing), NULL);
}
