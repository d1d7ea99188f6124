#define DECANT_CANVAS_COMPILATION

#include "decant-canvas-private.h"

#include <math.h>

#include "decant-diagram.h"
#include "decant-legend.h"
#include "decant-widgets.h"

#define COMFORTABLE_ZOOM 0.7

G_DEFINE_FINAL_TYPE (DecantCanvas, decant_canvas, GTK_TYPE_WIDGET)

static void
frame_scene (DecantCanvas *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double gutter = decant_diagram_gutter (&self->scene);
  double legend = decant_legend_paint (NULL, &self->scene, width - 12) + 6;

  self->camera.world = decant_scene_bounds (&self->scene);
  self->camera.card_scale = self->scene.card_scale;
  self->camera.frame = (DecantBox){ gutter, 0, MAX (width - gutter, 1),
                                    MAX (gtk_widget_get_height (GTK_WIDGET (self)) - legend, 1) };
  if (self->is_moved)
    decant_camera_look_at (&self->camera, self->camera.middle);
  else
    decant_camera_fit (&self->camera);
}

static gboolean
find_node (DecantCanvas *self, DecantNode node, DecantPoint *world)
{
  DecantItem item = self->layout != NULL ? decant_layout_item (self->layout, node) : DECANT_NO_ITEM;

  if (item != DECANT_NO_ITEM)
    *world = decant_scene_middle (&self->scene, decant_layout_row (self->layout, item), item);
  return item != DECANT_NO_ITEM;
}

void
decant_canvas_set_layout (DecantCanvas *self, DecantLayout *layout)
{
  gboolean is_same_tree = layout != NULL && self->layout != NULL
                          && decant_layout_tree (layout) == decant_layout_tree (self->layout);
  DecantNode selected = self->scene.selected;
  double zoom = self->camera.zoom;
  DecantNode anchor = selected != DECANT_NO_NODE ? selected : 0;
  DecantPoint before = { 0 };
  DecantPoint after = { 0 };
  gboolean was_shown = is_same_tree && find_node (self, anchor, &before);

  g_clear_pointer (&self->layout, decant_layout_unref);
  g_clear_pointer (&self->solution, decant_path_unref);
  g_clear_pointer (&self->way, decant_path_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (layout == NULL)
    return;

  self->layout = decant_layout_ref (layout);
  decant_scene_init (&self->scene, layout);
  if (is_same_tree)
    self->scene.selected = selected;
  else
    self->is_moved = FALSE;
  if (was_shown && find_node (self, anchor, &after))
    self->camera.middle.x += after.x - before.x;
  frame_scene (self);

  /* Adding the duplicates must not shrink what was being read. */
  if (was_shown && zoom >= COMFORTABLE_ZOOM && self->camera.zoom < COMFORTABLE_ZOOM)
    {
      self->is_moved = TRUE;
      self->camera.zoom = COMFORTABLE_ZOOM;
      decant_camera_look_at (&self->camera, after);
    }
}

void
decant_canvas_set_marks (DecantCanvas *self, DecantPath *solution, DecantPath *way, DecantNode selected,
                         DecantMoment moment)
{
  DecantPoint world;

  if (self->layout == NULL)
    return;

  decant_path_set (&self->solution, solution);
  decant_path_set (&self->way, way);
  self->scene.solution = solution;
  self->scene.way = way;
  decant_scene_set_moment (&self->scene, moment);
  frame_scene (self);

  if (selected != self->scene.selected && find_node (self, selected, &world))
    {
      if (!decant_camera_sees_all (&self->camera))
        self->is_moved = TRUE;
      decant_camera_reveal (&self->camera, decant_box_grow (decant_scene_card (&self->scene, world), 22));
    }
  self->scene.selected = selected;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
decant_canvas_moved (DecantCanvas *self)
{
  self->is_moved = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Where the middle of a shown node is, in the widget. */
static DecantPoint
locate (DecantCanvas *self, DecantNode node)
{
  DecantViewport viewport = decant_camera_viewport (&self->camera);
  DecantPoint world;

  return find_node (self, node, &world) ? decant_viewport_project (&viewport, world)
                                        : (DecantPoint){ -1, -1 };
}

void
decant_canvas_zoom_by (DecantCanvas *self, double factor)
{
  const DecantBox *frame = &self->camera.frame;
  DecantPoint anchor;

  if (self->layout == NULL)
    return;

  /* The middle of a large tree is often empty, so the view closes in on a node if it can. */
  anchor = locate (self, self->scene.selected != DECANT_NO_NODE ? self->scene.selected : 0);
  if (!decant_box_contains (*frame, anchor.x, anchor.y))
    anchor = (DecantPoint){ frame->x + frame->width / 2, frame->y + frame->height / 2 };
  decant_camera_zoom_at (&self->camera, self->camera.zoom * decant_camera_stride (&self->camera, factor),
                         anchor);
  decant_canvas_moved (self);
}

void
decant_canvas_fit (DecantCanvas *self)
{
  self->is_moved = FALSE;
  if (self->layout != NULL)
    frame_scene (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
decant_canvas_zoom_to_selection (DecantCanvas *self)
{
  DecantPoint world;

  if (!find_node (self, self->scene.selected, &world) || self->camera.zoom >= COMFORTABLE_ZOOM)
    return;
  self->camera.zoom = 1;
  decant_camera_look_at (&self->camera, world);
  decant_canvas_moved (self);
}

static void
paint_legend (DecantCanvas *self, cairo_t *cr, const DecantViewport *viewport)
{
  decant_set_color (cr, decant_palette_tint (&self->scene.palette, self->scene.palette.ink, 0.035));
  cairo_rectangle (cr, 0, viewport->height, viewport->width, gtk_widget_get_height (GTK_WIDGET (self)));
  cairo_fill (cr);
  cairo_translate (cr, 8, viewport->height + 3);
  decant_legend_paint (cr, &self->scene, viewport->width - 12);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantCanvas *self = DECANT_CANVAS (widget);
  cairo_t *cr = decant_snapshot_cairo (widget, scene);
  DecantViewport viewport = decant_camera_viewport (&self->camera);

  self->scene.palette = decant_system_palette ();
  decant_set_color (cr, self->scene.palette.paper);
  cairo_paint (cr);
  if (self->layout != NULL)
    {
      decant_diagram_paint (cr, &self->scene, &viewport, gtk_widget_get_scale_factor (widget));
      decant_diagram_paint_depths (cr, &self->scene, &viewport);
      paint_legend (self, cr, &viewport);
    }
  cairo_destroy (cr);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (DECANT_CANVAS (widget)->layout != NULL)
    frame_scene (DECANT_CANVAS (widget));
}

static void
decant_canvas_dispose (GObject *object)
{
  decant_canvas_set_layout (DECANT_CANVAS (object), NULL);
  G_OBJECT_CLASS (decant_canvas_parent_class)->dispose (object);
}

static void
decant_canvas_class_init (DecantCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_canvas_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "canvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("node-chosen", DECANT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
decant_canvas_init (DecantCanvas *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  decant_redraw_on_style_change (GTK_WIDGET (self));
}
