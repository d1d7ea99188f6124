#include "decant-lineup-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-glide.h"
#include "decant-lineup-watch.h"
#include "decant-widgets.h"

struct _DecantLineupView
{
  GtkWidget parent_instance;
  DecantSession *session;
  const DecantCurrent *current;
  DecantLineupWatch watch;
  DecantGlide glide;
};

G_DEFINE_FINAL_TYPE (DecantLineupView, decant_lineup_view, GTK_TYPE_WIDGET)

static DecantFigure *
compose (gpointer widget, DecantPoint size)
{
  DecantLineupView *self = widget;
  DecantFigure *figure = self->watch.is_known ? decant_figure_new (self->watch.tree) : NULL;
  DecantBox heading;
  DecantBox visited;

  if (figure == NULL)
    return NULL;
  decant_lineup_add (figure, &self->watch.lineup, self->current->selected,
                     (DecantBox){ 0, 0, size.x, size.y });
  heading = decant_figure_piece (figure, 0)->box;
  visited = decant_figure_add_text (
                figure,
                decant_label_new (FALSE, _ ("Visited: %'u"),
                                  decant_replay_found (figure->tree, self->watch.lineup.moment)),
                (DecantPoint){ size.x, heading.y + heading.height / 2 }, 1, 1)
                ->box;
  if (visited.x < heading.x + heading.width + DECANT_LINEUP_RING)
    g_array_set_size (figure->pieces, figure->pieces->len - 1);
  return figure;
}

static void
on_found (gpointer owner)
{
  DecantLineupView *self = owner;
  g_autofree char *description = decant_lineup_watch_describe (&self->watch);

  gtk_accessible_update_property (owner, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  decant_glide_depart (&self->glide);
}

/* Out of sight it finds nothing, and holds no tree. */
static void
update (DecantLineupView *self)
{
  DecantTree *tree = gtk_widget_get_mapped (GTK_WIDGET (self)) ? self->current->tree : NULL;

  (tree != self->watch.tree ? decant_glide_cut : decant_glide_depart) (&self->glide);
  decant_lineup_watch_set (&self->watch, tree, self->current->moment);
}

static void
on_pressed (DecantLineupView *self, int n_press, double x, double y)
{
  const DecantFigure *figure = decant_glide_figure (&self->glide);
  const DecantPiece *piece = figure != NULL ? decant_figure_pick (figure, x, y) : NULL;

  if (piece != NULL && piece->node < self->current->found)
    decant_session_select (self->session, piece->node);
}

static void
on_motion (DecantLineupView *self, double x, double y)
{
  const DecantFigure *figure = decant_glide_figure (&self->glide);

  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), figure != NULL && decant_figure_pick (figure, x, y) != NULL ? "pointer" : NULL);
}

void
decant_lineup_view_follow (DecantLineupView *self, DecantSession *session)
{
  self->session = session;
  self->current = decant_session_current (session);
  decant_follow (session, "changed", gtk_widget_queue_resize, self);
  decant_follow (session, "changed", update, self);
  decant_follow (session, "moment-changed", update, self);
  decant_follow (session, "selection-changed", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The height does not depend on the moment, so the pane above keeps its size. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int width, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const DecantCurrent *current = DECANT_LINEUP_VIEW (widget)->current;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && current != NULL && current->tree != NULL)
    *minimum = *natural = (int) ceil (decant_lineup_height (current->tree, width < 0 ? G_MAXINT : width));
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_glide_paint (&DECANT_LINEUP_VIEW (widget)->glide, cr, NULL);
  cairo_destroy (cr);
}

static void
decant_lineup_view_dispose (GObject *object)
{
  decant_lineup_watch_clear (&DECANT_LINEUP_VIEW (object)->watch);
  decant_glide_clear (&DECANT_LINEUP_VIEW (object)->glide);
  G_OBJECT_CLASS (decant_lineup_view_parent_class)->dispose (object);
}

static void
decant_lineup_view_class_init (DecantLineupViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_lineup_view_dispose;
  GTK_WIDGET_CLASS (klass)->get_request_mode = get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
decant_lineup_view_init (DecantLineupView *self)
{
  self->watch = (DecantLineupWatch){ self, on_found };
  decant_glide_init (&self->glide, self, compose);
  decant_set_accessible_name (self, _ ("Queue or stack"));
  decant_follow (decant_add_controller (self, gtk_gesture_click_new ()), "pressed", on_pressed, self);
  decant_follow (decant_add_controller (self, gtk_event_controller_motion_new ()), "motion", on_motion, self);
}
