#include "window.h"

#include "decant-application.h"

GtkApplication *
start_application (void)
{
  GApplication *application = g_application_get_default ();

  if (application == NULL)
    {
      application = decant_application_new (G_APPLICATION_NON_UNIQUE);
      g_assert_true (g_application_register (application, NULL, NULL));
    }
  return GTK_APPLICATION (application);
}

DecantWindow *
open_window (const DecantSpec *spec)
{
  DecantWindow *window = decant_window_new (start_application ());

  decant_window_start (window, spec, TRUE);
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);
  return window;
}

static void
on_painted (GdkFrameClock *clock, gboolean *is_painted)
{
  *is_painted = TRUE;
}

void
wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean is_painted = FALSE;
  gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (on_painted), &is_painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!is_painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

void
settle (gpointer window)
{
  decant_editor_flush (DECANT_WINDOW (window)->editor);
  decant_work_drain ();
  wait_for_frame (window);
}

GPtrArray *
find_widgets (gpointer root, GType type)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  GPtrArray *found = g_ptr_array_new ();

  g_ptr_array_add (pending, root);
  for (guint i = 0; i < pending->len; i++)
    {
      GtkWidget *widget = pending->pdata[i];

      if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget)
          || GTK_IS_WINDOW_CONTROLS (widget))
        continue;
      if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
        g_ptr_array_add (found, widget);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (pending, child);
    }
  return found;
}

gpointer
find_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = find_widgets (root, type);

  g_assert_cmpuint (found->len, >, 0);
  return found->pdata[0];
}

void
act (gpointer window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (window, name));
  g_action_group_activate_action (window, name, target);
}
