#include "decant-sheet-pdf.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-path.h"
#include "decant-pen.h"
#include "decant-search.h"
#include "decant-words.h"
#include "decant-writer.h"

/* A4, in points. */
#define PAGE_WIDTH 595.0
#define PAGE_HEIGHT 842.0
#define MARGIN 54.0
#define INDENT 28.0
#define RULE_PITCH 24.0
#define SPACING 16.0
#define STATES_A_PARAGRAPH 60

typedef struct
{
  cairo_t *cr;
  DecantPalette palette;
  double y;
} Page;

static void
make_room (Page *page, double height)
{
  if (page->y + height <= PAGE_HEIGHT - MARGIN)
    return;
  cairo_show_page (page->cr);
  page->y = MARGIN;
}

static PangoLayout *
set_paragraph (const char *text, double size, gboolean is_bold)
{
  PangoLayout *layout = decant_text_new (text, size, is_bold);

  decant_text_wrap (layout, PAGE_WIDTH - 2 * MARGIN - INDENT);
  return layout;
}

/* Takes @layout. */
static void
put (Page *page, PangoLayout *layout, double indent)
{
  double height = decant_text_size (layout).y;

  make_room (page, height);
  decant_set_color (page->cr, page->palette.ink);
  decant_text_show (page->cr, layout, MARGIN + indent, page->y + height / 2, 0);
  page->y += height + 4;
  g_object_unref (layout);
}

static void
put_rules (Page *page, guint count)
{
  decant_set_line (page->cr, page->palette.line, 0.4, 0, 0);
  for (guint i = 0; i < count; i++)
    {
      page->y += RULE_PITCH;
      cairo_move_to (page->cr, MARGIN + INDENT, page->y);
      cairo_line_to (page->cr, PAGE_WIDTH - MARGIN, page->y);
    }
  cairo_stroke (page->cr);
}

static void
put_solution (Page *page, const DecantPuzzle *puzzle)
{
  g_autoptr (DecantTree) tree = decant_search (puzzle, &(DecantOptions){ 0 }, NULL);
  g_autoptr (DecantPath) path = decant_path_new_solution (tree);

  for (guint32 first = 0; first <= path->n_moves; first += STATES_A_PARAGRAPH)
    {
      g_autoptr (GString) states = g_string_new (NULL);

      for (guint32 moves = first; moves <= path->n_moves && moves < first + STATES_A_PARAGRAPH; moves++)
        {
          DecantState state = decant_path_state (path, moves);
          g_autoptr (GString) text = g_string_new (DECANT_STATE (puzzle, &state));

          /* A line may break between states only. */
          g_string_replace (text, " ", "\u00a0", 0);
          g_string_append_printf (states, "%s%s", moves > 0 ? " →\u00a0" : "", text->str);
        }
      put (page, set_paragraph (states->str, 10.5, TRUE), INDENT);
    }
}

static void
put_puzzle (Page *page, const DecantSheet *sheet, guint index, gboolean is_key)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);
  g_autofree char *statement = decant_words_puzzle (&sheet->puzzles[index]);
  PangoLayout *layout = set_paragraph (statement, 10.5, FALSE);
  guint n_rules =
      MIN ((sheet->requirements.fewest_moves + 1) * (sheet->requirements.n_jugs + 1) / 20 + 1, 20);

  page->y += SPACING;
  make_room (page, decant_text_size (layout).y + (is_key ? 2 : n_rules) * RULE_PITCH);
  decant_set_color (page->cr, page->palette.ink);
  decant_draw_text (page->cr, number, 10.5, TRUE, MARGIN + INDENT - 6,
                    page->y + decant_text_size (layout).y / pango_layout_get_line_count (layout) / 2, 1);
  put (page, layout, INDENT);
  if (is_key)
    put_solution (page, &sheet->puzzles[index]);
  else
    put_rules (page, n_rules);
}

static void
put_heading (Page *page, const DecantSheet *sheet, gboolean is_key)
{
  g_autofree char *variety = decant_sheet_describe (sheet);
  g_autofree char *note = g_strdup_printf (_ ("%s Each takes %u moves at the fewest. Seed: %u."), variety,
                                           sheet->requirements.fewest_moves, sheet->requirements.seed);

  put (page, set_paragraph (is_key ? _ ("Jug puzzles: answer key") : _ ("Jug puzzles"), 18, TRUE), 0);
  put (page,
       set_paragraph (
           is_key ? note
                  : _ ("Reach each goal in as few moves as you can. Write down the levels after each move."),
           10.5, FALSE),
       0);
  if (is_key)
    return;
  page->y += SPACING / 2;
  put (page, set_paragraph (_ ("Name: ______________________________"), 10.5, FALSE), 0);
}

gboolean
decant_sheet_write_pdf (GOutputStream *stream, const DecantSheet *sheet, gboolean is_key, DecantJob *job,
                        GError **error)
{
  g_autofree DecantWriter *writer = g_new0 (DecantWriter, 1);
  cairo_surface_t *surface = NULL;
  Page page = { NULL, decant_palette_get (FALSE, FALSE), MARGIN };

  if (!decant_text_has_font ())
    return decant_refuse (error, _ ("A sheet needs a font, and this system has none."));
  writer->stream = stream;
  writer->job = job;
  surface = cairo_pdf_surface_create_for_stream (decant_writer_take_bytes, writer, PAGE_WIDTH, PAGE_HEIGHT);
  page.cr = cairo_create (surface);
  put_heading (&page, sheet, is_key);
  for (guint i = 0; i < sheet->requirements.n_puzzles
                    && decant_writer_continues (writer, i, sheet->requirements.n_puzzles);
       i++)
    put_puzzle (&page, sheet, i, is_key);
  cairo_destroy (page.cr);
  cairo_surface_destroy (surface);
  decant_writer_flush (writer);
  if (writer->error != NULL)
    g_propagate_error (error, writer->error);
  return writer->error == NULL;
}
