#include "decant-jugs-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-jugs.h"
#include "decant-print.h"
#include "decant-widgets.h"

#define SMALLEST_LEVELS 14.0

struct _DecantJugsView
{
  GtkWidget parent_instance;
  DecantPuzzle puzzle;
  DecantJugs jugs;
  AdwAnimation *pour;
};

G_DEFINE_FINAL_TYPE (DecantJugsView, decant_jugs_view, GTK_TYPE_WIDGET)

static const DecantJugs *
sized_jugs (DecantJugsView *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  PangoFontMetrics *metrics = pango_context_get_metrics (context, NULL, NULL);

  self->jugs.text_size =
      MAX (pango_units_to_double (pango_font_metrics_get_ascent (metrics)), SMALLEST_LEVELS)
      * (gtk_widget_get_vexpand (GTK_WIDGET (self)) ? 1.5 : 1);
  pango_font_metrics_unref (metrics);
  return &self->jugs;
}

static void
on_pouring (double value, gpointer data)
{
  DECANT_JUGS_VIEW (data)->jugs.progress = value;
  gtk_widget_queue_draw (data);
}

void
decant_jugs_view_set_puzzle (DecantJugsView *self, const DecantPuzzle *puzzle)
{
  self->puzzle = *puzzle;
  decant_jugs_view_set_state (self, &puzzle->start, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
decant_jugs_view_set_state (DecantJugsView *self, const DecantState *state, guint milliseconds)
{
  g_autofree char *name = g_strdup_printf (_ ("Jugs holding %s"), DECANT_STATE (&self->puzzle, state));
  DecantState poured = self->jugs.state;

  decant_puzzle_pour (&self->puzzle, decant_step_between (&poured, state, self->puzzle.n_jugs).move, &poured);
  self->jugs.before = self->jugs.state;
  self->jugs.state = *state;
  decant_set_accessible_name (self, name);

  adw_animation_skip (self->pour);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->pour), milliseconds);
  if (milliseconds > 0 && decant_state_equal (&poured, state))
    adw_animation_play (self->pour);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
decant_jugs_view_lift (DecantJugsView *self, guint jug)
{
  self->jugs.lifted = jug;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

DecantBox
decant_jugs_view_cell (DecantJugsView *self, guint jug)
{
  return decant_jugs_cell (sized_jugs (self), jug, gtk_widget_get_width (GTK_WIDGET (self)),
                           gtk_widget_get_height (GTK_WIDGET (self)));
}

guint
decant_jugs_view_pick (DecantJugsView *self, double x, double y)
{
  for (guint jug = 0; jug < self->puzzle.n_jugs; jug++)
    if (decant_box_contains (decant_jugs_view_cell (self, jug), x, y))
      return jug;
  return DECANT_MAX_JUGS;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  static const int narrowest = 240;

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? narrowest
                            : (int) ceil (decant_jugs_height (sized_jugs (DECANT_JUGS_VIEW (widget)),
                                                              for_size < 0 ? G_MAXINT : for_size));
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantPalette palette = decant_system_palette ();
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_jugs_paint (cr, sized_jugs (DECANT_JUGS_VIEW (widget)), &palette, gtk_widget_get_width (widget),
                     gtk_widget_get_height (widget));
  cairo_destroy (cr);
}

static void
decant_jugs_view_dispose (GObject *object)
{
  DecantJugsView *self = DECANT_JUGS_VIEW (object);

  if (self->pour != NULL)
    adw_animation_skip (self->pour);
  g_clear_object (&self->pour);
  G_OBJECT_CLASS (decant_jugs_view_parent_class)->dispose (object);
}

static void
decant_jugs_view_class_init (DecantJugsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_jugs_view_dispose;
  GTK_WIDGET_CLASS (klass)->get_request_mode = get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
decant_jugs_view_init (DecantJugsView *self)
{
  self->puzzle.n_jugs = 1;
  self->jugs = (DecantJugs){ &self->puzzle, .progress = 1, .lifted = DECANT_MAX_JUGS };
  self->pour = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, 0,
                                        adw_callback_animation_target_new (on_pouring, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->pour), ADW_EASE_IN_OUT_SINE);
  decant_redraw_on_style_change (GTK_WIDGET (self));
}
