#include "decant-silhouette.h"

#include <math.h>

#include "decant-landmarks.h"

enum
{
  SHADE_OUTLINE = 40,
  SHADE_GHOST = 70,
  SHADE_QUEUED = 105,
  SHADE_EDGE = 115,
  SHADE_EXPANDED = 215
};

/* Where the axes have different scales, a node is a dot rather than a streak. */
#define DOT_SIZE 7.0

#define NEIGHBOURS_TRIED 64

typedef struct
{
  const DecantScene *scene;
  DecantViewport view; /* in device pixels */
  guint8 *pixels;
  int stride;
  double column; /* pixels in a column, and where column 0 is */
  double left;
  DecantPoint half; /* of a node */
} Raster;

/* Shades at least one pixel, if any of the box is in sight. */
static void
shade (const Raster *raster, double left, double right, double top, double bottom, guint8 value)
{
  int x0 = (int) CLAMP (left, 0, raster->view.width);
  int y0 = (int) CLAMP (top, 0, raster->view.height);
  int x1 = (int) MIN (MAX (right, x0 + 1), raster->view.width);
  int y1 = (int) MIN (MAX (bottom, y0 + 1), raster->view.height);

  for (int y = y0; y < y1 && right >= 0 && bottom >= 0; y++)
    {
      guint8 *pixels = raster->pixels + (gsize) y * raster->stride;

      for (int x = x0; x < x1; x++)
        pixels[x] = MAX (pixels[x], value);
    }
}

static double
pixel_x (const Raster *raster, guint32 row, DecantItem item)
{
  return raster->left + decant_layout_x (raster->scene->layout, row, item) * raster->column;
}

static double
pixel_y (const Raster *raster, double row)
{
  return (row * raster->scene->metrics.row_pitch - raster->view.origin.y) * raster->view.scale.y;
}

static void
shade_edge (const Raster *raster, guint32 row, DecantItem item, guint8 value)
{
  double x = pixel_x (raster, row, item);
  double parent_x = pixel_x (raster, row - 1, decant_layout_parent (raster->scene->layout, item));
  double bend = pixel_y (raster, row - 0.5);

  shade (raster, x, x, bend, pixel_y (raster, row) - raster->half.y, value);
  shade (raster, MIN (x, parent_x), MAX (x, parent_x) + 1, bend, bend, value);
  shade (raster, parent_x, parent_x, pixel_y (raster, row - 1) + raster->half.y, bend, value);
}

static guint8
shade_of (const DecantScene *scene, DecantItem item)
{
  DecantNode node = decant_layout_node (scene->layout, item);

  if (node == DECANT_NO_NODE)
    return SHADE_GHOST;
  return decant_replay_was_taken (decant_layout_tree (scene->layout), scene->moment, node) ? SHADE_EXPANDED
                                                                                           : SHADE_QUEUED;
}

/* Takes one item for each pixel that has any, and one on each side for the edges that cross. */
static void
shade_row (const Raster *raster, guint32 row)
{
  const DecantScene *scene = raster->scene;
  const DecantLayout *layout = scene->layout;
  double pitch = scene->metrics.row_pitch * raster->view.scale.y;

  gboolean has_edges = row > 0 && pitch >= DECANT_EDGE_PITCH && decant_layout_is_tidy (layout);

  double y = pixel_y (raster, row);
  DecantItem first = decant_layout_row_start (layout, row);
  DecantItem end = decant_layout_row_start (layout, row + 1);
  DecantItem item = decant_layout_first_from (layout, row, first, -raster->left / raster->column);

  for (item -= item > first; item < end;)
    {
      double x = pixel_x (raster, row, item);
      DecantItem next = decant_layout_first_from (layout, row, item + 1,
                                                  (MAX (floor (x) + 1, 0) - raster->left) / raster->column);
      DecantItem last = MIN (next, item + NEIGHBOURS_TRIED);

      /* Where nodes share a pixel, it is the darker the more there are. */
      double fullness = 0.42 + 0.58 * MIN (MAX (next - item, 1) * raster->column, 1);

      while (item < last && !decant_scene_shows (scene, item))
        item++;
      if (item < last)
        shade (raster, x - raster->half.x, x + raster->half.x, y - raster->half.y, y + raster->half.y,
               (guint8) (shade_of (scene, item) * fullness));
      if (item < last && has_edges)
        shade_edge (raster, row, item, (guint8) (SHADE_EDGE * fullness));
      item = x < raster->view.width ? next : end;
    }
}

