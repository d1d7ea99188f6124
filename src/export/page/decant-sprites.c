#include "decant-sprites.h"

#include <cairo-svg.h>
#include <math.h>

#include "decant-escape.h"
#include "decant-figure-paint.h"

/* Cairo drops what is off its surface, and a piece can reach this far to any side of its corner. */
#define REACH 4000

/* Numbers texts in the order of their first coming. */
typedef struct
{
  GHashTable *numbers;
  GPtrArray *texts;
} Table;

struct _DecantSprites
{
  Table lines, sprites, placements, keys;
  GHashTable *painted; /* from all that decides the look of a piece to its sprite */
  GRegex *noise;
  GRegex *names;
};

/* A sprite while it is painted. */
typedef struct
{
  cairo_t *cr;
  GString *shapes;
  GString *texts;
  DecantTextSink sink;
} Sheet;

static Table
table_new (void)
{
  return (Table){ g_hash_table_new (g_str_hash, g_str_equal), g_ptr_array_new_with_free_func (g_free) };
}

static void
table_clear (Table *table)
{
  g_hash_table_unref (table->numbers);
  g_ptr_array_unref (table->texts);
}

/* Takes @text. */
static guint
table_number (Table *table, char *text)
{
  gpointer number = NULL;

  if (g_hash_table_lookup_extended (table->numbers, text, NULL, &number))
    {
      g_free (text);
      return GPOINTER_TO_UINT (number);
    }
  g_hash_table_insert (table->numbers, text, GUINT_TO_POINTER (table->texts->len));
  g_ptr_array_add (table->texts, text);
  return table->texts->len - 1;
}

static void
table_write (const Table *table, DecantWriter *writer, const char *name)
{
  decant_writer_printf (writer, "\"%s\":[", name);
  for (guint i = 0; i < table->texts->len; i++)
    {
      decant_writer_put (writer, i > 0 ? "," : "");
      decant_writer_put (writer, g_ptr_array_index (table->texts, i));
    }
  decant_writer_put (writer, "]");
}

DecantSprites *
decant_sprites_new (void)
{
  DecantSprites *sprites = g_new (DecantSprites, 1);

  *sprites = (DecantSprites){
    table_new (),
    table_new (),
    table_new (),
    table_new (),
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),

    /* The document around the shapes, decimals that cannot be seen, and what SVG assumes anyway. */
    g_regex_new ("<\\?xml[^>]*>|</?svg[^>]*>| id=\"surface\\d+\"|(?<=\\.\\d\\d)\\d+|(?<=[ ;])stroke:none;"
                 "|(?:fill|stroke)-opacity:1;|fill-rule:nonzero;|stroke-linecap:butt;|stroke-linejoin:miter;"
                 "|stroke-miterlimit:10;|(?<=[MLCZ]) | (?=[MLCZ] )",
                 G_REGEX_OPTIMIZE, 0, NULL),
    g_regex_new (" id=\"|url\\(#|href=\"#", G_REGEX_OPTIMIZE, 0, NULL),
  };
  return sprites;
}

void
decant_sprites_free (DecantSprites *sprites)
{
  table_clear (&sprites->lines);
  table_clear (&sprites->sprites);
  table_clear (&sprites->placements);
  table_clear (&sprites->keys);
  g_hash_table_unref (sprites->painted);
  g_regex_unref (sprites->noise);
  g_regex_unref (sprites->names);
  g_free (sprites);
}

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} Decimal;

/* With a point in every language. */
static Decimal
decimal (double value)
{
  Decimal number;

  g_ascii_formatd (number.text, sizeof number.text, "%g", round (value * 10) / 10);
  return number;
}

