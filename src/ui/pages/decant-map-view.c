#include "decant-map-view.h"

#include <glib/gi18n.h>

#include "decant-map.h"
#include "decant-print.h"
#include "decant-widgets.h"
#include "decant-work.h"

struct _DecantMapView
{
  GtkWidget parent_instance;
  DecantSession *session;
  DecantMap *map;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantMapView, decant_map_view, GTK_TYPE_WIDGET)

static gpointer
run_mapping (gpointer tree, DecantJob *job, GError **error)
{
  return decant_map_new (tree, job);
}

static void
on_mapped (gpointer owner, gpointer result, const GError *error)
{
  DECANT_MAP_VIEW (owner)->map = result;
  gtk_widget_queue_draw (owner);
}

static void
ensure_map (DecantMapView *self)
{
  static const DecantWorkKind kind = { run_mapping, on_mapped, (GDestroyNotify) decant_tree_unref,
                                       (GDestroyNotify) decant_map_free };
  const DecantCurrent *current = decant_session_current (self->session);

  if (self->map == NULL && self->work == NULL && current->tree != NULL
      && gtk_widget_get_mapped (GTK_WIDGET (self)) && decant_map_obstacle (&current->puzzle) == NULL)
    decant_work_start (&self->work, &kind, decant_tree_ref (current->tree), self);
}

static void
forget_map (DecantMapView *self)
{
  decant_work_abandon (&self->work);
  g_clear_pointer (&self->map, decant_map_free);
}

static void
on_changed (DecantMapView *self)
{
  forget_map (self);
  ensure_map (self);
}

static gboolean
state_at (DecantMapView *self, double x, double y, DecantState *state)
{
  return self->map != NULL
         && decant_map_pick (self->map, gtk_widget_get_width (GTK_WIDGET (self)),
                             gtk_widget_get_height (GTK_WIDGET (self)), (DecantPoint){ x, y }, state);
}

static void
on_released (DecantMapView *self, int n_press, double x, double y)
{
  const DecantCurrent *current = decant_session_current (self->session);
  g_autofree char *message = NULL;
  DecantNode node = DECANT_NO_NODE;
  DecantState state;

  if (!state_at (self, x, y, &state))
    return;
  node = decant_tree_find (current->tree, &state);
  if (node != DECANT_NO_NODE)
    {
      decant_session_select (self->session, node);
      return;
    }
  message =
      g_strdup_printf (_ ("The search did not reach the state %s"), DECANT_STATE (&current->puzzle, &state));
  decant_toast (self, message);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  DecantMapView *self = DECANT_MAP_VIEW (widget);
  DecantState state;

  if (!state_at (self, x, y, &state))
    return FALSE;
  gtk_tooltip_set_text (tooltip, DECANT_STATE (&decant_session_current (self->session)->puzzle, &state));
  return TRUE;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantMapView *self = DECANT_MAP_VIEW (widget);
  DecantPalette palette = decant_system_palette ();
  cairo_t *cr = decant_snapshot_cairo (widget, scene);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);

  decant_set_color (cr, palette.paper);
  cairo_paint (cr);
  decant_set_color (cr, palette.dim);
  if (self->map != NULL)
    decant_map_paint (cr, self->map, &palette, decant_session_shown_path (self->session),
                      decant_session_current (self->session)->cursor, width, height);
  else
    decant_draw_text (cr, _ ("Searching…"), 14, FALSE, width / 2, height / 2, 0.5);
  cairo_destroy (cr);
}

void
decant_map_view_follow (DecantMapView *self, DecantSession *session)
{
  self->session = session;
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "selection-changed", gtk_widget_queue_draw, self);
}

static void
decant_map_view_dispose (GObject *object)
{
  forget_map (DECANT_MAP_VIEW (object));
  G_OBJECT_CLASS (decant_map_view_parent_class)->dispose (object);
}

static void
decant_map_view_class_init (DecantMapViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_map_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
decant_map_view_init (DecantMapView *self)
{
  decant_follow (decant_add_controller (self, gtk_gesture_click_new ()), "released", on_released, self);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect_after (self, "map", G_CALLBACK (ensure_map), NULL);
  decant_set_accessible_name (self, _ ("State map"));
  decant_redraw_on_style_change (GTK_WIDGET (self));
}
