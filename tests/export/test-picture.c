/* An exported tree must be the screen's, pixel for pixel. */
#include "decant-diagram.h"
#include "decant-picture.h"
#include "puzzles.h"

static cairo_t *
new_white_image (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  return cr;
}

static const guint8 *
pixels_of (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  return cairo_image_surface_get_data (cairo_get_target (cr));
}

static gboolean
shows_at (cairo_t *whole, cairo_t *part, gsize x, gsize y)
{
  gsize whole_stride = cairo_image_surface_get_stride (cairo_get_target (whole));
  gsize part_stride = cairo_image_surface_get_stride (cairo_get_target (part));

  for (gsize row = 0; row < (gsize) cairo_image_surface_get_height (cairo_get_target (part)); row++)
    if (memcmp (pixels_of (whole) + (y + row) * whole_stride + 4 * x, pixels_of (part) + row * part_stride,
                part_stride)
        != 0)
      return FALSE;
  return TRUE;
}

static void
test_same_as_screen (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantPicture) picture =
      decant_picture_new (&(DecantReport){ tree }, (DecantPictureLimits){ 2000, 2000, 100 }, NULL, NULL);
  const DecantScene *scene = decant_picture_scene (picture);
  DecantPoint size = decant_picture_size (picture);
  DecantViewport viewport = { { -150, -30 }, { 1, 1 }, 280, 560 };
  cairo_t *exported = new_white_image ((int) size.x, (int) size.y);
  cairo_t *screen = new_white_image ((int) viewport.width, (int) viewport.height);
  guint n_matches = 0;

  decant_picture_paint (picture, exported);
  decant_diagram_paint (screen, scene, &viewport, 1);
  for (gsize y = 0; y < (gsize) (size.y - viewport.height); y++)
    for (gsize x = 0; x < (gsize) (size.x - viewport.width); x++)
      n_matches += shows_at (exported, screen, x, y);
  g_assert_cmpuint (n_matches, ==, 1);
  cairo_destroy (exported);
  cairo_destroy (screen);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/same-as-screen", test_same_as_screen);
  return g_test_run ();
}
