#include "decant-explorer-input.h"

#include <glib/gi18n.h>

#include "decant-figure-paint.h"
#include "decant-going.h"
#include "decant-narration.h"
#include "decant-widgets.h"

static const DecantSubject *
subject_of (DecantExplorer *self)
{
  return decant_viewpoint_subject (decant_explorer_viewpoint (self));
}

static const DecantPiece *
piece_at (DecantExplorer *self, double x, double y)
{
  const DecantFigure *figure = decant_explorer_figure (self);

  return figure != NULL ? decant_figure_pick (figure, x, y) : NULL;
}

static void
choose (DecantExplorer *self, DecantNode node)
{
  if (node < decant_census_count (subject_of (self)->census))
    g_signal_emit_by_name (self, "node-chosen", node);
}

/* The second press of a double click would land on whatever had glided under the pointer. */
static void
on_pressed (DecantExplorer *self, int n_press, double x, double y)
{
  const DecantPiece *piece = piece_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (piece == NULL || (n_press == 2 && piece->click == DECANT_CLICK_SELECTS))
    return;
  if (piece->click == DECANT_CLICK_SELECTS)
    choose (self, piece->node);
  else if (piece->click == DECANT_CLICK_SEEKS_DEPTH)
    choose (self, decant_node_at_depth (
                      subject_of (self),
                      decant_profile_depth_at (&decant_explorer_figure (self)->profile, piece->box, x)));
  else
    decant_viewpoint_turn (decant_explorer_viewpoint (self), piece->node,
                           piece->click == DECANT_CLICK_TURNS_SKIPS);
  decant_explorer_point_at (self, -100, -100);
}

static void
on_leave (DecantExplorer *self)
{
  decant_explorer_point_at (self, -100, -100);
}

static gboolean
on_key (DecantExplorer *self, guint key, guint code, GdkModifierType modifiers)
{
  static const struct
  {
    guint keys[2];
    DecantGo if_right; /* the way that depth runs */
    DecantGo if_down;
  } bindings[] = {
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, DECANT_GO_BEFORE, DECANT_GO_UP },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, DECANT_GO_AFTER, DECANT_GO_DOWN },
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, DECANT_GO_UP, DECANT_GO_BEFORE },
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, DECANT_GO_DOWN, DECANT_GO_AFTER },
    { { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, DECANT_GO_FAR_UP, DECANT_GO_FAR_UP },
    { { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down }, DECANT_GO_FAR_DOWN, DECANT_GO_FAR_DOWN },
    { { GDK_KEY_Home, GDK_KEY_KP_Home }, DECANT_GO_START, DECANT_GO_START },
    { { GDK_KEY_End, GDK_KEY_KP_End }, DECANT_GO_GOAL, DECANT_GO_GOAL },
  };
  const DecantFigure *figure = decant_explorer_figure (self);

  for (guint i = 0; i < G_N_ELEMENTS (bindings) && figure != NULL && !(modifiers & GDK_ALT_MASK); i++)
    if (key == bindings[i].keys[0] || key == bindings[i].keys[1])
      {
        choose (self, decant_go (subject_of (self), figure,
                                 figure->runs_down ? bindings[i].if_down : bindings[i].if_right));
        decant_explorer_point_at (self, -100, -100);
        return TRUE;
      }
  return FALSE;
}

static char *
describe (DecantExplorer *self, const DecantPiece *piece, double x)
{
  if (piece->click == DECANT_CLICK_SEEKS_DEPTH)
    return g_strdup_printf (_ ("Go to depth %'u"),
                            decant_profile_depth_at (&decant_explorer_figure (self)->profile, piece->box, x));
  if (piece->click != DECANT_CLICK_SELECTS)
    return g_strdup (_ ("Show the others"));
  if (piece->look & DECANT_LOOK_GHOST)
    return g_strdup_printf (_ ("Skipped: already seen as node %u"), piece->node + 1);
  if (piece->kind == DECANT_PIECE_PILL)
    return g_strdup_printf (_ ("Go to node %u"), piece->node + 1);
  return decant_narrate_place (subject_of (self)->census, piece->node);
}

static gboolean
on_query_tooltip (DecantExplorer *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const DecantPiece *piece = by_keyboard ? NULL : piece_at (self, x, y);
  g_autofree char *text = piece != NULL ? describe (self, piece, x) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
decant_explorer_add_controllers (DecantExplorer *self)
{
  gpointer motion = decant_add_controller (self, gtk_event_controller_motion_new ());

  decant_follow (motion, "motion", decant_explorer_point_at, self);
  decant_follow (motion, "leave", on_leave, self);
  decant_follow (decant_add_controller (self, gtk_gesture_click_new ()), "pressed", on_pressed, self);
  decant_follow (decant_add_controller (self, gtk_event_controller_key_new ()), "key-pressed", on_key, self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
