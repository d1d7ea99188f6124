/* What the window adds to the file models: toasts, dropping, the clipboard and what it remembers. */
#include "decant-delivery.h"
#include "decant-settings.h"
#include "decant-widgets.h"
#include "files.h"
#include "puzzles.h"
#include "window.h"

static const char *
goal_of (DecantWindow *window)
{
  return decant_document_spec (window->document)->value[DECANT_KEY_GOAL];
}

static gboolean
shows (gpointer root, const char *text)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
      return TRUE;
  return FALSE;
}

static void
test_toasts (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);

  /* A toast then goes at once. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  decant_toast (window, "first");
  decant_toast (window, "second");
  g_assert_false (shows (window, "first"));
  g_assert_true (shows (window, "second"));
  act (window, "example(uint32 1)");
  g_assert_false (shows (window, "first"));
  g_assert_false (shows (window, "second"));
  gtk_window_close (GTK_WINDOW (window));
}

static void
drop (DecantWindow *window, GFile *file)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) target = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (target)
          && gdk_content_formats_contain_gtype (gtk_drop_target_get_formats (GTK_DROP_TARGET (target)),
                                                G_TYPE_FILE))
        g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
  settle (window);
}

static void
test_drop_and_recent (void)
{
  g_autoptr (GFile) first = make_file ("[A]\ncapacities=8,5,3\ngoal=1\n");
  g_autoptr (GFile) second = sibling (first, "second_one.jugs");
  DecantWindow *window = open_window (POISSON_SPEC);
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;
  g_autofree char *uri = NULL;
  g_autoptr (GMenuModel) files = NULL;
  g_autoptr (GMenuModel) menu = NULL;

  put_text (second, "[B]\ncapacities=8,5,3\ngoal=2\n");
  drop (window, second);
  g_assert_cmpstr (goal_of (window), ==, "2");
  drop (window, first);
  drop (window, first);
  g_assert_cmpstr (goal_of (window), ==, "1");

  gtk_menu_button_popup (window->menu_button);
  files = g_menu_model_get_item_link (gtk_menu_button_get_menu_model (window->menu_button), 0,
                                      G_MENU_LINK_SECTION);
  menu = g_menu_model_get_item_link (files, 1, G_MENU_LINK_SUBMENU);
  g_assert_cmpint (g_menu_model_get_n_items (menu), ==, 2);
  g_menu_model_get_item_attribute (menu, 1, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  g_menu_model_get_item_attribute (menu, 1, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  g_menu_model_get_item_attribute (menu, 1, G_MENU_ATTRIBUTE_TARGET, "s", &uri);
  gtk_menu_button_popdown (window->menu_button);
  g_assert_cmpstr (label, ==, "second__one.jugs");
  gtk_widget_activate_action (GTK_WIDGET (window), action, "s", uri);
  settle (window);
  g_assert_cmpstr (goal_of (window), ==, "2");
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_a_question_loses_nothing_by_default (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);
  AdwMessageDialog *question = decant_question_new (window, "Close?", "It is not finished.", "Close");

  g_assert_cmpstr (adw_message_dialog_get_default_response (question), ==, "cancel");
  g_assert_cmpstr (adw_message_dialog_get_close_response (question), ==, "cancel");
  gtk_window_destroy (GTK_WINDOW (question));
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_pasting_what_is_no_puzzle (void)
{
  static const struct
  {
    const char *text;
    const char *cause;
  } cases[] = {
    { NULL, "holds no text" },
    { "capacities", "capacities" },
    { "[A]\ncapacities=1\n[B]\ncapacities=2", "several puzzles" },
  };
  DecantWindow *window = open_window (POISSON_SPEC);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GListModel *windows = gtk_window_get_toplevels ();
  guint n_windows = g_list_model_get_n_items (windows);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AdwMessageDialog) alert = NULL;

      if (cases[i].text != NULL)
        gdk_clipboard_set_text (clipboard, cases[i].text);
      act (window, "paste-puzzle");
      for (guint frames = 0; frames < 500 && g_list_model_get_n_items (windows) == n_windows; frames++)
        wait_for_frame (window);
      alert = g_list_model_get_item (windows, n_windows);
      g_assert_cmpstr (adw_message_dialog_get_heading (alert), ==, "Could Not Paste");
      assert_contains (adw_message_dialog_get_body (alert), cases[i].cause);
      g_assert_cmpstr (goal_of (window), ==, "4");
      gtk_window_destroy (GTK_WINDOW (alert));
    }
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_too_much_for_the_clipboard (void)
{
  g_autoptr (DecantTree) tree = solve ("999999937,1000000000", NULL, "1", TAP);
  DecantDelivery delivery = { { tree, .show = DECANT_SHOW_STEPS }, decant_format_parse ("text", NULL) };
  g_autoptr (GError) error = NULL;

  g_assert_null (decant_delivery_write (&delivery, &(DecantJob){ 0 }, &error));
  assert_contains (error->message, "too much for the clipboard");
}

static void
test_the_last_puzzle_is_no_longer_an_example (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);
  g_autoptr (DecantSpec) last = NULL;

  act (window, "example(uint32 1)");
  g_assert_nonnull (decant_document_spec (window->document)->value[DECANT_KEY_DESCRIPTION]);
  gtk_window_close (GTK_WINDOW (window));
  last = decant_settings_last_puzzle ();
  g_assert_cmpstr (last->value[DECANT_KEY_CAPACITIES], ==, "10,7,3");
  g_assert_null (last->value[DECANT_KEY_TITLE]);
  g_assert_null (last->value[DECANT_KEY_DESCRIPTION]);
}

static void
test_shutdown_waits_for_work (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  DecantPuzzle puzzle = make_puzzle ("8,5,3", NULL, "4", NULL);

  start_application ();
  decant_session_set_puzzle (session, &puzzle, &(DecantOptions){ 0 });
  g_assert_null (decant_session_current (session)->tree);
  g_signal_emit_by_name (start_application (), "shutdown");
  g_assert_nonnull (decant_session_current (session)->tree);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shell/toasts", test_toasts);
  g_test_add_func ("/shell/drop-and-recent", test_drop_and_recent);
  g_test_add_func ("/shell/question", test_a_question_loses_nothing_by_default);
  g_test_add_func ("/shell/paste", test_pasting_what_is_no_puzzle);
  g_test_add_func ("/shell/too-much-to-copy", test_too_much_for_the_clipboard);
  g_test_add_func ("/shell/last-puzzle", test_the_last_puzzle_is_no_longer_an_example);
  /* It must be the last. */
  g_test_add_func ("/shell/shutdown", test_shutdown_waits_for_work);
  return g_test_run ();
}
