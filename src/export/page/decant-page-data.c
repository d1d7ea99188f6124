#include "decant-page-data.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-compose.h"
#include "decant-error.h"
#include "decant-escape.h"
#include "decant-figure-paint.h"
#include "decant-footer.h"
#include "decant-lineup.h"
#include "decant-narration.h"
#include "decant-sprites.h"
#include "decant-words.h"

#define QUEUE_MARGIN 6.0
#define JUGS_WIDTH 360.0
#define JUGS_HEIGHT 220.0
#define FRAMES_A_POUR 10
#define MOST_FLOWING_POURS 60 /* a longer solution has one frame for each */

const char *const decant_page_pane_names[DECANT_PAGE_N_PANES] = { "wide", "medium", "narrow" };
static const DecantPoint usual_panes[DECANT_PAGE_N_PANES] = { { 1380, 490 }, { 980, 360 }, { 360, 350 } };

typedef struct
{
  DecantWriter *writer;
  const DecantReport *report;
  const DecantPath *solution;
  DecantSprites *sprites;
  DecantPoint panes[DECANT_PAGE_N_PANES];
  DecantCensus *census; /* of the step being written */
} Page;

/* Takes @text. */
static void
write_string (DecantWriter *writer, char *text)
{
  g_autofree char *quoted = decant_escape_script_string (text);

  decant_writer_put (writer, quoted);
  g_free (text);
}

static void
write_size (DecantWriter *writer, const char *before, DecantPoint size)
{
  decant_writer_printf (writer, "%s\"0 0 %d %d\"", before, (int) ceil (size.x), (int) ceil (size.y));
}

static DecantSubject
make_subject (const Page *page, DecantMoment moment)
{
  const DecantTree *tree = page->report->tree;

  return (DecantSubject){ page->census,
                          decant_moment_equal (moment, decant_replay_end (tree)) ? page->solution : NULL,
                          .selected = decant_replay_subject (tree, moment),
                          .has_duplicates = page->report->view.duplicates, .is_bare = TRUE };
}

static gboolean
shows_skips (const DecantFigure *figure)
{
  for (guint i = 0; i < figure->pieces->len; i++)
    if (decant_figure_piece (figure, i)->look & DECANT_LOOK_GHOST)
      return TRUE;
  return FALSE;
}

/* A pane that is too small for one card grows, and the page scales it down. That does not depend on the
 * moment, so it happens at the first. */
static DecantFigure *
compose (const DecantSubject *subject, DecantPoint *size)
{
  DecantFigure *figure = NULL;

  while ((figure = decant_compose (subject, (DecantPoint){ size->x, size->y - DECANT_FOOTER_HEIGHT }))
         == NULL)
    *size = (DecantPoint){ round (size->x * 1.2), round (size->y * 1.2) };
  decant_footer_add (figure, subject,
                     (DecantBox){ 0, size->y - DECANT_FOOTER_HEIGHT, size->x, DECANT_FOOTER_HEIGHT },
                     !shows_skips (figure), NULL);
  return figure;
}

static DecantBox
queue_area (const Page *page, guint pane)
{
  double width = page->panes[pane].x - 2 * QUEUE_MARGIN;

  return (DecantBox){ QUEUE_MARGIN, QUEUE_MARGIN, width, decant_lineup_height (page->report->tree, width) };
}

/* For those who cannot see the cards. */
static char *
describe_queue (const DecantTree *tree, const DecantLineup *lineup)
{
  g_autofree char *heading = decant_narrate_frontier (tree, lineup->moment, lineup->size);
  GString *text = g_string_new (heading);

  for (guint i = 0; i < MIN (lineup->size, DECANT_LINEUP_MOST); i++)
    g_string_append_printf (text, "%s%u", i == 0 ? ": " : ", ", lineup->nodes[i] + 1);
  return g_string_free (g_string_append (text, lineup->size > DECANT_LINEUP_MOST ? ", …" : ""), FALSE);
}

