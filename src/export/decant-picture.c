#include "decant-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-diagram.h"
#include "decant-error.h"
#include "decant-escape.h"
#include "decant-legend.h"
#include "decant-map.h"
#include "decant-words.h"

#define MARGIN 20.0
#define NARROWEST 560.0
#define WIDEST_TEXT 900.0
#define MAP_WIDTH 760.0
#define MAP_HEIGHT 520.0
#define QUICK_ITEMS 200000

struct _DecantPicture
{
  char *title;
  char *caption;
  DecantTree *tree;
  DecantPath *path;
  DecantPath *way;
  DecantMap *map;
  DecantLayout *layout;
  DecantScene scene;
};

/* The puzzle and, unless that would give the answer away, how the search stands and how much of it is shown.
 */
static char *
make_caption (const DecantReport *report, const DecantLayout *layout)
{
  g_autofree char *puzzle = decant_words_puzzle (decant_tree_puzzle (report->tree));
  g_autofree char *verdict = decant_words_verdict (report->tree);
  g_autoptr (GString) outcome = g_string_new (NULL);
  guint32 count = decant_tree_count (report->tree);

  if (report->is_blank)
    return g_steal_pointer (&puzzle);
  if (report->is_replay)
    decant_words_append (outcome, decant_report_describe_moment (report));
  else
    {
      /* Translators: makes a sentence of a verdict such as “Solved in 6 moves”. */
      g_string_printf (outcome, C_ ("verdict", "%s."), verdict);
      decant_words_append (outcome, decant_words_effort (report->tree));
    }
  if (layout != NULL && !report->is_replay && decant_layout_count_nodes (layout) < count)
    decant_words_append (
        outcome, g_strdup_printf (_ ("Nodes shown: %'u of %'u."), decant_layout_count_nodes (layout), count));
  return g_strjoin ("\n", puzzle, outcome->str, NULL);
}

static DecantLayout *
lay_out_within (DecantTree *tree, DecantView view, DecantPictureLimits limits, DecantJob *job)
{
  g_autoptr (DecantLayout) layout = NULL;
  DecantScene scene;
  DecantBox bounds;

  view.max_items = limits.n_items;
  layout = decant_layout_new (tree, &view, job);
  if (layout == NULL || isinf (limits.width))
    return g_steal_pointer (&layout);
  decant_scene_init (&scene, layout);
  bounds = decant_scene_bounds (&scene);
  return bounds.width <= limits.width && bounds.height <= limits.height ? g_steal_pointer (&layout) : NULL;
}

static gboolean
fits (DecantTree *tree, DecantView view, DecantPictureLimits limits, DecantJob *job)
{
  g_autoptr (DecantLayout) layout = NULL;

  /* Where only the count matters, and it can be vast, nothing is made. */
  view.max_items = limits.n_items;
  if (isinf (limits.width) && view.root == 0 && view.n_folded == 0 && decant_tree_is_breadth_first (tree))
    return decant_layout_may_fit (tree, &view, job);
  layout = lay_out_within (tree, view, limits, job);
  return layout != NULL;
}

