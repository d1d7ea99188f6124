#include "decant-window-actions.h"

#include <glib/gi18n.h>

#include "decant-check-dialog.h"
#include "decant-compare-page.h"
#include "decant-config.h"
#include "decant-delivery.h"
#include "decant-export-dialog.h"
#include "decant-generate-dialog.h"
#include "decant-goal-kinds.h"
#include "decant-page-picture.h"
#include "decant-play-view.h"
#include "decant-presentation.h"
#include "decant-puzzle-clipboard.h"
#include "decant-shortcuts.h"
#include "decant-solutions-dialog.h"
#include "decant-widgets.h"

static void
solve (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;

  decant_editor_flush (self->editor);
  decant_session_solve (self->session);
  if (!adw_flap_get_folded (self->editor_flap) || self->current->status == DECANT_STATUS_INVALID)
    return;

  /* Folded panes lie over the tree, and over each other. */
  adw_flap_set_reveal_flap (self->editor_flap, FALSE);
  adw_flap_set_reveal_flap (self->answer_flap, TRUE);
  gtk_widget_child_focus (GTK_WIDGET (self->answer), GTK_DIR_TAB_FORWARD);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_session_stop (((DecantWindow *) data)->session);
}

static void
show_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_session_show_solution (((DecantWindow *) data)->session);
}

static void
set_goal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;
  g_autoptr (DecantSpec) spec = decant_spec_new_for (&self->current->puzzle, &self->current->options);
  DecantGoal goal;

  if (!decant_goal_parse (g_variant_get_string (parameter, NULL), self->current->puzzle.n_jugs,
                          self->current->puzzle.places, &goal, NULL))
    return;
  decant_spec_set (spec, DECANT_KEY_GOAL, g_variant_dup_string (parameter, NULL));
  decant_document_replace (self->document, spec);
  decant_session_solve (self->session);
}

static void
undo_or_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;
  gboolean forward = g_str_equal (g_action_get_name (G_ACTION (action)), "redo");

  decant_editor_flush (self->editor);
  if (self->game != NULL)
    decant_game_step_history (self->game, forward);
  /* Text that is not a puzzle is in no history; undoing it brings back the last puzzle. */
  else if (!forward && self->current->status == DECANT_STATUS_INVALID)
    decant_document_replace (self->document, decant_document_spec (self->document));
  else
    decant_document_step_history (self->document, forward);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_timeline_step (((DecantWindow *) data)->timeline,
                        CLAMP (g_variant_get_int32 (parameter), 0, DECANT_STRIDE_REWIND));
}

/* The keyboard goes along. A page with a timeline ends in its nodes, which the arrow keys then walk. */
static void
turn_to_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  DecantWindow *self = data;

  adw_view_stack_set_visible_child_name (self->pages, g_variant_get_string (name, NULL));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->pages)))
    return;
  gtk_window_set_focus (data, NULL);
  gtk_widget_child_focus (adw_view_stack_get_visible_child (self->pages),
                          gtk_widget_get_visible (GTK_WIDGET (self->timeline)) ? GTK_DIR_TAB_BACKWARD
                                                                               : GTK_DIR_TAB_FORWARD);
}

static void
present (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;

  if (self->presentation == NULL)
    g_set_weak_pointer (
        &self->presentation,
        decant_presentation_new (data, self->session,
                                 decant_document_spec (self->document)->value[DECANT_KEY_TITLE]));
  gtk_window_present (self->presentation);
}

static void
change_playing (GSimpleAction *action, GVariant *state, gpointer data)
{
  decant_window_set_playing (data, g_variant_get_boolean (state));
}

static void
check (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (decant_check_dialog_new (data, ((DecantWindow *) data)->current->tree));
}

static void
list_solutions (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (decant_solutions_dialog_new (data, ((DecantWindow *) data)->current->tree));
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *dialog = decant_generate_dialog_new (data);

  decant_follow (dialog, "created", decant_filing_start, ((DecantWindow *) data)->filing);
  gtk_window_present (dialog);
}

static void
copy_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_copy_puzzle (data, ((DecantWindow *) data)->document);
}

static void
paste_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_paste_puzzle (data, ((DecantWindow *) data)->document);
}

static DecantReport
current_report (DecantWindow *self)
{
  DecantReport report = { self->current->tree, decant_document_spec (self->document)->value[DECANT_KEY_TITLE],
                          self->current->solution, DECANT_SHOW_SUMMARY | DECANT_SHOW_STEPS };

  report.way = self->current->way;
  report.is_replay = decant_current_is_replaying (self->current);
  report.moment = self->current->moment;
  decant_diagram_page_describe (self->diagram, &report);

  return report;
}

static void
deliver_page (DecantWindow *self, gboolean prints)
{
  GskRenderNode *picture = decant_page_picture_take (adw_view_stack_get_visible_child (self->pages));

  if (picture == NULL)
    return;
  if (prints)
    decant_printer_print_node (self->printer, picture);
  else
    decant_page_picture_copy (picture, GTK_WIDGET (self));
  gsk_render_node_unref (picture);
}

