#include "texts.h"

static GArray *boxes;
static GString *texts;
static DecantBox page;

static void
check_text (cairo_t *cr, const char *text, double size, DecantBox box)
{
  double unused = 0;

  cairo_user_to_device (cr, &box.x, &box.y);
  cairo_user_to_device_distance (cr, &box.width, &box.height);
  cairo_user_to_device_distance (cr, &unused, &size);
  if (size < 11.99)
    g_error ("“%s” is %g pixels high", text, size);
  if (!decant_box_contains (page, box.x, box.y)
      || !decant_box_contains (page, box.x + box.width, box.y + box.height))
    g_error ("“%s” at %g, %g is cut by an edge", text, box.x, box.y);
  for (guint i = 0; i < boxes->len; i++)
    {
      DecantBox other = g_array_index (boxes, DecantBox, i);

      if (box.x < other.x + other.width && other.x < box.x + box.width && box.y < other.y + other.height
          && other.y < box.y + box.height)
        g_error ("“%s” at %g, %g overlaps other text", text, box.x, box.y);
    }
  g_array_append_val (boxes, box);
  g_string_append_printf (texts, "%s\n", text);
}

cairo_t *
begin_page (DecantPoint size)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  page = (DecantBox){ 0, 0, size.x, size.y };
  boxes = g_array_new (FALSE, FALSE, sizeof (DecantBox));
  texts = g_string_new ("\n");
  decant_text_observer = check_text;
  return cr;
}

char *
end_page (cairo_t *cr, guint *n_texts)
{
  if (n_texts != NULL)
    *n_texts = boxes->len;
  decant_text_observer = NULL;
  cairo_destroy (cr);
  g_clear_pointer (&boxes, g_array_unref);
  return g_string_free (g_steal_pointer (&texts), FALSE);
}
