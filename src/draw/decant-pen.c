#include "decant-pen.h"

#include <stdatomic.h>

#include "decant-digits.h"

#define FONT_FAMILY "Cantarell,Adwaita Sans,Sans"

/* All text is set at one size and scaled, as each size costs a search of the system's fonts. */
#define REFERENCE_SIZE 100

#define DIGITS "0123456789"
#define SAMPLE_TEXT "abcdefghijklmnopqrstuvwxyz 1→2"

typedef struct
{
  cairo_font_face_t *face;
  gulong glyphs[10];
  double advances[10]; /* these three are for a size of 1 */
  double widest;
  double height;
} Digits;

/* Pango's objects belong to one thread, and exports paint in workers. */
typedef struct
{
  PangoContext *context;
  cairo_font_options_t *options;
  Digits digits[2];
} Fonts;

static void
free_fonts (gpointer data)
{
  Fonts *fonts = data;

  cairo_font_face_destroy (fonts->digits[0].face);
  cairo_font_face_destroy (fonts->digits[1].face);
  cairo_font_options_destroy (fonts->options);
  g_object_unref (fonts->context);
  g_free (fonts);
}

void (*decant_text_observer) (cairo_t *cr, const char *text, double size, DecantBox box);

static GPrivate own_fonts = G_PRIVATE_INIT (free_fonts);
static Fonts *_Atomic spare_fonts;
static const cairo_user_data_key_t sink_key;

static PangoFontDescription *
describe_font (gboolean bold)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, FONT_FAMILY);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, REFERENCE_SIZE * PANGO_SCALE);
  return font;
}

static void
load_digits (PangoContext *context, gboolean bold, Digits *digits)
{
  g_autoptr (PangoFontDescription) description = describe_font (bold);
  g_autoptr (PangoFont) font = pango_context_load_font (context, description);
  cairo_scaled_font_t *scaled =
      font != NULL ? pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)) : NULL;
  cairo_glyph_t *glyphs = NULL;
  int count = 0;

  if (scaled == NULL)
    return;
  digits->face = cairo_font_face_reference (cairo_scaled_font_get_font_face (scaled));
  cairo_scaled_font_text_to_glyphs (scaled, 0, 0, DIGITS, 10, &glyphs, &count, NULL, NULL, NULL);
  for (int i = 0; i < count; i++)
    {
      cairo_text_extents_t extents;

      cairo_scaled_font_glyph_extents (scaled, &glyphs[i], 1, &extents);
      digits->glyphs[i] = glyphs[i].index;
      digits->advances[i] = extents.x_advance / REFERENCE_SIZE;
      digits->widest = MAX (digits->widest, digits->advances[i]);
      digits->height = MAX (digits->height, -extents.y_bearing / REFERENCE_SIZE);
    }
  cairo_glyph_free (glyphs);
}

static Fonts *
new_fonts (void)
{
  g_autoptr (PangoFontMap) font_map = pango_cairo_font_map_new ();
  Fonts *fonts = g_new0 (Fonts, 1);

  fonts->options = cairo_font_options_create ();
  cairo_font_options_set_hint_metrics (fonts->options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (fonts->options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (fonts->options, CAIRO_ANTIALIAS_GRAY);
  fonts->context = pango_font_map_create_context (font_map);
  pango_cairo_context_set_font_options (fonts->context, fonts->options);
  pango_context_set_round_glyph_positions (fonts->context, FALSE);
  load_digits (fonts->context, FALSE, &fonts->digits[0]);
  load_digits (fonts->context, TRUE, &fonts->digits[1]);
  return fonts;
}

static Fonts *
get_fonts (void)
{
  Fonts *fonts = g_private_get (&own_fonts);

  if (fonts != NULL)
    return fonts;

  fonts = atomic_exchange (&spare_fonts, NULL);
  if (fonts == NULL)
    fonts = new_fonts ();
  g_private_set (&own_fonts, fonts);
  return fonts;
}

gboolean
decant_text_has_font (void)
{
  return get_fonts ()->digits[0].face != NULL;
}

void
decant_text_preload (void)
{
  for (gboolean bold = FALSE; bold <= TRUE; bold++)
    {
      g_autoptr (PangoLayout) layout = decant_text_new (SAMPLE_TEXT, 1, bold);

      decant_text_size (layout);
    }
  spare_fonts = get_fonts ();
  g_private_set (&own_fonts, NULL);
}

PangoAttrList *
decant_space_numbers (const char *text, double extra)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (guint i = 0; text != NULL && text[i] != '\0'; i++)
    if (i > 0 && text[i] == ' ' && g_ascii_isdigit (text[i - 1]) && g_ascii_isdigit (text[i + 1]))
      {
        PangoAttribute *spacing = pango_attr_letter_spacing_new (pango_units_from_double (extra));

        spacing->start_index = i;
        spacing->end_index = i + 1;
        pango_attr_list_insert (attributes, spacing);
      }
  return attributes;
}

PangoLayout *
decant_text_new (const char *text, double size, gboolean bold)
{
  g_autoptr (PangoAttrList) spacing = decant_space_numbers (text, REFERENCE_SIZE / 3.0);
  g_autoptr (PangoFontDescription) font = describe_font (bold);
  PangoLayout *layout = pango_layout_new (get_fonts ()->context);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, spacing);
  g_object_set_data (G_OBJECT (layout), "size", GINT_TO_POINTER (pango_units_from_double (size)));
  return layout;
}

static double
scale_of (PangoLayout *layout)
{
  return pango_units_to_double (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (layout), "size")))
         / REFERENCE_SIZE;
}

void
decant_text_shorten (PangoLayout *layout, double width)
{
  if (decant_text_size (layout).x <= width)
    return;
  decant_text_wrap (layout, width);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
}

