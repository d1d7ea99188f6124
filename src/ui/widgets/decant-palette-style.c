#include "decant-palette-style.h"

#include "decant-widgets.h"

static void
load (GtkCssProvider *provider)
{
  DecantPalette palette = decant_system_palette ();
  g_autofree char *css =
      g_strdup_printf ("listview.rows .on-path { color: #%06x; } listview.rows .goal { color: #%06x; }",
                       decant_color_to_hex (palette.solution), decant_color_to_hex (palette.goal));

  gtk_css_provider_load_from_data (provider, css, -1);
}

void
decant_palette_style_install (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  load (provider);
  decant_follow (adw_style_manager_get_default (), "notify::dark", load, provider);
  decant_follow (adw_style_manager_get_default (), "notify::high-contrast", load, provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
