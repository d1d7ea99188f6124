#include "decant-picture-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-error.h"
#include "decant-escape.h"
#include "decant-words.h"

#define MARGIN 20.0
#define NARROWEST 560.0
#define WIDEST_TEXT 900.0

/* The puzzle and, unless that would give the answer away, how the search stands. */
static GString *
make_caption (const DecantPicture *picture)
{
  const DecantReport *report = &picture->report;
  g_autofree char *puzzle = decant_words_puzzle (decant_tree_puzzle (report->tree));
  g_autofree char *verdict = decant_words_verdict (report->tree);
  g_autoptr (GString) outcome = g_string_new (NULL);

  if (report->is_blank)
    return g_string_new (puzzle);
  if (report->is_replay)
    decant_words_append (outcome, decant_report_describe_moment (report));
  else
    {
      /* Translators: makes a sentence of a verdict such as “Solved in 6 moves”. */
      g_string_printf (outcome, C_ ("verdict", "%s."), verdict);
      decant_words_append (outcome, decant_words_effort (report->tree));
    }
  return g_string_append (g_string_append_c (g_string_new (puzzle), '\n'), outcome->str);
}

/* Returns its height, and with a NULL @cr only measures. */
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
paint_title (const DecantPicture *picture, cairo_t *cr, double width)
{
  return picture->report.title != NULL ? paint_paragraph (cr, picture->report.title, TRUE, width) : 0;
}

static double
paint_pane_heading (const DecantPicture *picture, cairo_t *cr)
{
  double width = picture->report.width - MARGIN;
  double height = 0;

  if (picture->kind == &decant_picture_of_deck
      || (picture->report.title == NULL && !picture->report.has_caption))
    return 0;
  if (cr != NULL)
    cairo_translate (cr, MARGIN / 2, MARGIN / 2);
  height = paint_title (picture, cr, width);
  height += picture->report.has_caption ? paint_paragraph (cr, picture->caption->str, FALSE, width) : 0;
  if (cr != NULL)
    cairo_translate (cr, -MARGIN / 2, 0);
  return height + MARGIN / 2;
}

/* A picture of a pane fills its page, but for a heading. */
static gboolean
is_pane (const DecantPicture *picture)
{
  return picture->kind == &decant_picture_of_pane || picture->kind == &decant_picture_of_deck;
}

static const DecantPictureKind *
choose_kind (const DecantReport *report)
{
  if (report->slides != DECANT_SLIDES_NONE)
    return &decant_picture_of_deck;
  if (report->is_map || report->is_graph)
    return report->is_map ? &decant_picture_of_map : &decant_picture_of_graph;
  return report->width > 0 ? &decant_picture_of_pane : &decant_picture_of_tree;
}

/* A worksheet must not give the solution away, and part of the way through a search there is none yet. */
static gboolean
hold_report (DecantReport *held, const DecantReport *report, GError **error)
{
  *held = *report;
  decant_tree_ref (report->tree);
  held->title = report->title != NULL ? decant_escape_controls (report->title) : NULL;
  held->way = report->way != NULL && !report->is_blank ? decant_path_ref (report->way) : NULL;
  held->path = NULL;
  if (decant_tree_result (report->tree)->outcome != DECANT_SOLVED || report->is_blank || report->is_replay)
    return TRUE;
  held->path =
      report->path != NULL ? decant_path_ref (report->path) : decant_path_new_solution (report->tree);
  return held->path != NULL || decant_refuse_for_memory (error, _ ("Listing the steps"));
}

DecantPicture *
decant_picture_new (const DecantReport *report, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  g_autoptr (DecantPicture) picture = g_new0 (DecantPicture, 1);

  picture->kind = choose_kind (report);
  if (!hold_report (&picture->report, report, error))
    return NULL;
  picture->caption = make_caption (picture);
  if (is_pane (picture))
    picture->subject_size =
        (DecantPoint){ report->width, report->height - paint_pane_heading (picture, NULL) };
  if (!picture->kind->prepare (picture, limits, job, error))
    return NULL;
  if (picture->outcome != NULL && !report->is_blank)
    decant_words_append (picture->caption, g_strdup (picture->outcome));
  return g_steal_pointer (&picture);
}

void
decant_picture_free (DecantPicture *picture)
{
  g_free ((gpointer) picture->report.title);
  decant_tree_unref (picture->report.tree);
  g_clear_pointer (&picture->report.path, decant_path_unref);
  g_clear_pointer (&picture->report.way, decant_path_unref);
  g_free (picture->outcome);
  if (picture->caption != NULL)
    g_string_free (picture->caption, TRUE);
  g_clear_pointer (&picture->layout, decant_layout_unref);
  g_clear_pointer (&picture->subject.census, decant_census_unref);
  g_free (picture->originals);
  g_clear_pointer (&picture->graph, decant_graph_unref);
  g_clear_pointer (&picture->graph_picture, decant_graph_picture_free);
  g_clear_pointer (&picture->map, decant_map_free);
  g_clear_pointer (&picture->slides, g_array_unref);
  g_free (picture);
}

const DecantReport *
decant_picture_report (const DecantPicture *picture)
{
  return &picture->report;
}

const DecantScene *
decant_picture_scene (const DecantPicture *picture)
{
  return &picture->scene;
}

const DecantGraph *
decant_picture_graph (const DecantPicture *picture)
{
  return picture->graph;
}

char *
decant_picture_heading (const DecantPicture *picture)
{
  g_autofree char *title =
      g_strdelimit (g_strdup (picture->report.title != NULL ? picture->report.title : ""), "\n", ' ');

  return g_strchug (g_strjoin ("\n", title, picture->caption->str, NULL));
}

gboolean
decant_picture_is_partial (const DecantPicture *picture)
{
  return picture->map != NULL && decant_map_cut (picture->map) != DECANT_CUT_NONE;
}

static double
inner_width (const DecantPicture *picture)
{
  return MAX (NARROWEST, ceil (picture->subject_size.x));
}

static double
paint_with_caption (const DecantPicture *picture, cairo_t *cr)
{
  double height = paint_title (picture, cr, inner_width (picture));

  height += paint_paragraph (cr, picture->caption->str, FALSE, inner_width (picture));
  return height + picture->kind->paint (picture, cr, inner_width (picture));
}

DecantPoint
decant_picture_size (const DecantPicture *picture)
{
  if (is_pane (picture))
    return (DecantPoint){ picture->report.width, picture->report.height };
  return (DecantPoint){ inner_width (picture) + 2 * MARGIN,
                        ceil (paint_with_caption (picture, NULL)) + 2 * MARGIN };
}

void
decant_picture_paint (const DecantPicture *picture, cairo_t *cr)
{
  DecantPoint size = decant_picture_size (picture);

  cairo_save (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_fill (cr);
  if (is_pane (picture))
    {
      paint_pane_heading (picture, cr);
      picture->kind->paint (picture, cr, size.x);
    }
  else
    {
      cairo_translate (cr, MARGIN, MARGIN);
      paint_with_caption (picture, cr);
    }
  cairo_restore (cr);
}