void
decant_text_wrap (PangoLayout *layout, double width)
{
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1) / scale_of (layout)));
}

void
decant_text_confine (PangoLayout *layout, DecantPoint size)
{
  decant_text_wrap (layout, size.x);
  if (decant_text_size (layout).y <= size.y)
    return;
  pango_layout_set_height (layout, pango_units_from_double (size.y / scale_of (layout)));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

DecantPoint
decant_text_size (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  if (decant_text_has_font ())
    pango_layout_get_size (layout, &width, &height);
  return (DecantPoint){ pango_units_to_double (width) * scale_of (layout),
                        pango_units_to_double (height) * scale_of (layout) };
}

void
decant_text_divert (cairo_t *cr, DecantTextSink *sink)
{
  cairo_set_user_data (cr, &sink_key, sink, NULL);
}

static gboolean
is_diverted (cairo_t *cr)
{
  return cairo_get_user_data (cr, &sink_key) != NULL;
}

static void
hand_over (cairo_t *cr, DecantTextLine line)
{
  const DecantTextSink *sink = cairo_get_user_data (cr, &sink_key);

  cairo_pattern_get_rgba (cairo_get_source (cr), &line.color.red, &line.color.green, &line.color.blue, NULL);
  cairo_user_to_device (cr, &line.middle.x, &line.middle.y);
  cairo_user_to_device_distance (cr, &line.width, &line.size);
  sink->take (&line, sink->data);
}

static void
hand_over_layout (cairo_t *cr, PangoLayout *layout, DecantPoint corner)
{
  g_autoptr (PangoLayoutIter) lines = pango_layout_get_iter (layout);
  PangoWeight weight = pango_font_description_get_weight (pango_layout_get_font_description (layout));
  double unit = scale_of (layout) / PANGO_SCALE;

  do
    {
      const PangoLayoutLine *line = pango_layout_iter_get_line_readonly (lines);
      g_autofree char *text = g_strndup (pango_layout_get_text (layout) + line->start_index, line->length);
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      hand_over (cr, (DecantTextLine){ text, scale_of (layout) * REFERENCE_SIZE, weight == PANGO_WEIGHT_BOLD,
                                       .middle = { corner.x + (box.x + box.width / 2.0) * unit,
                                                   corner.y + pango_layout_iter_get_baseline (lines) * unit },
                                       .width = box.width * unit });
    }
  while (pango_layout_iter_next_line (lines));
}

void
decant_text_show (cairo_t *cr, PangoLayout *layout, double x, double y, double align)
{
  DecantPoint size = decant_text_size (layout);

  if (!decant_text_has_font ())
    return;
  if (decant_text_observer != NULL)
    decant_text_observer (cr, pango_layout_get_text (layout), scale_of (layout) * REFERENCE_SIZE,
                          (DecantBox){ x - size.x * align,
                                       y - size.y / 2 + size.y / pango_layout_get_line_count (layout) / 8,
                                       size.x, size.y - size.y / pango_layout_get_line_count (layout) / 4 });
  if (is_diverted (cr))
    {
      hand_over_layout (cr, layout, (DecantPoint){ x - size.x * align, y - size.y / 2 });
      return;
    }
  cairo_save (cr);
  cairo_move_to (cr, x - size.x * align, y - size.y / 2);
  cairo_scale (cr, scale_of (layout), scale_of (layout));
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
decant_draw_text (cairo_t *cr, const char *text, double size, gboolean bold, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = decant_text_new (text, size, bold);

  decant_text_show (cr, layout, x, y, align);
}

void
decant_draw_digits (cairo_t *cr, const char *text, double size, gboolean bold, double x, double y)
{
  const Fonts *fonts = get_fonts ();
  const Digits *digits = &fonts->digits[bold != FALSE];
  cairo_glyph_t glyphs[20];
  int count = (int) MIN (strlen (text), G_N_ELEMENTS (glyphs));

  if (digits->face == NULL)
    return;
  if (text[strspn (text, DIGITS)] != '\0')
    {
      decant_draw_text (cr, text, size, bold, x, y, 0.5);
      return;
    }
  if (is_diverted (cr))
    {
      hand_over (cr, (DecantTextLine){ text, size, bold, .middle = { x, y + digits->height * size / 2 } });
      return;
    }

  for (int i = 0; i < count; i++)
    x -= digits->advances[text[i] - '0'] * size / 2;
  for (int i = 0; i < count; i++)
    {
      glyphs[i] = (cairo_glyph_t){ digits->glyphs[text[i] - '0'], x, y + digits->height * size / 2 };
      x += digits->advances[text[i] - '0'] * size;
    }
  cairo_set_font_face (cr, digits->face);
  cairo_set_font_size (cr, size);
  cairo_set_font_options (cr, fonts->options);
  cairo_show_glyphs (cr, glyphs, count);
  if (decant_text_observer != NULL && count > 0)
    decant_text_observer (cr, text, size, (DecantBox){ glyphs[0].x, y - size / 2, x - glyphs[0].x, size });
}

void
decant_draw_number (cairo_t *cr, guint32 number, double size, gboolean bold, double x, double y)
{
  char text[11];

  *decant_write_number (text, number) = '\0';
  decant_draw_digits (cr, text, size, bold, x, y);
}

double
decant_digits_width (const char *text, double size)
{
  double width = 0;

  /* An ellipsis is about as wide as the font is high. */
  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_ascii_isprint (*text) ? get_fonts ()->digits[1].widest * size : size;
  return width;
}

double
decant_number_width (guint32 number, double size)
{
  char text[11];

  *decant_write_number (text, number) = '\0';
  return decant_digits_width (text, size);
}
