#include "decant-legend.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 24.0
#define GAP 16.0

static void
add (DecantLegend *legend, gboolean applies, DecantLook look, const char *name)
{
  legend->looks[legend->count] = look;
  legend->names[legend->count] = name;
  legend->count += applies;
}

DecantLegend
decant_legend_new (const DecantTree *tree, gboolean has_solution, gboolean has_ghosts)
{
  gboolean is_limited = decant_tree_has_rounds (tree) || decant_tree_depth_limit (tree) != G_MAXUINT32;
  const char *waiting = decant_tree_pushes (tree) ? _ ("On the stack") : _ ("In the queue");
  DecantLegend legend = { 0 };

  add (&legend, TRUE, DECANT_LOOK_START | (has_solution ? DECANT_LOOK_SOLUTION : 0), _ ("Start"));
  add (&legend, has_solution, DECANT_LOOK_SOLUTION, _ ("Solution"));
  add (&legend, has_solution && !decant_result_is_computed (decant_tree_result (tree)), DECANT_LOOK_GOAL,
       _ ("Goal"));
  add (&legend, TRUE, 0, _ ("Expanded"));
  add (&legend, is_limited || !decant_tree_has_stack (tree), DECANT_LOOK_QUEUED,
       is_limited ? _ ("Not expanded") : waiting);
  add (&legend, has_ghosts, DECANT_LOOK_GHOST, _ ("Duplicate, skipped"));
  return legend;
}

double
decant_legend_paint (cairo_t *cr, const DecantScene *scene, double width)
{
  DecantLegend legend = decant_legend_new (decant_layout_tree (scene->layout), scene->solution != NULL,
                                           decant_layout_has_ghosts (scene->layout));
  DecantPoint at = { 9, LINE_HEIGHT / 2 };

  for (guint i = 0; i < legend.count; i++)
    {
      g_autoptr (PangoLayout) text = decant_text_new (legend.names[i], DECANT_LABEL_SIZE, FALSE);
      double entry_width = DECANT_SAMPLE_WIDTH + 8 + decant_text_size (text).x;

      if (i > 0 && at.x + entry_width > width)
        at = (DecantPoint){ 9, at.y + LINE_HEIGHT };
      if (cr != NULL)
        {
          decant_card_paint_frame (
              cr, &scene->palette, legend.looks[i],
              (DecantBox){ at.x, at.y - DECANT_SAMPLE_HEIGHT / 2, DECANT_SAMPLE_WIDTH, DECANT_SAMPLE_HEIGHT },
              7);
          decant_set_color (cr, scene->palette.dim);
          decant_text_show (cr, text, at.x + DECANT_SAMPLE_WIDTH + 8, at.y, 0);
        }
      at.x += entry_width + GAP;
    }
  return at.y + LINE_HEIGHT / 2;
}
