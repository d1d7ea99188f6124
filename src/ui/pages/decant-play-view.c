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
  GtkLabel *count;
  DecantJugsView *jugs;
  GtkLabel *message;
  GtkFlowBox *buttons;

  DecantGame *game;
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
  gtk_label_set_label (self->message, decant_game_message (self->game));
  decant_set_css_class (self->message, "success", decant_game_is_won (self->game));
}

/* Takes @label. */
static void
add_place (DecantPlayView *self, guint place, char *label)
{
  self->places[place] = gtk_toggle_button_new_with_label (label);
  decant_follow (self->places[place], "clicked", on_place_clicked, self);
  gtk_flow_box_append (self->buttons, self->places[place]);
  gtk_widget_set_focusable (gtk_widget_get_parent (self->places[place]), FALSE);
  g_free (label);
}

static void
on_map (DecantPlayView *self)
{
  gtk_widget_grab_focus (self->places[0]);
}

GtkWidget *
decant_play_view_new (DecantGame *game)
{
  DecantPlayView *self = g_object_new (DECANT_TYPE_PLAY_VIEW, NULL);
  const DecantPuzzle *puzzle = decant_game_puzzle (game);
  g_autoptr (GString) task = g_string_new (NULL);
  gboolean has_tap = decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0;
  gboolean has_drain = decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) > 0;

  self->game = g_object_ref (game);
  self->shown = puzzle->start;
  decant_words_append (task, decant_words_goal (puzzle, &puzzle->goal));
  decant_words_append (task, decant_words_more_rules (puzzle));
  gtk_label_set_label (self->goal, task->str);
  decant_jugs_view_set_puzzle (self->jugs, puzzle);
  gtk_flow_box_set_max_children_per_line (self->buttons, MIN (puzzle->n_jugs + has_tap + has_drain, 9));
  if (has_tap)
    add_place (self, TAP, g_strdup (_ ("Tap")));
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    add_place (self, jug, g_strdup (DECANT_JUG_TITLE (puzzle, jug)));
  if (has_drain)
    add_place (self, DRAIN, g_strdup (_ ("Drain")));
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
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
}

static void
decant_play_view_init (DecantPlayView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  decant_follow (keys, "key-pressed", on_key, self);
  decant_follow (drag, "drag-begin", on_drag_begin, self);
  decant_follow (drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self->jugs), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
}
