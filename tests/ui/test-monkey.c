/* Throws seeded random actions at the real window. Any warning is fatal. */
#include <malloc.h>

#include "decant-explorer.h"
#include "decant-row-list.h"
#include "puzzles.h"
#include "window.h"

#define N_ROUNDS 8
#define ACTIONS_A_ROUND 500

static GRand *dice;

static guint
roll (guint sides)
{
  return g_rand_int_range (dice, 0, (gint32) sides);
}

static gpointer
any_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = find_widgets (root, type);

  return found->len > 0 ? found->pdata[roll (found->len)] : NULL;
}

static void
type_something (DecantWindow *window)
{
  static const char *const texts[] = {
    "0",  "1",  "2",   "3", "3", "4",   "4",  "5",    "7",          "8",
    "13", "24", "101", "",  "x", "2.5", "-1", "１２", "1000000000", "3 5 0"
  };
  GtkEditable *field = any_widget (window, roll (8) == 0 ? GTK_TYPE_ENTRY : GTK_TYPE_SPIN_BUTTON);

  /* The limits stay, so that no search takes long. */
  if (field == NULL
      || (GTK_IS_ENTRY (field) && gtk_widget_is_ancestor (GTK_WIDGET (field), GTK_WIDGET (window->editor))))
    return;
  gtk_editable_set_text (field, texts[roll (G_N_ELEMENTS (texts))]);
  if (GTK_IS_ENTRY (field))
    g_signal_emit_by_name (field, "activate");
}

/* Leaves alone what would open a menu or a file chooser. */
static void
press_something (DecantWindow *window)
{
  GtkWidget *button = any_widget (window->modes, GTK_TYPE_BUTTON);
  GtkDropDown *drop_down = any_widget (window->modes, GTK_TYPE_DROP_DOWN);
  GtkSwitch *toggle = any_widget (window->modes, GTK_TYPE_SWITCH);

  if (roll (6) == 0 && drop_down != NULL)
    gtk_drop_down_set_selected (drop_down,
                                roll (g_list_model_get_n_items (gtk_drop_down_get_model (drop_down))));
  else if (roll (12) == 0 && toggle != NULL)
    gtk_switch_set_active (toggle, !gtk_switch_get_active (toggle));
  else if (button != NULL && !GTK_IS_DROP_DOWN (gtk_widget_get_parent (button))
           && !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (button)))
    g_signal_emit_by_name (button, "clicked");
}

static void
select_something (DecantWindow *window)
{
  const DecantCurrent *current = window->current;
  GtkListView *list = any_widget (window->modes, GTK_TYPE_LIST_VIEW);
  GtkWidget *explorer = any_widget (window->diagram, DECANT_TYPE_EXPLORER);
  GtkRange *scale = any_widget (window->timeline, GTK_TYPE_SCALE);
  guint n_rows = list != NULL ? g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (list))) : 0;
  guint choice = roll (5);

  if (choice == 0 && n_rows > 0)
    gtk_selection_model_select_item (gtk_list_view_get_model (list), roll (n_rows), TRUE);
  else if (choice == 1 && n_rows > 0)
    g_signal_emit_by_name (list, "activate", roll (n_rows));
  else if (choice == 2 && current->tree != NULL && explorer != NULL)
    g_signal_emit_by_name (explorer, "node-chosen", roll (MIN (current->found, 20)));
  else if (choice == 3 && scale != NULL)
    gtk_range_set_value (scale,
                         roll (1 + (guint) gtk_adjustment_get_upper (gtk_range_get_adjustment (scale))));
  else if (current->tree != NULL)
    decant_session_select (window->session, roll (decant_tree_count (current->tree)));
}

static void
command_something (DecantWindow *window)
{
  static const char *const actions[] = {
    "solve",         "solve",         "stop",          "undo",       "undo",        "redo",
    "play",          "show-solution", "step(0)",       "step(1)",    "step(2)",     "step(3)",
    "step(4)",       "page::diagram", "page::diagram", "page::tree", "page::order", "page::compare",
    "page::amounts", "copy-steps",    "copy-puzzle",   "check",      "export",      "generate",
  };

  act (window, actions[roll (G_N_ELEMENTS (actions))]);
}

static void
start_something (DecantWindow *window)
{
  DecantPuzzle puzzle = random_puzzle (dice, 3000);
  g_autoptr (DecantSpec) spec = decant_spec_new_for (
      &puzzle, &(DecantOptions){ &decant_algorithms[roll (2) * roll (decant_n_algorithms)], roll (2), 3000 });

  decant_window_start (window, spec, roll (2));
}

static void
close_dialogs (DecantWindow *window)
{
  g_autoptr (GList) all = gtk_window_list_toplevels ();

  for (GList *each = all; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == GTK_WINDOW (window))
      gtk_window_destroy (each->data);
}

/* What would be saved must open again, and whatever tree is shown must be that of what the fields say now. */
static void
assert_answer_is_current (DecantWindow *window)
{
  g_autoptr (DecantSpec) typed = NULL;
  g_autoptr (DecantSpec) searched = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;
  GError *error = NULL;

  decant_editor_flush (window->editor);
  decant_spec_parse (decant_document_spec (window->document), &puzzle, &options, &error);
  g_assert_no_error (error);
  if (window->current->tree == NULL)
    return;
  g_assert_true (decant_editor_read (window->editor, &puzzle, &options, NULL));
  typed = decant_spec_new_for (&puzzle, &options);
  searched = decant_spec_new_for (decant_tree_puzzle (window->current->tree),
                                  decant_tree_options (window->current->tree));
  g_assert_true (decant_spec_equal (typed, searched));
}

static void
run_round (void)
{
  static void (*const moves[]) (DecantWindow *) = { type_something,   press_something,  press_something,
                                                    select_something, select_something, command_something,
                                                    command_something };
  DecantWindow *window =
      open_window (&(DecantSpec){ { "8,5,3", NULL, "4", [DECANT_KEY_MAX_STATES] = "3000" } });

  for (guint i = 0; i < ACTIONS_A_ROUND; i++)
    {
      if (roll (25) == 0)
        start_something (window);
      else
        moves[roll (G_N_ELEMENTS (moves))](window);
      if (roll (12) == 0)
        wait_for_frame (window);
      else
        g_usleep (300);
      for (guint turns = roll (12); turns > 0; turns--)
        g_main_context_iteration (NULL, FALSE);
      close_dialogs (window);
      assert_answer_is_current (window);
    }

  /* It closes with work under way, and nothing may keep it alive. */
  act (window, "solve");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  decant_work_drain ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (window);
}

static void
test_monkey (void)
{
  const char *seed = g_getenv ("DECANT_MONKEY_SEED");
  gsize warmed_up = 0;

  dice = g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 10);
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      run_round ();
      g_test_message ("%zu KiB in use", mallinfo2 ().uordblks >> 10);
      if (round == N_ROUNDS / 2 - 1)
        warmed_up = mallinfo2 ().uordblks;
    }

  /* Caches of glyphs and icons still fill a little. */
  g_assert_cmpuint (mallinfo2 ().uordblks, <=, warmed_up + (8 << 20));
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/monkey", test_monkey);
  return g_test_run ();
}