/* Whether the rows from @first to @end are at most two nodes each, within the span of the first. */
static gboolean
is_parallel_chains (const DecantLayout *layout, guint32 first, guint32 end, DecantSpan span)
{
  DecantSpan sampled = decant_layout_span (layout, first, first + 1);

  return span.left == sampled.left && span.right == sampled.right
         && decant_layout_row_start (layout, end) - decant_layout_row_start (layout, first)
                <= 2 * (end - first);
}

/* Where rows share a line of pixels, one of them is shaded in full, and the outline covers all. */
static void
shade_crowded (const Raster *raster, guint32 first, guint32 end)
{
  const DecantScene *scene = raster->scene;
  const DecantTree *tree = decant_layout_tree (scene->layout);
  double rows_a_pixel = 1 / (scene->metrics.row_pitch * raster->view.scale.y);

  for (guint32 row = first, next = 0; row < end; row = next)
    {
      double y = floor (pixel_y (raster, row));
      double below = floor ((y + 1 - pixel_y (raster, 0)) * rows_a_pixel) + 1;

      next = (guint32) CLAMP (below, row + 1, end);
      shade_row (raster, row);
      if (scene->found == decant_tree_count (tree)
          || decant_scene_shows (scene, decant_layout_row_start (scene->layout, next) - 1))
        {
          DecantSpan span = decant_layout_span (scene->layout, row, next);

          if (!is_parallel_chains (scene->layout, row, next, span))
            shade (raster, raster->left + span.left * raster->column,
                   raster->left + span.right * raster->column + 1, y, y, SHADE_OUTLINE);
        }
    }
}

static DecantPoint
half_node (const DecantMetrics *metrics, DecantPoint scale, double density)
{
  double uniform = MIN (scale.x, scale.y);
  double pitch = metrics->row_pitch * scale.y;
  double width = MIN (metrics->width * scale.x - 1, MAX (metrics->width * uniform, DOT_SIZE * density));
  double height = MIN (metrics->height * scale.y, MAX (metrics->height * uniform, DOT_SIZE * density));

  return (DecantPoint){ MAX (width, 0) / 2,
                        pitch < 1 ? 0 : (pitch < DECANT_EDGE_PITCH ? pitch : height) / 2 };
}

void
decant_silhouette_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport,
                         double density)
{
  DecantViewport view = { viewport->origin,
                          { viewport->scale.x * density, viewport->scale.y * density },
                          floor (viewport->width * density),
                          floor (viewport->height * density) };
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) view.width, (int) view.height);
  Raster raster = { scene,
                    view,
                    cairo_image_surface_get_data (mask),
                    cairo_image_surface_get_stride (mask),
                    scene->metrics.column_pitch * view.scale.x,
                    -view.origin.x * view.scale.x,
                    half_node (&scene->metrics, view.scale, density) };
  guint32 first = 0;
  guint32 end = 0;

  decant_scene_rows_in_sight (scene, &view, &first, &end);
  if (scene->metrics.row_pitch * view.scale.y < 1)
    shade_crowded (&raster, first, end);
  else
    for (guint32 row = first; row < end; row++)
      shade_row (&raster, row);
  cairo_surface_mark_dirty (mask);
  cairo_surface_set_device_scale (mask, density, density);

  cairo_save (cr);
  decant_set_color (cr, scene->palette.mass);
  cairo_mask_surface (cr, mask, 0, 0);
  decant_landmarks_paint (cr, scene, viewport);
  cairo_restore (cr);
  cairo_surface_destroy (mask);
}
