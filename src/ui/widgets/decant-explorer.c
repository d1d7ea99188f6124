#include "decant-explorer.h"

#include <glib/gi18n.h>

#include "decant-compose.h"
#include "decant-error.h"
#include "decant-glide.h"
#include "decant-narration.h"
#include "decant-widgets.h"

struct _DecantExplorer
{
  GtkWidget parent_instance;
  DecantViewpoint *viewpoint;
  DecantGlide glide;
  DecantPoint pointer;
};

G_DEFINE_FINAL_TYPE (DecantExplorer, decant_explorer, GTK_TYPE_WIDGET)

DecantViewpoint *
decant_explorer_viewpoint (DecantExplorer *self)
{
  return self->viewpoint;
}

static DecantFigure *
compose (gpointer widget, DecantPoint size)
{
  const DecantSubject *subject = decant_viewpoint_subject (DECANT_EXPLORER (widget)->viewpoint);

  return subject->census != NULL ? decant_compose (subject, size) : NULL;
}

const DecantFigure *
decant_explorer_figure (DecantExplorer *self)
{
  return decant_glide_figure (&self->glide);
}

static void
on_changed (DecantExplorer *self)
{
  const DecantSubject *subject = decant_viewpoint_subject (self->viewpoint);
  g_autofree char *place = subject->census != NULL
                               ? decant_narrate_place (subject->census, subject->selected != DECANT_NO_NODE
                                                                            ? subject->selected
                                                                            : decant_subject_focus (subject))
                               : NULL;

  (subject->census != NULL ? decant_glide_depart : decant_glide_cut) (&self->glide);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  place != NULL ? place : "", -1);
}

static const DecantPiece *
pointed_piece (DecantExplorer *self)
{
  return decant_explorer_figure (self) != NULL
             ? decant_figure_pick (self->glide.figure, self->pointer.x, self->pointer.y)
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
  decant_text_wrap (text, self->glide.size.x - 40);
  decant_text_show (cr, text, self->glide.size.x / 2, self->glide.size.y / 2, 0.5);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantExplorer *self = DECANT_EXPLORER (widget);
  DecantPalette palette = decant_system_palette ();
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_set_color (cr, palette.paper);
  cairo_paint (cr);
  decant_set_color (cr, palette.dim);
  if (decant_explorer_figure (self) != NULL)
    decant_glide_paint (&self->glide, cr, pointed_piece (self));
  else
    paint_trouble (self, cr);
  cairo_destroy (cr);
}

static void
decant_explorer_dispose (GObject *object)
{
  DecantExplorer *self = DECANT_EXPLORER (object);

  decant_glide_clear (&self->glide);
  g_clear_object (&self->viewpoint);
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
  decant_glide_init (&self->glide, self, compose);
  self->pointer = (DecantPoint){ -100, -100 };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  decant_follow (self->viewpoint, "changed", on_changed, self);
}
