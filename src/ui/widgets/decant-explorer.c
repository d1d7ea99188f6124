#include "decant-explorer.h"

#include <glib/gi18n.h>

#include "decant-compose.h"
#include "decant-error.h"
#include "decant-figure-paint.h"
#include "decant-narration.h"
#include "decant-widgets.h"

#define GLIDE_MILLISECONDS 200

struct _DecantExplorer
{
  GtkWidget parent_instance;
  DecantViewpoint *viewpoint;
  DecantFigure *figure;
  DecantPoint size;       /* that the figure is for; none if it is out of date */
  DecantFigure *departed; /* where the glide began */
  AdwAnimation *glide;
  DecantPoint pointer;
};

G_DEFINE_FINAL_TYPE (DecantExplorer, decant_explorer, GTK_TYPE_WIDGET)

DecantViewpoint *
decant_explorer_viewpoint (DecantExplorer *self)
{
  return self->viewpoint;
}

const DecantFigure *
decant_explorer_figure (DecantExplorer *self)
{
  const DecantSubject *subject = decant_viewpoint_subject (self->viewpoint);
  DecantPoint size = { gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)) };

  if (size.x != self->size.x || size.y != self->size.y)
    {
      g_clear_pointer (&self->figure, decant_figure_free);
      self->figure = subject->census != NULL && size.x > 0 ? decant_compose (subject, size) : NULL;
      self->size = size;
    }
  return self->figure;
}

/* Returns what is on screen while a glide lasts; otherwise NULL. */
static DecantFigure *
blend (DecantExplorer *self)
{
  return self->departed != NULL && self->figure != NULL
             ? decant_figure_blend (self->departed, self->figure, adw_animation_get_value (self->glide))
             : NULL;
}

static void
on_glided (DecantExplorer *self)
{
  g_clear_pointer (&self->departed, decant_figure_free);
}

static void
on_gliding (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

/* The next figure is made when it is first needed, so that changes in one frame cost one. */
static void
on_changed (DecantExplorer *self)
{
  const DecantSubject *subject = decant_viewpoint_subject (self->viewpoint);
  g_autofree char *place = subject->census != NULL
                               ? decant_narrate_place (subject->census, subject->selected != DECANT_NO_NODE
                                                                            ? subject->selected
                                                                            : decant_subject_focus (subject))
                               : NULL;

  if (self->figure != NULL)
    {
      DecantFigure *shown = self->departed != NULL ? blend (self) : g_steal_pointer (&self->figure);

      g_clear_pointer (&self->figure, decant_figure_free);
      g_clear_pointer (&self->departed, decant_figure_free);
      self->departed = shown;
      adw_animation_play (self->glide);
    }
  if (subject->census == NULL)
    adw_animation_skip (self->glide);
  self->size = (DecantPoint){ 0, 0 };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  place != NULL ? place : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const DecantPiece *
pointed_piece (DecantExplorer *self)
{
  return decant_explorer_figure (self) != NULL
             ? decant_figure_pick (self->figure, self->pointer.x, self->pointer.y)
             : NULL;
}

void
decant_explorer_point_at (DecantExplorer *self, double x, double y)
{
  const DecantPiece *before = pointed_piece (self);

  self->pointer = (DecantPoint){ x, y };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), pointed_piece (self) != NULL ? "pointer" : NULL);
  if (pointed_piece (self) != before)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
paint_trouble (DecantExplorer *self, cairo_t *cr)
{
  g_autofree char *trouble = NULL;
  g_autoptr (PangoLayout) text = NULL;

  if (decant_viewpoint_lacks_memory (self->viewpoint))
    trouble = decant_describe_memory_limit (_ ("Laying out the tree"));
  else if (decant_viewpoint_subject (self->viewpoint)->census != NULL)
    trouble = g_strdup (_ ("The nodes of this tree need a larger window."));
  else
    return;
  text = decant_text_new (trouble, 14, FALSE);
  decant_text_wrap (text, self->size.x - 40);
  decant_text_show (cr, text, self->size.x / 2, self->size.y / 2, 0.5);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantExplorer *self = DECANT_EXPLORER (widget);
  const DecantFigure *figure = decant_explorer_figure (self);
  g_autoptr (DecantFigure) gliding = blend (self);
  DecantPalette palette = decant_system_palette ();
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_set_color (cr, palette.paper);
  cairo_paint (cr);
  decant_set_color (cr, palette.dim);
  if (figure != NULL)
    decant_figure_paint (cr, gliding != NULL ? gliding : figure, &palette,
                         gliding != NULL ? NULL : pointed_piece (self));
  else
    paint_trouble (self, cr);
  cairo_destroy (cr);
}

static void
decant_explorer_dispose (GObject *object)
{
  DecantExplorer *self = DECANT_EXPLORER (object);

  g_clear_object (&self->glide);
  g_clear_object (&self->viewpoint);
  g_clear_pointer (&self->figure, decant_figure_free);
  g_clear_pointer (&self->departed, decant_figure_free);
  G_OBJECT_CLASS (decant_explorer_parent_class)->dispose (object);
}

static void
decant_explorer_class_init (DecantExplorerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_explorer_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "canvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("node-chosen", DECANT_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
decant_explorer_init (DecantExplorer *self)
{
  self->viewpoint = g_object_new (DECANT_TYPE_VIEWPOINT, NULL);
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_MILLISECONDS,
                                         adw_callback_animation_target_new (on_gliding, self, NULL));
  self->pointer = (DecantPoint){ -100, -100 };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  decant_follow (self->viewpoint, "changed", on_changed, self);
  decant_follow (self->glide, "done", on_glided, self);
  decant_redraw_on_style_change (GTK_WIDGET (self));
}
