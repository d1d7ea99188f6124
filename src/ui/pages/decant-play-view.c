#include "decant-play-view.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-jugs-view.h"
#include "decant-pen.h"
#include "decant-widgets.h"
#include "decant-words.h"

#define POUR_MILLISECONDS 450

/* What can be picked up or poured into: a jug's index, or one of these. */
enum
{
  NOTHING = DECANT_MAX_JUGS,
  TAP,
  DRAIN,
  N_PLACES
};

struct _DecantPlayView
{
  AdwBin parent_instance;
  GtkLabel *goal;
  GtkLabel *rules;
  GtkLabel *count;
  GtkOverlay *shelf;
  DecantJugsView *jugs;
  GtkLabel *message;
  GtkBox *buttons;

  DecantGame *game;
  GtkEventController *keys; /* the window's, while the game is shown */
  GtkWidget *places[N_PLACES];
  guint held;
  guint pressed;
  DecantState shown;
};

G_DEFINE_FINAL_TYPE (DecantPlayView, decant_play_view, ADW_TYPE_BIN)

static void
hold (DecantPlayView *self, guint place)
{
  self->held = place;
  decant_jugs_view_lift (self->jugs, MIN (place, NOTHING));
  for (guint i = 0; i < N_PLACES; i++)
    if (self->places[i] != NULL)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->places[i]), i == place);
}

static void
touch (DecantPlayView *self, guint place)
{
  guint source = self->held;

  if (source == NOTHING && place != DRAIN && !decant_game_is_won (self->game))
    {
      hold (self, place);
      return;
    }
  hold (self, NOTHING);
  if (source != NOTHING && place != TAP && place != NOTHING)
    decant_game_move (self->game, (DecantMove){ MIN (source, DECANT_OUTSIDE), MIN (place, DECANT_OUTSIDE) });
}

static void
on_place_clicked (DecantPlayView *self, GtkWidget *button)
{
  for (guint place = 0; place < N_PLACES; place++)
    if (self->places[place] == button)
      touch (self, place);
}

static void
on_drag_begin (DecantPlayView *self, double x, double y)
{
  self->pressed = decant_jugs_view_pick (self->jugs, x, y);
  touch (self, self->pressed);
}

static void
on_drag_end (DecantPlayView *self, double dx, double dy, GtkGestureDrag *drag)
{
  DecantPoint start;
  guint jug = NOTHING;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  jug = decant_jugs_view_pick (self->jugs, start.x + dx, start.y + dy);
  if (self->held == self->pressed && jug != self->pressed)
    touch (self, jug);
}

static void
on_restart (DecantPlayView *self)
{
  decant_game_restart (self->game);
}

static void
on_hint (DecantPlayView *self)
{
  decant_game_ask_hint (self->game);
}

static gboolean
on_key (DecantPlayView *self, guint key, guint code, GdkModifierType modifiers)
{
  gunichar letter = g_unichar_tolower (gdk_keyval_to_unicode (key));
  guint place = letter >= '1' && letter <= '9' ? letter - '1' : NOTHING;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (letter == 't' || letter == 'd')
    place = letter == 't' ? TAP : DRAIN;
  if (self->places[place] != NULL || key == GDK_KEY_Escape)
    touch (self, place);
  else if (letter == 'h')
    on_hint (self);
  else if (letter == 'r')
    on_restart (self);
  else
    return FALSE;
  return TRUE;
}