static cairo_status_t
take_shapes (void *shapes, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (shapes, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

/* The reader may lack the font, so the text is held to the width that was left for it. */
static void
take_text (const DecantTextLine *line, gpointer texts)
{
  g_autofree char *text = decant_escape_markup (line->text);

  g_string_append_printf (texts, "<text x='%s' y='%s' font-size='%s' fill='#%06x'%s",
                          decimal (line->middle.x - REACH).text, decimal (line->middle.y - REACH).text,
                          decimal (line->size).text, decant_color_to_hex (line->color),
                          line->is_bold ? " class='b'" : "");
  if (line->width > 0)
    g_string_append_printf (texts, " textLength='%s' lengthAdjust='spacingAndGlyphs'",
                            decimal (line->width).text);
  g_string_append_printf (texts, ">\n%s</text>\n", text);
}

static void
begin_sheet (Sheet *sheet)
{
  cairo_surface_t *surface = NULL;

  sheet->shapes = g_string_new (NULL);
  sheet->texts = g_string_new (NULL);
  sheet->sink = (DecantTextSink){ take_text, sheet->texts };
  surface = cairo_svg_surface_create_for_stream (take_shapes, sheet->shapes, 2 * REACH, 2 * REACH);
  sheet->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  cairo_translate (sheet->cr, REACH, REACH);
  decant_text_divert (sheet->cr, &sheet->sink);
}

/* Cairo names its clips alike in every document, and a page has one set of names. */
static char *
tidy_shapes (DecantSprites *sprites, const char *document, const char *name)
{
  g_autofree char *prefix = g_strdup_printf ("\\g<0>%s-", name);
  g_autofree char *bare = g_regex_replace_literal (sprites->noise, document, -1, 0, "", 0, NULL);

  return g_strdelimit (g_regex_replace (sprites->names, bare, -1, 0, prefix, 0, NULL), "\"", '\'');
}

/* Returns the number of the sprite. No two that are shown together may have the same @name. */
static guint
finish_sheet (DecantSprites *sprites, Sheet *sheet, const char *name)
{
  g_autoptr (GString) document = sheet->shapes;
  g_autoptr (GString) texts = sheet->texts;
  g_autoptr (GString) numbers = g_string_new (NULL);
  g_autofree char *shapes = NULL;
  g_autofree char *markup = NULL;
  g_auto (GStrv) lines = NULL;

  cairo_surface_finish (cairo_get_target (sheet->cr));
  cairo_destroy (sheet->cr);
  shapes = tidy_shapes (sprites, document->str, name);
  markup =
      g_strdup_printf ("<g transform='translate(%d %d)'>\n%s</g>\n%s", -REACH, -REACH, shapes, texts->str);
  lines = g_strsplit (markup, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (g_strchug (lines[i])[0] != '\0')
      g_string_append_printf (numbers, ",%u",
                              table_number (&sprites->lines, decant_escape_script_string (lines[i])));
  return table_number (&sprites->sprites, g_strdup_printf ("[%s]", numbers->str + 1));
}

/* Pieces that look alike and yet differ here are only painted twice, to the same sprite. */
static GBytes *
describe_look (const DecantFigure *figure, const DecantPiece *piece)
{
  GString *look = g_string_new_len ((const char *) piece, sizeof *piece);

  memset (look->str + G_STRUCT_OFFSET (DecantPiece, text), 0, sizeof (gpointer));
  g_string_append_c (look, figure->runs_down ? 'v' : '>');
  if (piece->kind == DECANT_PIECE_PROFILE)
    g_string_append_len (look, (const char *) &figure->profile, sizeof figure->profile);
  if (piece->text != NULL)
    g_string_append_printf (look, "%u %s",
                            pango_font_description_hash (pango_layout_get_font_description (piece->text)),
                            pango_layout_get_text (piece->text));
  return g_string_free_to_bytes (look);
}

static guint
paint_piece (DecantSprites *sprites, const DecantFigure *figure, DecantPiece piece)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  DecantFigure alone = *figure;
  g_autoptr (GBytes) look = NULL;
  g_autofree char *name = NULL;
  gpointer known = NULL;
  guint sprite = 0;
  Sheet sheet;

  piece.box.x = piece.box.y = 0;
  piece.key = 0;
  look = describe_look (figure, &piece);
  if (g_hash_table_lookup_extended (sprites->painted, look, NULL, &known))
    return GPOINTER_TO_UINT (known);

  alone.pieces = g_array_new (FALSE, FALSE, sizeof piece);
  g_array_append_val (alone.pieces, piece);
  begin_sheet (&sheet);
  decant_figure_paint (sheet.cr, &alone, &palette, NULL);
  name = g_strdup_printf ("piece%u", g_hash_table_size (sprites->painted));
  sprite = finish_sheet (sprites, &sheet, name);
  g_array_unref (alone.pieces);
  g_hash_table_insert (sprites->painted, g_steal_pointer (&look), GUINT_TO_POINTER (sprite));
  return sprite;
}

static guint
place (DecantSprites *sprites, guint sprite, DecantBox box, guint64 key)
{
  GString *placement = g_string_new (NULL);

  g_string_printf (placement, "[%u,%s,%s", sprite, decimal (box.x).text, decimal (box.y).text);
  if (key != 0)
    g_string_append_printf (placement, ",%u",
                            table_number (&sprites->keys, g_strdup_printf ("%" G_GUINT64_FORMAT, key)));
  return table_number (&sprites->placements, g_string_free (g_string_append_c (placement, ']'), FALSE));
}

void
decant_sprites_write_figure (DecantSprites *sprites, DecantWriter *writer, const DecantFigure *figure)
{
  guint n_written = 0;

  decant_writer_put (writer, "[");
  for (DecantPieceKind kind = 0; kind < DECANT_N_PIECE_KINDS; kind++)
    for (guint i = 0; i < figure->pieces->len; i++)
      {
        const DecantPiece *piece = decant_figure_piece (figure, i);

        if (piece->kind == kind)
          decant_writer_printf (
              writer, "%s%u", n_written++ > 0 ? "," : "",
              place (sprites, paint_piece (sprites, figure, *piece), piece->box, piece->key));
      }
  decant_writer_put (writer, "]");
}

void
decant_sprites_write_jugs (DecantSprites *sprites, DecantWriter *writer, const DecantJugs *jugs,
                           DecantPoint size)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  Sheet sheet;

  /* A page shows one picture of jugs at a time, so they all can use the same names, and share more lines. */
  begin_sheet (&sheet);
  decant_jugs_paint (sheet.cr, jugs, &palette, size.x, size.y);
  decant_writer_printf (writer, "[%u]",
                        place (sprites, finish_sheet (sprites, &sheet, "jugs"), (DecantBox){ 0 }, 0));
}

void
decant_sprites_write_tables (const DecantSprites *sprites, DecantWriter *writer)
{
  table_write (&sprites->lines, writer, "lines");
  decant_writer_put (writer, ",\n");
  table_write (&sprites->sprites, writer, "sprites");
  decant_writer_put (writer, ",\n");
  table_write (&sprites->placements, writer, "placements");
}