static void
deliver (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  DecantReport report = current_report (self);
  GtkWidget *page = adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)));

  /* The pages without a timeline show something other than the session's tree. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->timeline)) && decant_text_has_font ()
      && (g_str_equal (name, "print") || g_str_equal (name, "copy-picture")))
    deliver_page (self, g_str_equal (name, "print"));
  else if (g_str_equal (name, "export") && DECANT_IS_COMPARE_PAGE (page))
    decant_compare_page_export (DECANT_COMPARE_PAGE (page), report.title);
  else if (g_str_equal (name, "export"))
    gtk_window_present (decant_export_dialog_new (data, &report));
  else if (g_str_equal (name, "print"))
    decant_printer_print (self->printer, &report);
  else
    decant_copy_report (&self->delivery, data, &report,
                        decant_format_parse (g_str_equal (name, "copy-steps") ? "text" : "png", NULL));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_shortcuts_show (data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  adw_show_about_window (data, "application-name", "Decant", "application-icon", DECANT_APP_ID, "version",
                         DECANT_VERSION, "destroy-with-parent", TRUE, "comments",
                         _ ("Solve jug-pouring puzzles and see the search"), "translator-credits",
                         _ ("translator-credits"), NULL);
}

static void
enable (DecantWindow *self, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)),
                               is_enabled);
}

void
decant_window_update_actions (DecantWindow *self)
{
  static const char *const of_answer[] = { "export", "print", "copy-picture",  "copy-steps",
                                           "check",  "step",  "show-solution", "present" };
  gboolean is_valid = self->current->status != DECANT_STATUS_INVALID;
  gboolean is_playing = self->game != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (of_answer); i++)
    enable (self, of_answer[i], self->current->tree != NULL && !is_playing);
  enable (self, "all-solutions",
          self->current->tree != NULL && !is_playing && decant_goal_exists (&self->current->puzzle.goal));
  enable (self, "solve", !is_playing);
  enable (self, "play", is_valid);
  enable (self, "set-goal", is_valid);
  enable (self, "undo",
          is_playing ? decant_game_can_step_history (self->game, FALSE)
                     : !is_valid || decant_document_can_step_history (self->document, FALSE));
  enable (self, "redo",
          is_playing ? decant_game_can_step_history (self->game, TRUE)
                     : decant_document_can_step_history (self->document, TRUE));
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "play")),
                             g_variant_new_boolean (is_playing));
  gtk_widget_set_sensitive (GTK_WIDGET (self->editor_toggle), !is_playing);
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer_toggle), !is_playing);
}

static void
add_property_action (DecantWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
decant_window_add_actions (DecantWindow *self)
{
  static const GActionEntry entries[] = {
    { "solve", solve },
    { "stop", stop },
    { "show-solution", show_solution },
    { "set-goal", set_goal, "s" },
    { "undo", undo_or_redo },
    { "redo", undo_or_redo },
    { "step", step, "i" },
    { "page", turn_to_page, "s" },
    { "play", NULL, NULL, "false", change_playing },
    { "present", present },
    { "check", check },
    { "all-solutions", list_solutions },
    { "generate", generate },
    { "copy-puzzle", copy_puzzle },
    { "paste-puzzle", paste_puzzle },
    { "export", deliver },
    { "print", deliver },
    { "copy-picture", deliver },
    { "copy-steps", deliver },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_property_action (self, "show-puzzle", self->editor_flap, "reveal-flap");
  add_property_action (self, "show-answer", self->answer_flap, "reveal-flap");
}

void
decant_window_set_playing (DecantWindow *self, gboolean is_playing)
{
  gboolean leaves_game = self->game != NULL && !is_playing;

  /* GTK would move the focus on from what is hidden, or leave Tab stuck at it. */
  if (leaves_game || is_playing)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_clear_object (&self->game);
  if (is_playing)
    self->game = decant_game_new (&self->current->puzzle, self->current->tree != NULL
                                                              ? decant_tree_options (self->current->tree)
                                                              : &self->current->options);
  if (is_playing)
    decant_follow (self->game, "changed", decant_window_update_actions, self);

  adw_bin_set_child (self->play_bin, is_playing ? decant_play_view_new (self->game) : NULL);
  /* A screen reader would otherwise still find the answer. */
  gtk_widget_set_visible (GTK_WIDGET (self->answer_flap), !is_playing);
  gtk_stack_set_visible_child_name (self->modes, is_playing ? "play" : "solve");
  decant_switcher_set_enabled (self->switcher, !is_playing);
  decant_window_update_actions (self);
  if (leaves_game)
    gtk_widget_child_focus (GTK_WIDGET (self->modes), GTK_DIR_TAB_FORWARD);
}
