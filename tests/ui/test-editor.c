/* The fields in which a puzzle is entered. */
#include "window.h"

static void
test_undo_follows_an_edit_at_once (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);

  settle (window);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"));
  gtk_editable_set_text (find_widget (window->editor, GTK_TYPE_SPIN_BUTTON), "4");
  decant_editor_flush (window->editor);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"));
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_typing_can_be_put_back (void)
{
  DecantWindow *first = open_window (&(DecantSpec){
      { "9,5,3,inf", "7,1,0,0", "_,2,_,4", [DECANT_KEY_NAMES] = "Cask,Jar,Cup,Vat",
        [DECANT_KEY_RECEIVERS] = "4", [DECANT_KEY_FORBID] = "3,5,0,0", [DECANT_KEY_COSTS] = "1-2=7" } });
  DecantWindow *second = open_window (POISSON_SPEC);
  g_auto (GStrv) typing = decant_editor_typing (first->editor);

  decant_editor_retype (second->editor, typing);
  settle (second);
  g_assert_true (decant_spec_same_meaning (decant_document_spec (first->document),
                                           decant_document_spec (second->document)));
  gtk_window_close (GTK_WINDOW (first));
  gtk_window_close (GTK_WINDOW (second));
}

static void
test_a_solid_scrollbar_cuts_off_no_field (void)
{
  DecantWindow *window =
      open_window (&(DecantSpec){ { "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2", [DECANT_KEY_GOAL] = "2" } });
  GtkWidget *view = find_widget (window->editor, GTK_TYPE_VIEWPORT);
  graphene_rect_t field;

  g_object_set (gtk_settings_get_default (), "gtk-overlay-scrolling", FALSE, NULL);
  settle (window);
  wait_for_frame (window);
  g_assert_true (gtk_widget_compute_bounds (find_widget (view, GTK_TYPE_SPIN_BUTTON), view, &field));
  g_assert_cmpfloat (field.origin.x + field.size.width, <=, gtk_widget_get_width (view));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-overlay-scrolling");
  gtk_window_close (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* First, as GTK 4.8 tells even freed scrolled windows of a change to this setting. */
  g_test_add_func ("/editor/solid-scrollbar", test_a_solid_scrollbar_cuts_off_no_field);
  g_test_add_func ("/editor/undo-at-once", test_undo_follows_an_edit_at_once);
  g_test_add_func ("/editor/retyping", test_typing_can_be_put_back);
  return g_test_run ();
}
