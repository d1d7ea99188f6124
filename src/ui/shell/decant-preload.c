#include "decant-preload.h"

#include "decant-pen.h"

#define ICON_SIZE 16

static void
load_fonts (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  decant_text_preload ();
  g_task_return_boolean (task, TRUE);
}

void
decant_preload_before_startup (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_run_in_thread (task, load_fonts);
  gtk_init ();
  gtk_icon_theme_get_for_display (gdk_display_get_default ());
  adw_style_manager_get_default ();
}

/* Lookups are safe in any thread. Loading one of our icons brings in the SVG library too. */
static void
look_up_icon (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task,
                         gtk_icon_theme_lookup_icon (theme, "decant-diagram-symbolic", NULL, ICON_SIZE, 1,
                                                     GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD),
                         g_object_unref);
}

void
decant_preload_after_startup (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, look_up_icon);
}
