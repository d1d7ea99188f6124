/* The yardstick for start-up: a libadwaita window with only a header bar, which exits at its first
 * frame. It shares no code with Decant. */
#include <adwaita.h>
#include <unistd.h>

static void
on_painted (void)
{
  _exit (0);
}

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);

  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 780);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), adw_header_bar_new ());
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", on_painted, NULL);
}

int
main (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("io.github.decant.BareWindow", G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
