#include "decant-presentation.h"

#include <glib/gi18n.h>

#include "decant-stage-view.h"
#include "decant-widgets.h"

static gboolean
on_step (GtkWidget *window, GVariant *direction, gpointer session)
{
  const DecantCurrent *current = decant_session_current (session);
  DecantMoment moment = current->moment;
  int stride = g_variant_get_int32 (direction);

  if ((ABS (stride) == 1 ? decant_replay_step : decant_replay_step_node) (current->tree, &moment, stride > 0))
    decant_session_set_moment (session, moment);
  return TRUE;
}

static gboolean
on_jump (GtkWidget *window, GVariant *direction, gpointer session)
{
  decant_session_set_moment (session, g_variant_get_int32 (direction) > 0
                                          ? decant_replay_end (decant_session_current (session)->tree)
                                          : DECANT_FIRST_MOMENT);
  return TRUE;
}

static gboolean
on_leave (GtkWidget *window, GVariant *direction, gpointer session)
{
  gtk_window_close (GTK_WINDOW (window));
  return TRUE;
}

static void
add_keys (GtkWindow *window, DecantSession *session)
{
  static const struct
  {
    const char *keys;
    GtkShortcutFunc handler;
    int stride; /* 1 for a move, 2 for a node; negative for back */
  } bindings[] = {
    { "Page_Down|KP_Page_Down|space|Right|KP_Right", on_step, +1 },
    { "Page_Up|KP_Page_Up|BackSpace|Left|KP_Left", on_step, -1 },
    { "Down|KP_Down", on_step, +2 },
    { "Up|KP_Up", on_step, -2 },
    { "Home|KP_Home", on_jump, -1 },
    { "End|KP_End", on_jump, +1 },
    { "Escape|<Control>w", on_leave },
  };
  GtkEventController *controller = decant_add_controller (window, gtk_shortcut_controller_new ());

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (bindings[i].keys),
                                         gtk_callback_action_new (bindings[i].handler, session, NULL), "i",
                                         bindings[i].stride));
}

GtkWindow *
decant_presentation_new (GtkWindow *parent, DecantSession *session, const char *title)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Presentation"), "transient-for", parent,
                                    "destroy-with-parent", TRUE, "default-width", 1280, "default-height", 720,
                                    "fullscreened", TRUE, NULL);

  /* A finished search would give the solution away. */
  if (!decant_current_is_replaying (decant_session_current (session)))
    decant_session_set_moment (session, DECANT_FIRST_MOMENT);
  gtk_window_set_child (window, decant_stage_view_new (session, title));
  gtk_window_set_focus (window, gtk_window_get_child (window));
  add_keys (window, session);
  decant_follow (session, "changed", gtk_window_destroy, window);
  return window;
}
