#include "decant-legend.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 24.0
#define SAMPLE_WIDTH 22.0
#define SAMPLE_HEIGHT 13.0
#define GAP 16.0

double
decant_legend_paint (cairo_t *cr, const DecantScene *scene, double width)
{
  const DecantTree *tree = decant_layout_tree (scene->layout);
  gboolean has_queue = !decant_tree_has_stack (tree);
  const struct
  {
    DecantLook look;
    const char *name;
    gboolean applies;
  } entries[] = {
    { DECANT_LOOK_START | (scene->solution != NULL ? DECANT_LOOK_SOLUTION : 0), _ ("Start"), TRUE },
    { DECANT_LOOK_SOLUTION, _ ("Solution"), scene->solution != NULL },
    { DECANT_LOOK_GOAL, _ ("Goal"), scene->solution != NULL },
    { 0, _ ("Expanded"), TRUE },
    { DECANT_LOOK_QUEUED, has_queue ? _ ("In the queue") : _ ("Not expanded"),
      has_queue || decant_tree_has_rounds (tree) },
    { DECANT_LOOK_GHOST, _ ("Duplicate, skipped"), decant_layout_has_ghosts (scene->layout) },
  };
  DecantPoint at = { 9, LINE_HEIGHT / 2 };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autoptr (PangoLayout) text = decant_text_new (entries[i].name, 12, FALSE);
      double entry_width = SAMPLE_WIDTH + 8 + decant_text_size (text).x;

      if (!entries[i].applies)
        continue;
      if (i > 0 && at.x + entry_width > width)
        at = (DecantPoint){ 9, at.y + LINE_HEIGHT };
      if (cr != NULL)
        {
          decant_card_paint_frame (cr, &scene->palette, entries[i].look,
                                   (DecantBox){ at.x, at.y - SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT },
                                   7);
          decant_set_color (cr, scene->palette.dim);
          decant_text_show (cr, text, at.x + SAMPLE_WIDTH + 8, at.y, 0);
        }
      at.x += entry_width + GAP;
    }
  return at.y + LINE_HEIGHT / 2;
}