static void
update (DecantPlayView *self)
{
  const DecantPuzzle *puzzle = decant_game_puzzle (self->game);
  guint n_moves = decant_game_count_moves (self->game);
  g_autoptr (GString) count = g_string_new (NULL);

  hold (self, NOTHING);
  if (!decant_state_equal (&self->shown, decant_game_state (self->game)))
    decant_jugs_view_set_state (self->jugs, decant_game_state (self->game), POUR_MILLISECONDS);
  self->shown = *decant_game_state (self->game);
  g_string_printf (count, ngettext ("%u move so far", "%u moves so far", n_moves), n_moves);
  decant_label_take (self->count, puzzle->has_costs
                                      ? g_strdup_printf (_ ("%s, at a cost of %s"), count->str,
                                                         DECANT_COST (puzzle, decant_game_cost (self->game)))
                                      : g_strdup (count->str));
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      /* Translators: what a jug holds, and its capacity. */
      g_autofree char *level =
          g_strdup_printf (C_ ("level", "%s of %s"), DECANT_AMOUNT (puzzle, self->shown.level[jug]),
                           decant_print_capacity (puzzle, jug).text);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self->places[jug]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      level, -1);
    }
  gtk_label_set_label (self->message, decant_game_message (self->game));
  decant_set_css_class (self->message, "success", decant_game_is_won (self->game));

  /* Undo and Redo drop the focus as they go grey. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) == NULL)
    gtk_widget_grab_focus (self->places[0]);
}

static GtkWidget *
add_place (DecantPlayView *self, guint place, GtkWidget *button)
{
  decant_follow (button, "clicked", on_place_clicked, self);
  return self->places[place] = button;
}

/* The button lies over the drawn jug, for the keyboard and screen readers. The pointer goes through it, to
 * drag. */
static void
add_jug (DecantPlayView *self, guint jug)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "can-target", FALSE, "css-classes",
                                    (const char *[]){ "flat", "jug", NULL }, NULL);

  decant_set_accessible_name (button, DECANT_JUG_TITLE (decant_game_puzzle (self->game), jug));
  gtk_overlay_add_overlay (self->shelf, add_place (self, jug, button));
}

static gboolean
place_button (DecantPlayView *self, GtkWidget *button, GdkRectangle *area)
{
  guint jug = 0;
  DecantBox cell;

  while (self->places[jug] != button)
    jug++;
  cell = decant_jugs_view_cell (self->jugs, jug);
  *area = (GdkRectangle){ (int) cell.x, (int) cell.y, (int) cell.width, (int) cell.height };
  return TRUE;
}

static void
on_map (DecantPlayView *self)
{
  self->keys = gtk_event_controller_key_new ();
  decant_follow (self->keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), self->keys);
  gtk_widget_grab_focus (self->places[0]);
}

static void
on_unmap (DecantPlayView *self)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->keys), self->keys);
}

GtkWidget *
decant_play_view_new (DecantGame *game)
{
  DecantPlayView *self = g_object_new (DECANT_TYPE_PLAY_VIEW, NULL);
  const DecantPuzzle *puzzle = decant_game_puzzle (game);

  gboolean has_tap = decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0;
  gboolean has_drain = decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) > 0;

  self->game = g_object_ref (game);
  self->shown = puzzle->start;
  decant_label_take (self->goal, decant_words_goal (puzzle, &puzzle->goal));
  decant_label_take (self->rules, decant_words_more_rules (puzzle));
  decant_jugs_view_set_puzzle (self->jugs, puzzle);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    add_jug (self, jug);
  if (has_drain)
    gtk_box_prepend (self->buttons, add_place (self, DRAIN, gtk_toggle_button_new_with_label (_ ("Drain"))));
  if (has_tap)
    gtk_box_prepend (self->buttons, add_place (self, TAP, gtk_toggle_button_new_with_label (_ ("Tap"))));
  decant_follow (game, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}

static void
decant_play_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (decant_play_view_parent_class)->dispose (object);
  g_clear_object (&DECANT_PLAY_VIEW (object)->game);
}

static void
decant_play_view_class_init (DecantPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_play_view_dispose;
  g_type_ensure (DECANT_TYPE_JUGS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, goal);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, count);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, message);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, buttons);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, rules);
  gtk_widget_class_bind_template_child (widget_class, DecantPlayView, shelf);
  gtk_widget_class_bind_template_callback (widget_class, place_button);
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
}

static void
decant_play_view_init (DecantPlayView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  decant_follow (drag, "drag-begin", on_drag_begin, self);
  decant_follow (drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller (GTK_WIDGET (self->jugs), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}