static void
refuse_size (DecantTree *tree, DecantView view, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  guint32 fitting = 0;
  guint32 too_many = view.n_rows != 0 ? view.n_rows : decant_tree_result (tree)->depth + 2;

  /* A vast layout is slow to try, so only a depth that is quickly found to fit is offered. */
  if (isinf (limits.width) && (view.root != 0 || view.n_folded > 0 || !decant_tree_is_breadth_first (tree)))
    limits.n_items = QUICK_ITEMS;
  while (fitting + 1 < too_many && !decant_job_is_cancelled (job))
    {
      view.n_rows = fitting + (too_many - fitting) / 2;
      *(fits (tree, view, limits, job) ? &fitting : &too_many) = view.n_rows;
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
add_subject (DecantPicture *picture, const DecantReport *report, DecantPictureLimits limits, DecantJob *job,
             GError **error)
{
  if (report->is_map)
    {
      picture->map = decant_map_new (report->tree, job);
      return TRUE;
    }

  picture->layout = lay_out_within (report->tree, report->view, limits, job);
  if (picture->layout == NULL)
    refuse_size (report->tree, report->view, limits, job, error);
  else
    decant_scene_init (&picture->scene, picture->layout);
  return picture->layout != NULL;
}

DecantPicture *
decant_picture_new (const DecantReport *report, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  g_autoptr (DecantPicture) picture = g_new0 (DecantPicture, 1);
  DecantNode goal = decant_tree_result (report->tree)->goal;

  if (goal != DECANT_NO_NODE && !report->is_blank && !report->is_replay)
    {
      picture->path =
          report->path != NULL ? decant_path_ref (report->path) : decant_path_new_to (report->tree, goal);
      if (picture->path == NULL && !decant_refuse_for_memory (error, _ ("Listing the steps")))
        return NULL;
    }
  if (!add_subject (picture, report, limits, job, error))
    return NULL;

  if (report->way != NULL && !report->is_blank && report->view.root == 0)
    {
      picture->scene.way = picture->way = decant_path_ref (report->way);
      picture->scene.selected = report->way->nodes[report->way->n_moves];
    }
  if (picture->layout != NULL)
    decant_scene_set_moment (&picture->scene, decant_report_moment (report));
  picture->scene.solution = picture->path;
  picture->scene.is_blank = report->is_blank;
  picture->title = report->title != NULL ? decant_escape_controls (report->title) : NULL;
  picture->tree = decant_tree_ref (report->tree);
  picture->caption = make_caption (report, picture->layout);
  return g_steal_pointer (&picture);
}

void
decant_picture_free (DecantPicture *picture)
{
  g_free (picture->title);
  g_free (picture->caption);
  g_clear_pointer (&picture->tree, decant_tree_unref);
  g_clear_pointer (&picture->path, decant_path_unref);
  g_clear_pointer (&picture->way, decant_path_unref);
  g_clear_pointer (&picture->map, decant_map_free);
  g_clear_pointer (&picture->layout, decant_layout_unref);
  g_free (picture);
}

DecantBudget *
decant_picture_budget (const DecantPicture *picture)
{
  return decant_tree_budget (picture->tree);
}

const DecantScene *
decant_picture_scene (const DecantPicture *picture)
{
  return &picture->scene;
}

char *
decant_picture_heading (const DecantPicture *picture)
{
  g_autofree char *title = g_strdelimit (g_strdup (picture->title != NULL ? picture->title : ""), "\n", ' ');

  return g_strchug (g_strjoin ("\n", title, picture->caption, NULL));
}

gboolean
decant_picture_is_partial (const DecantPicture *picture)
{
  return picture->map != NULL && decant_map_cut (picture->map) != DECANT_CUT_NONE;
}

/* Like the two below, it returns its height, and with a NULL @cr only measures. */
static double
paint_paragraph (cairo_t *cr, const char *text, gboolean is_title, double width)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  g_autoptr (PangoLayout) layout = decant_text_new (text, is_title ? 20 : 13, is_title);
  double height = 0;

  decant_text_wrap (layout, MIN (width, WIDEST_TEXT));
  height = ceil (decant_text_size (layout).y) + 10;
  if (cr != NULL)
    {
      decant_set_color (cr, is_title ? palette.ink : palette.dim);
      decant_text_show (cr, layout, 0, height / 2 - 5, 0);
      cairo_translate (cr, 0, height);
    }
  return height;
}

static double
paint_subject (const DecantPicture *picture, cairo_t *cr, double width)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  const DecantScene *scene = &picture->scene;
  DecantViewport viewport = { .scale = { 1, 1 }, .width = width };
  DecantBox bounds;

  if (picture->map != NULL)
    {
      if (cr != NULL)
        decant_map_paint (cr, picture->map, &palette, picture->way != NULL ? picture->way : picture->path,
                          G_MAXUINT32, width, MAP_HEIGHT);
      return MAP_HEIGHT;
    }

  bounds = decant_scene_bounds (scene);
  viewport.origin =
      (DecantPoint){ round (bounds.x - (width + decant_diagram_gutter (scene) - bounds.width) / 2),
                     bounds.y };
  viewport.height = bounds.height + 8;
  if (cr != NULL)
    {
      decant_diagram_paint (cr, scene, &viewport, 1);
      decant_diagram_paint_depths (cr, scene, &viewport);
      cairo_translate (cr, 0, viewport.height + 8);
    }
  return viewport.height + 8 + decant_legend_paint (cr, scene, width);
}

static double
paint_all (const DecantPicture *picture, cairo_t *cr, double width)
{
  double height = picture->title != NULL ? paint_paragraph (cr, picture->title, TRUE, width) : 0;

  height += paint_paragraph (cr, picture->caption, FALSE, width);
  return height + paint_subject (picture, cr, width);
}

static double
inner_width (const DecantPicture *picture)
{
  return picture->map != NULL ? MAP_WIDTH
                              : MAX (NARROWEST, ceil (decant_scene_bounds (&picture->scene).width
                                                      + decant_diagram_gutter (&picture->scene)));
}

DecantPoint
decant_picture_size (const DecantPicture *picture)
{
  return (DecantPoint){ inner_width (picture) + 2 * MARGIN,
                        ceil (paint_all (picture, NULL, inner_width (picture))) + 2 * MARGIN };
}

void
decant_picture_paint (const DecantPicture *picture, cairo_t *cr)
{
  DecantPoint size = decant_picture_size (picture);

  cairo_save (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_fill (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  paint_all (picture, cr, inner_width (picture));
  cairo_restore (cr);
}
