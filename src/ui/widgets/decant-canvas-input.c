#define DECANT_CANVAS_COMPILATION

#include "decant-canvas-input.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-canvas-private.h"
#include "decant-diagram.h"
#include "decant-narration.h"
#include "decant-widgets.h"

#define DRAG_THRESHOLD 4.0
#define WHEEL_ZOOM 1.25
#define KEY_ZOOM 1.5
#define KEY_PAN 80.0

static DecantItem
item_at (DecantCanvas *self, double x, double y)
{
  DecantViewport viewport = decant_camera_viewport (&self->camera);

  if (self->layout == NULL || !decant_box_contains (self->camera.frame, x, y))
    return DECANT_NO_ITEM;
  return decant_diagram_pick (&self->scene, &viewport, x, y);
}

static void
on_drag_begin (DecantCanvas *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (DecantPoint){ x, y };
  self->dragged = (DecantPoint){ 0, 0 };
  self->is_dragging = FALSE;
}

static void
on_drag_update (DecantCanvas *self, double dx, double dy)
{
  self->is_dragging |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (self->layout == NULL || !self->is_dragging)
    return;

  decant_camera_pan (&self->camera, self->dragged.x - dx, self->dragged.y - dy);
  self->dragged = (DecantPoint){ dx, dy };
  decant_canvas_moved (self);
}

static void
on_released (DecantCanvas *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  DecantItem item = self->is_dragging ? DECANT_NO_ITEM : item_at (self, x, y);
  DecantNode node = item != DECANT_NO_ITEM ? decant_layout_original (self->layout, item) : DECANT_NO_NODE;

  if (node != DECANT_NO_NODE)
    g_signal_emit_by_name (self, "node-chosen", node);
}

static void
on_motion (DecantCanvas *self, double x, double y)
{
  DecantItem item = item_at (self, x, y);
  DecantItem ghost = item != DECANT_NO_ITEM && decant_layout_node (self->layout, item) == DECANT_NO_NODE
                         ? item
                         : DECANT_NO_ITEM;

  self->pointer = (DecantPoint){ x, y };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), item != DECANT_NO_ITEM ? "pointer" : NULL);
  if (ghost != self->scene.pointed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->scene.pointed = ghost;
}

/* A wheel zooms; two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean
on_scroll (DecantCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = is_wheel ? 60 : 1.5;

  if (self->layout == NULL)
    return FALSE;
  if (modifiers & GDK_SHIFT_MASK)
    decant_camera_pan (&self->camera, (dx + dy) * pixels, 0);
  else if (dy != 0 && (is_wheel || modifiers & GDK_CONTROL_MASK))
    decant_camera_zoom_at (
        &self->camera,
        self->camera.zoom * decant_camera_stride (&self->camera, pow (WHEEL_ZOOM, is_wheel ? -dy : -dy / 25)),
        self->pointer);
  else
    decant_camera_pan (&self->camera, dx * pixels, dy * pixels);
  decant_canvas_moved (self);
  return TRUE;
}

static void
on_pinch_begin (DecantCanvas *self)
{
  self->zoom_before_pinch = self->camera.zoom;
}

static void
on_pinch (DecantCanvas *self, double scale, GtkGesture *pinch)
{
  DecantPoint middle = self->pointer;

  if (self->layout == NULL)
    return;
  gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y);
  decant_camera_zoom_at (&self->camera, self->zoom_before_pinch * scale, middle);
  decant_canvas_moved (self);
}

static gboolean
on_key (DecantCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->layout == NULL || modifiers & GDK_ALT_MASK)
    return FALSE;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      decant_camera_pan (&self->camera, KEY_PAN * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                         KEY_PAN * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)));
      decant_canvas_moved (self);
      break;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      decant_canvas_zoom_by (self, KEY_ZOOM);
      break;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      decant_canvas_zoom_by (self, 1 / KEY_ZOOM);
      break;
    case GDK_KEY_0:
    case GDK_KEY_KP_0:
      decant_canvas_fit (self);
      break;
    case GDK_KEY_Return:
      decant_canvas_zoom_to_selection (self);
      break;
    default:
      return FALSE;
    }
  return TRUE;
}

static gboolean
on_query_tooltip (DecantCanvas *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  DecantItem item = by_keyboard ? DECANT_NO_ITEM : item_at (self, x, y);
  g_autofree char *text = NULL;

  if (item == DECANT_NO_ITEM)
    return FALSE;
  if (decant_layout_node (self->layout, item) == DECANT_NO_NODE)
    text = g_strdup_printf (_ ("Skipped: already seen as node %u"),
                            decant_layout_original (self->layout, item) + 1);
  else
    text = decant_narrate_node (decant_layout_tree (self->layout), self->scene.moment,
                                decant_layout_node (self->layout, item));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
decant_canvas_add_controllers (DecantCanvas *self)
{
  GtkGesture *drag = decant_add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = decant_add_controller (self, gtk_gesture_zoom_new ());

  decant_follow (drag, "drag-begin", on_drag_begin, self);
  decant_follow (drag, "drag-update", on_drag_update, self);
  decant_follow (pinch, "begin", on_pinch_begin, self);
  decant_follow (pinch, "scale-changed", on_pinch, self);
  decant_follow (decant_add_controller (self, gtk_gesture_click_new ()), "released", on_released, self);
  decant_follow (decant_add_controller (self, gtk_event_controller_motion_new ()), "motion", on_motion, self);
  decant_follow (
      decant_add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
      "scroll", on_scroll, self);
  decant_follow (decant_add_controller (self, gtk_event_controller_key_new ()), "key-pressed", on_key, self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
