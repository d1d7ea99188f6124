#include "decant-glide.h"

#include "decant-figure-paint.h"
#include "decant-widgets.h"

#define GLIDE_MILLISECONDS 200

static void
on_gliding (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
on_glided (DecantGlide *glide)
{
  g_clear_pointer (&glide->departed, decant_figure_free);
}

void
decant_glide_init (DecantGlide *glide, gpointer widget,
                   DecantFigure *(*compose) (gpointer widget, DecantPoint size))
{
  *glide = (DecantGlide){ widget, compose };
  glide->animation = adw_timed_animation_new (widget, 0, 1, GLIDE_MILLISECONDS,
                                              adw_callback_animation_target_new (on_gliding, widget, NULL));
  g_signal_connect_swapped (glide->animation, "done", G_CALLBACK (on_glided), glide);
  decant_redraw_on_style_change (widget);
}

void
decant_glide_clear (DecantGlide *glide)
{
  g_clear_object (&glide->animation);
  g_clear_pointer (&glide->figure, decant_figure_free);
  g_clear_pointer (&glide->departed, decant_figure_free);
}

/* Returns what is on screen while a glide lasts; otherwise NULL. */
static DecantFigure *
blend (const DecantGlide *glide)
{
  return glide->departed != NULL && glide->figure != NULL ? decant_figure_blend (
             glide->departed, glide->figure, adw_animation_get_value (glide->animation))
                                                          : NULL;
}

void
decant_glide_depart (DecantGlide *glide)
{
  if (glide->figure != NULL)
    {
      DecantFigure *shown = glide->departed != NULL ? blend (glide) : g_steal_pointer (&glide->figure);

      g_clear_pointer (&glide->figure, decant_figure_free);
      g_clear_pointer (&glide->departed, decant_figure_free);
      glide->departed = shown;
      adw_animation_play (glide->animation);
    }
  glide->size = (DecantPoint){ 0, 0 };
  gtk_widget_queue_draw (glide->widget);
}

void
decant_glide_cut (DecantGlide *glide)
{
  decant_glide_depart (glide);
  adw_animation_skip (glide->animation);
}

const DecantFigure *
decant_glide_figure (DecantGlide *glide)
{
  DecantPoint size = { gtk_widget_get_width (glide->widget), gtk_widget_get_height (glide->widget) };

  if (size.x != glide->size.x || size.y != glide->size.y)
    {
      g_clear_pointer (&glide->figure, decant_figure_free);
      glide->figure = size.x > 0 && size.y > 0 ? glide->compose (glide->widget, size) : NULL;
      glide->size = size;
    }
  return glide->figure;
}

void
decant_glide_paint (DecantGlide *glide, cairo_t *cr, const DecantPiece *pointed)
{
  const DecantFigure *figure = decant_glide_figure (glide);
  g_autoptr (DecantFigure) gliding = blend (glide);
  DecantPalette palette = decant_system_palette ();

  if (figure != NULL)
    decant_figure_paint (cr, gliding != NULL ? gliding : figure, &palette, gliding != NULL ? NULL : pointed);
}
