/* Pictures of the tree: all of it, or what a pane shows. */
#include <glib/gi18n.h>
#include <math.h>

#include "decant-compose.h"
#include "decant-error.h"
#include "decant-figure-paint.h"
#include "decant-legend.h"
#include "decant-picture-private.h"
#include "decant-whole.h"

#define QUICK_ITEMS 200000

/* A scene's columns are across the tree and its rows along it, whichever way that is. */
static void
begin_scene (DecantScene *scene, const DecantLayout *layout, const DecantReport *report)
{
  decant_scene_init (scene, layout);
  if (report->direction != DECANT_DIRECTION_RIGHT)
    return;
  scene->metrics.column_pitch = scene->metrics.height + 16;
  scene->metrics.row_pitch =
      scene->metrics.width + ceil (decant_widest_move (decant_tree_puzzle (report->tree))) + 36;
}

static DecantLayout *
lay_out_within (const DecantReport *report, DecantView view, DecantPictureLimits limits, DecantJob *job)
{
  g_autoptr (DecantLayout) layout = NULL;
  DecantScene scene;
  DecantBox bounds;

  view.max_items = limits.n_items;
  layout = decant_layout_new (report->tree, &view, job);
  if (layout == NULL || isinf (limits.width))
    return g_steal_pointer (&layout);
  begin_scene (&scene, layout, report);
  bounds = decant_scene_bounds (&scene);
  return bounds.width <= limits.width && bounds.height <= limits.height ? g_steal_pointer (&layout) : NULL;
}

static gboolean
fits (const DecantReport *report, DecantView view, DecantPictureLimits limits, DecantJob *job)
{
  g_autoptr (DecantLayout) layout = NULL;

  /* Where only the count matters, and it can be vast, nothing is made. */
  view.max_items = limits.n_items;
  if (isinf (limits.width) && view.root == 0 && decant_tree_is_breadth_first (report->tree))
    return decant_layout_may_fit (report->tree, &view, job);
  layout = lay_out_within (report, view, limits, job);
  return layout != NULL;
}

static void
refuse_size (const DecantReport *report, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  DecantView view = report->view;
  guint32 fitting = 0;
  guint32 too_many = view.n_rows != 0 ? view.n_rows : decant_tree_result (report->tree)->depth + 2;

  /* A vast layout is slow to try, so only a depth that is quickly found to fit is offered. */
  if (isinf (limits.width) && (view.root != 0 || !decant_tree_is_breadth_first (report->tree)))
    limits.n_items = QUICK_ITEMS;
  while (fitting + 1 < too_many && !decant_job_is_cancelled (job))
    {
      view.n_rows = fitting + (too_many - fitting) / 2;
      *(fits (report, view, limits, job) ? &fitting : &too_many) = view.n_rows;
    }
  if (fitting == 0)
    decant_refuse_for_memory (error, _ ("Laying out the tree"));
  else
    g_set_error (
        error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE,
        isinf (limits.width) ? _ (
            "This tree is too large to lay out within the limits on nodes and memory. It fits to depth %u.")
                             : _ ("This tree is too large for a legible picture. It fits to depth %u."),
        fitting - 1);
}

static gboolean
begin_subject (DecantPicture *picture, DecantJob *job, GError **error)
{
  const DecantReport *report = &picture->report;

  picture->subject =
      (DecantSubject){ decant_census_new (report->tree, decant_report_moment (report), NULL, job),
                       report->path,
                       .selected = report->selected - 1,
                       .trail = report->trail,
                       .turns = report->turns,
                       .direction = report->direction,
                       .is_focused = report->is_focused,
                       .has_duplicates = report->view.duplicates,
                       .is_blank = report->is_blank,
                       .hides_moves = report->hides_moves };
  return picture->subject.census != NULL || decant_refuse_for_memory (error, _ ("Laying out the tree"));
}

static gboolean
has_wedges (const DecantPicture *picture)
{
  return picture->report.view.n_rows == decant_layout_n_rows (picture->layout);
}

static gboolean
prepare_tree (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  const DecantReport *report = &picture->report;
  guint32 count = decant_tree_count (report->tree);

  picture->layout = lay_out_within (report, report->view, limits, job);
  if (picture->layout == NULL)
    {
      refuse_size (report, limits, job, error);
      return FALSE;
    }
  begin_scene (&picture->scene, picture->layout, report);
  decant_scene_set_moment (&picture->scene, decant_report_moment (report));
  picture->scene.solution = report->path;
  picture->scene.is_blank = report->is_blank;
  if (report->way != NULL && report->view.root == 0)
    {
      picture->scene.way = report->way;
      picture->scene.selected = report->way->nodes[report->way->n_moves];
    }
  if (!report->is_replay && decant_layout_count_nodes (picture->layout) < count)
    picture->outcome =
        g_strdup_printf (_ ("Nodes shown: %'u of %'u."), decant_layout_count_nodes (picture->layout), count);

  /* Where there is no limit on size, another program does the drawing. */
  if (isinf (limits.width))
    return TRUE;
  if (!begin_subject (picture, job, error))
    return FALSE;
  picture->subject_size =
      decant_whole_add_scene (NULL, &picture->subject, &picture->scene, has_wedges (picture));
  return TRUE;
}

static double
paint_tree (const DecantPicture *picture, cairo_t *cr, double width)
{
  g_autoptr (DecantFigure) figure = decant_figure_new (picture->report.tree);
  double indent = round ((width - picture->subject_size.x) / 2);

  if (cr != NULL)
    {
      decant_whole_add_scene (figure, &picture->subject, &picture->scene, has_wedges (picture));
      cairo_translate (cr, indent, 0);
      decant_figure_paint (cr, figure, &picture->scene.palette, NULL);
      cairo_translate (cr, -indent, picture->subject_size.y + 8);
    }
  return picture->subject_size.y + 8 + decant_legend_paint (cr, &picture->scene, width);
}

const DecantPictureKind decant_picture_of_tree = { prepare_tree, paint_tree };

static gboolean
prepare_pane (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  g_autoptr (DecantFigure) figure = NULL;

  if (!begin_subject (picture, job, error))
    return FALSE;
  picture->subject.originals = picture->originals =
      decant_originals_find (picture->report.tree, decant_subject_focus (&picture->subject), job);
  figure = decant_compose (&picture->subject, picture->subject_size);
  return figure != NULL
         || decant_refuse (error, _ ("A picture of %u × %u is too small for the nodes of this tree"),
                           picture->report.width, picture->report.height);
}

/* The figure is made anew, as it may be painted in another thread than it was prepared in. */
static double
paint_pane (const DecantPicture *picture, cairo_t *cr, double width)
{
  g_autoptr (DecantFigure) figure = decant_compose (&picture->subject, picture->subject_size);
  DecantPalette palette = decant_palette_get (FALSE, FALSE);

  if (figure != NULL)
    decant_figure_paint (cr, figure, &palette, NULL);
  return picture->subject_size.y;
}

const DecantPictureKind decant_picture_of_pane = { prepare_pane, paint_pane };