static void
write_step (Page *page, DecantMoment moment)
{
  DecantWriter *writer = page->writer;
  DecantTree *tree = page->report->tree;
  DecantSubject subject = make_subject (page, moment);
  DecantLineup lineup = decant_lineup_at (tree, moment);

  decant_writer_printf (writer, "{\"isNode\":%d,\"says\":", moment.step == DECANT_STEP_TAKE);
  write_string (writer, decant_narrate_moment (tree, moment));
  decant_writer_put (writer, ",\"waiting\":");
  write_string (writer, describe_queue (tree, &lineup));
  decant_writer_put (writer, ",\"pictures\":[");
  for (guint pane = 0; pane < DECANT_PAGE_N_PANES; pane++)
    {
      g_autoptr (DecantFigure) figure = compose (&subject, &page->panes[pane]);
      g_autoptr (DecantFigure) queue = decant_figure_new (tree);

      decant_lineup_add (queue, &lineup, subject.selected, queue_area (page, pane));
      decant_writer_put (writer, pane > 0 ? "," : "");
      decant_sprites_write_figure (page->sprites, writer, figure);
      decant_writer_put (writer, ",");
      decant_sprites_write_figure (page->sprites, writer, queue);
    }
  decant_writer_put (writer, "]}");
}

static void
write_search (Page *page)
{
  DecantWriter *writer = page->writer;
  DecantTree *tree = page->report->tree;
  DecantMoment moment = DECANT_FIRST_MOMENT;

  decant_writer_put (writer, "\"search\":{\"steps\":[");
  do
    {
      g_autoptr (DecantCensus) earlier = page->census;

      page->census = decant_census_new (tree, moment, earlier, NULL);
      if (page->census == NULL)
        {
          decant_refuse_for_memory (writer->error == NULL ? &writer->error : NULL, _ ("Laying out the tree"));
          return;
        }
      decant_writer_put (writer, earlier != NULL ? ",\n" : "\n");
      write_step (page, moment);
    }
  while (writer->error == NULL
         && decant_job_report (writer->job, decant_replay_position (tree, moment),
                               decant_replay_last_position (tree))
         && decant_replay_step (tree, &moment, TRUE));

  for (guint pane = 0; pane < DECANT_PAGE_N_PANES; pane++)
    {
      write_size (writer, pane == 0 ? "],\"boxes\":[" : ",", page->panes[pane]);
      write_size (writer, ",",
                  (DecantPoint){ page->panes[pane].x, queue_area (page, pane).height + 2 * QUEUE_MARGIN });
    }
  decant_writer_put (writer, "]}");
}

/* Without a solution, the jugs stand as they start. */
static void
write_solution (Page *page)
{
  DecantWriter *writer = page->writer;
  DecantState start = decant_tree_state (page->report->tree, 0);
  DecantJugs jugs = decant_figure_jugs (page->report->tree, start);
  DecantPoint size = { JUGS_WIDTH, MAX (JUGS_HEIGHT, decant_jugs_height (&jugs, JUGS_WIDTH)) };
  guint32 n_moves = page->solution != NULL ? page->solution->n_moves : 0;

  write_size (writer, "\"solution\":{\"boxes\":[", size);
  decant_writer_put (writer, "],\"steps\":[");
  for (guint32 move = 0; move <= n_moves && !decant_job_is_cancelled (writer->job); move++)
    {
      g_autofree char *pour = decant_words_path_step (page->solution, move);
      guint n_frames = move > 0 && n_moves <= MOST_FLOWING_POURS ? FRAMES_A_POUR : 1;

      jugs.before = jugs.state;
      jugs.state = move > 0 ? decant_path_state (page->solution, move) : start;
      decant_writer_put (writer, move > 0 ? ",\n{\"says\":" : "\n{\"says\":");
      write_string (writer, g_strdup_printf (_ ("%s: %s"), pour, DECANT_STATE (jugs.puzzle, &jugs.state)));
      for (guint frame = 1; frame <= n_frames; frame++)
        {
          jugs.progress = (double) frame / n_frames;
          decant_writer_put (writer, frame == 1 ? ",\"frames\":[" : ",");
          decant_sprites_write_jugs (page->sprites, writer, &jugs, size);
        }
      decant_writer_put (writer, "]}");
    }
  decant_writer_put (writer, "]}");
}

void
decant_page_write_data (DecantWriter *writer, const DecantReport *report, const DecantPath *solution)
{
  g_autoptr (DecantSprites) sprites = decant_sprites_new ();
  Page page = { writer, report, solution, sprites, { usual_panes[0], usual_panes[1], usual_panes[2] } };

  decant_writer_put (writer, "{");
  write_search (&page);
  g_clear_pointer (&page.census, decant_census_unref);
  decant_writer_put (writer, ",\n");
  write_solution (&page);
  decant_writer_put (writer, ",\n");
  decant_sprites_write_tables (sprites, writer);
  decant_writer_put (writer, "}");
}
