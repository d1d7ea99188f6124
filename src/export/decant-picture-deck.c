/* A picture with a page for each slide. */
#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-figure-paint.h"
#include "decant-picture-private.h"
#include "decant-stage.h"

static DecantSlide
slide_at (const DecantPicture *picture, guint page)
{
  return g_array_index (picture->slides, DecantSlide, page);
}

static gboolean
stops_early (const DecantPicture *picture)
{
  return !decant_moment_equal (slide_at (picture, picture->slides->len - 1).shown,
                               decant_replay_end (picture->report.tree));
}

/* The top of a large tree may be small enough to be read whole. */
static guint32
count_rows (const DecantPicture *picture)
{
  const DecantTree *tree = picture->report.tree;
  guint32 depth = 0;

  for (DecantNode node = decant_replay_found (tree, slide_at (picture, picture->slides->len - 1).shown);
       node-- > 0;)
    depth = MAX (depth, decant_tree_depth (tree, node));
  return depth + 1;
}

static gboolean
take_census (DecantPicture *picture, DecantJob *job, GError **error)
{
  g_autoptr (DecantCensus) earlier = picture->subject.census;

  picture->subject.census =
      decant_census_new (picture->report.tree, slide_at (picture, picture->page).shown, earlier, job);
  return picture->subject.census != NULL || decant_refuse_for_memory (error, _ ("Laying out the tree"));
}

static gboolean
prepare_deck (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error)
{
  const DecantReport *report = &picture->report;

  picture->slides = decant_deck_list (report->tree, report->slides, report->view.n_rows - 1, error);
  if (picture->slides == NULL)
    return FALSE;
  picture->subject = (DecantSubject){ .solution = report->path,
                                      .direction = report->direction,
                                      .has_duplicates = report->view.duplicates,
                                      .n_rows = stops_early (picture) ? count_rows (picture) : 0 };
  return take_census (picture, job, error);
}

guint
decant_picture_n_pages (const DecantPicture *picture)
{
  return picture->slides != NULL ? picture->slides->len : 1;
}

gboolean
decant_picture_turn_to (DecantPicture *picture, guint page, DecantJob *job, GError **error)
{
  if (page == picture->page)
    return TRUE;
  picture->page = page;
  return take_census (picture, job, error);
}

static double
paint_slide (const DecantPicture *picture, cairo_t *cr, double width)
{
  const DecantReport *report = &picture->report;
  DecantSlide slide = slide_at (picture, picture->page);
  DecantPoint size = picture->subject_size;
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  g_autofree char *last_words =
      picture->page + 1 == picture->slides->len && stops_early (picture)
          ? g_strdup_printf (_ ("The slides stop here, at depth %u."), report->view.n_rows - 1)
          : NULL;
  DecantStage stage = { picture->subject, decant_lineup_at (report->tree, slide.shown), slide.told,
                        report->title, last_words };
  g_autoptr (DecantFigure) figure = decant_stage_compose (&stage, size);

  cairo_scale (cr, decant_stage_scale (size), decant_stage_scale (size));
  decant_figure_paint (cr, figure, &palette, NULL);
  return size.y;
}

const DecantPictureKind decant_picture_of_deck = { prepare_deck, paint_slide };
