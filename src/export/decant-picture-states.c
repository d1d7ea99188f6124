/* Pictures of a puzzle's states, whatever the search did: the graph and the map. */
#include <glib/gi18n.h>
#include <math.h>

#include "decant-graph-style.h"
#include "decant-picture-private.h"

#define MAP_WIDTH 760.0
#define MAP_HEIGHT 520.0

static gboolean
prepare_graph (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  const DecantReport *report = &picture->report;
  gboolean is_painted = !isinf (limits.width);

  picture->graph = decant_graph_new (report->tree, report->view.n_rows - 1,
                                     is_painted ? DECANT_GRAPH_MAX_DRAWN : 0, job, error);
  if (picture->graph == NULL)
    return FALSE;
  if (!decant_graph_is_whole (picture->graph))
    picture->outcome = g_strdup_printf (
        ngettext ("%u state, to depth %u.", "%u states, to depth %u.", decant_graph_count (picture->graph)),
        decant_graph_count (picture->graph), decant_graph_greatest_depth (picture->graph));
  if (!is_painted)
    return TRUE;

  picture->graph_picture = report->width > 0
                               ? decant_graph_picture_new_for_pane (
                                   picture->graph, (DecantPoint){ report->width, report->height }, job, error)
                               : decant_graph_picture_new (picture->graph, report->direction, job, error);
  if (picture->graph_picture != NULL)
    picture->subject_size = decant_graph_picture_size (picture->graph_picture);
  return picture->graph_picture != NULL;
}

static double
paint_graph (const DecantPicture *picture, cairo_t *cr, double width)
{
  const DecantReport *report = &picture->report;
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  DecantGraphMarks marks = { decant_report_moment (report), report->path,
                             decant_graph_vertex (picture->graph, report->selected - 1), report->is_blank };
  double indent = round ((width - picture->subject_size.x) / 2);

  if (cr != NULL)
    {
      cairo_translate (cr, indent, 0);
      decant_graph_picture_paint (cr, picture->graph_picture, &palette, &marks);
      cairo_translate (cr, -indent, picture->subject_size.y + 8);
    }
  return picture->subject_size.y + 8 + decant_graph_legend_paint (cr, &palette, report->path != NULL, width);
}

const DecantPictureKind decant_picture_of_graph = { prepare_graph, paint_graph };

static gboolean
prepare_map (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  picture->map = decant_map_new (picture->report.tree, job);
  picture->subject_size = (DecantPoint){ MAP_WIDTH, MAP_HEIGHT };
  return TRUE;
}

static double
paint_map (const DecantPicture *picture, cairo_t *cr, double width)
{
  const DecantReport *report = &picture->report;
  DecantPalette palette = decant_palette_get (FALSE, FALSE);

  if (cr != NULL)
    decant_map_paint (cr, picture->map, &palette, report->way != NULL ? report->way : report->path,
                      G_MAXUINT32, width, MAP_HEIGHT);
  return MAP_HEIGHT;
}

const DecantPictureKind decant_picture_of_map = { prepare_map, paint_map };
