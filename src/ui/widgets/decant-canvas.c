#define DECANT_CANVAS_COMPILATION

#include "decant-canvas-private.h"

#include <math.h>

#include "decant-diagram.h"
#include "decant-legend.h"
#include "decant-silhouette.h"
#include "decant-widgets.h"

#define COMFORTABLE_ZOOM 0.7
#define LEGIBLE_ZOOM 0.56
#define FEW_NODES 80
#define MINIMAP_WIDTH 132.0
#define MINIMAP_HEIGHT 88.0
#define MINIMAP_MARGIN 10.0

G_DEFINE_FINAL_TYPE (DecantCanvas, decant_canvas, GTK_TYPE_WIDGET)

static void
forget_minimap (DecantCanvas *self)
{
  g_clear_pointer (&self->minimap, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A small tree is there to be read, so it opens on its start and as much of its solution as fits. */
static void
open_legibly (DecantCanvas *self)
{
  double reach = (self->camera.frame.width / LEGIBLE_ZOOM - self->scene.metrics.column_pitch) / 2 - 12;
  DecantSpan span = { 0, 0 };

  for (guint32 row = 0; decant_scene_path_item (&self->scene, self->solution, row) != DECANT_NO_ITEM; row++)
    {
      double x =
          decant_scene_middle (&self->scene, row, decant_scene_path_item (&self->scene, self->solution, row))
              .x;

      span = (DecantSpan){ MIN (span.left, x), MAX (span.right, x) };
    }
  self->camera.zoom = LEGIBLE_ZOOM;
  decant_camera_look_at (&self->camera, (DecantPoint){ CLAMP ((span.left + span.right) / 2, -reach, reach),
                                                       self->camera.frame.height / LEGIBLE_ZOOM / 2
                                                           + self->camera.world.y - 20 });
}

static void
frame_scene (DecantCanvas *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double gutter = decant_diagram_gutter (&self->scene);
  double legend = self->is_inset ? 0 : decant_legend_paint (NULL, &self->scene, width - 12) + 6;

  self->camera.world = decant_scene_bounds (&self->scene);
  self->camera.card_scale = self->scene.card_scale;
  self->camera.frame = (DecantBox){ gutter, 0, MAX (width - gutter, 1),
                                    MAX (gtk_widget_get_height (GTK_WIDGET (self)) - legend, 1) };
  if (self->framing == DECANT_FRAMING_FREE)
    decant_camera_look_at (&self->camera, self->camera.middle);
  else
    decant_camera_fit (&self->camera);
  if (self->framing == DECANT_FRAMING_OPENING && !self->is_inset && self->camera.zoom < LEGIBLE_ZOOM
      && decant_layout_count (self->layout) <= FEW_NODES)
    open_legibly (self);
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
  DecantScene old = self->scene;
  double zoom = self->camera.zoom;
  DecantNode anchor = old.selected != DECANT_NO_NODE ? old.selected : 0;
  DecantPoint before = { 0 };
  DecantPoint after = { 0 };
  gboolean was_shown = is_same_tree && find_node (self, anchor, &before);

  g_clear_pointer (&self->layout, decant_layout_unref);
  g_clear_pointer (&self->solution, decant_path_unref);
  g_clear_pointer (&self->way, decant_path_unref);
  forget_minimap (self);
  if (layout == NULL)
    return;

  self->layout = decant_layout_ref (layout);
  decant_scene_init (&self->scene, layout);
  if (!is_same_tree)
    self->framing = DECANT_FRAMING_OPENING;
  if (is_same_tree)
    self->scene.selected = old.selected;
  if (was_shown && find_node (self, anchor, &after))
    self->camera.middle.x += after.x - before.x;
  frame_scene (self);

  /* Unfolding a tree, or adding its duplicates, must not shrink what was being read. */
  if (was_shown && zoom >= COMFORTABLE_ZOOM && self->camera.zoom < COMFORTABLE_ZOOM)
    {
      self->framing = DECANT_FRAMING_FREE;
      self->camera.zoom = COMFORTABLE_ZOOM;
      decant_camera_look_at (&self->camera, (DecantPoint){ after.x, after.y });
    }
}

static void
hold_path (DecantPath **held, DecantPath *path)
{
  if (*held == path)
    return;
  g_clear_pointer (held, decant_path_unref);
  *held = path != NULL ? decant_path_ref (path) : NULL;
}

void
decant_canvas_set_marks (DecantCanvas *self, DecantPath *solution, DecantPath *way, DecantNode selected,
                         DecantMoment moment)
{
  DecantPoint world;

  if (self->layout == NULL)
    return;
  if (solution != self->solution || !decant_moment_equal (moment, self->scene.moment))
    forget_minimap (self);
  hold_path (&self->solution, solution);
  hold_path (&self->way, way);
  self->scene.solution = solution;
  self->scene.way = way;
  decant_scene_set_moment (&self->scene, moment);
  frame_scene (self);

  if (selected != self->scene.selected && find_node (self, selected, &world))
    {
      if (!decant_camera_sees_all (&self->camera))
        self->framing = DECANT_FRAMING_FREE;
      decant_camera_reveal (&self->camera, decant_box_grow (decant_scene_card (&self->scene, world), 22));
    }
  self->scene.selected = selected;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
decant_canvas_moved (DecantCanvas *self)
{
  self->framing = DECANT_FRAMING_FREE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
decant_canvas_zoom_by (DecantCanvas *self, double factor)
{
  const DecantBox *frame = &self->camera.frame;
  DecantPoint anchor;

  if (self->layout == NULL)
    return;

  /* The middle of a large tree is often empty, so the view closes in on a node if it can. */
  anchor = decant_canvas_locate (self, self->scene.selected != DECANT_NO_NODE ? self->scene.selected : 0);
  if (!decant_box_contains (*frame, anchor.x, anchor.y))
    anchor = (DecantPoint){ frame->x + frame->width / 2, frame->y + frame->height / 2 };
  decant_camera_zoom_at (&self->camera, self->camera.zoom * decant_camera_stride (&self->camera, factor),
                         anchor);
  decant_canvas_moved (self);
}

void
decant_canvas_fit (DecantCanvas *self)
{
  self->framing = DECANT_FRAMING_WHOLE;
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

void
decant_canvas_make_inset (DecantCanvas *self)
{
  self->is_inset = TRUE;
}

DecantPoint
decant_canvas_locate (DecantCanvas *self, DecantNode node)
{
  DecantViewport viewport = decant_camera_viewport (&self->camera);
  DecantPoint world;

  return find_node (self, node, &world) ? decant_viewport_project (&viewport, world)
                                        : (DecantPoint){ -1, -1 };
}

DecantBox
decant_canvas_minimap_box (DecantCanvas *self)
{
  const DecantBox *frame = &self->camera.frame;

  if (decant_camera_sees_all (&self->camera) || frame->width < 2 * MINIMAP_WIDTH)
    return (DecantBox){ -1, -1, 0, 0 };
  return (DecantBox){ frame->x + frame->width - MINIMAP_WIDTH - MINIMAP_MARGIN,
                      floor (frame->height) - MINIMAP_HEIGHT - MINIMAP_MARGIN, MINIMAP_WIDTH,
                      MINIMAP_HEIGHT };
}

static cairo_surface_t *
render_minimap (DecantCanvas *self, const DecantViewport *whole)
{
  int density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) MINIMAP_WIDTH * density,
                                                         (int) MINIMAP_HEIGHT * density);
  DecantScene scene = self->scene;
  cairo_t *cr = NULL;

  cairo_surface_set_device_scale (surface, density, density);
  cr = cairo_create (surface);
  scene.way = NULL;
  scene.selected = DECANT_NO_NODE;
  decant_set_color (cr, scene.palette.paper);
  cairo_paint (cr);
  decant_silhouette_paint (cr, &scene, whole, density);
  cairo_destroy (cr);
  return surface;
}

static void
paint_minimap (DecantCanvas *self, cairo_t *cr, const DecantViewport *viewport)
{
  const DecantBox *world = &self->camera.world;
  DecantBox box = decant_canvas_minimap_box (self);
  DecantViewport whole = {
    { world->x, world->y }, { box.width / world->width, box.height / world->height }, box.width, box.height
  };
  DecantPoint start =
      decant_viewport_project (&whole, decant_viewport_unproject (viewport, self->camera.frame.x, 0));
  DecantPoint end = decant_viewport_project (
      &whole, decant_viewport_unproject (viewport, viewport->width, viewport->height));

  if (box.width == 0)
    return;
  if (self->minimap == NULL)
    self->minimap = render_minimap (self, &whole);
  cairo_set_source_surface (cr, self->minimap, box.x, box.y);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  decant_set_line (cr, self->scene.palette.line, 1, 0, 0);
  cairo_rectangle (cr, box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1);
  cairo_stroke (cr);

  start = (DecantPoint){ MAX (start.x, 0), MAX (start.y, 0) };
  decant_set_line (cr, self->scene.palette.selection, 1.5, 0, 0);
  cairo_rectangle (cr, box.x + start.x - 2, box.y + start.y - 2, MIN (end.x, box.width) - start.x + 4,
                   MIN (end.y, box.height) - start.y + 4);
  cairo_stroke (cr);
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
      paint_minimap (self, cr, &viewport);
      if (!self->is_inset)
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
  g_signal_new ("node-toggled", DECANT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
decant_canvas_init (DecantCanvas *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  decant_follow (adw_style_manager_get_default (), "notify", forget_minimap, self);
}
