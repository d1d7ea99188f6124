#include "decant-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "decant-config.h"

char *
decant_find_uninstalled (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *marker = g_build_filename (folder, "..", "decant-config.h", NULL);

  return g_file_test (marker, G_FILE_TEST_EXISTS) ? g_build_filename (folder, "..", name, NULL) : NULL;
}

void
decant_locale_init (void)
{
  g_autofree char *uninstalled = decant_find_uninstalled ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain ("decant", uninstalled != NULL ? uninstalled : DECANT_LOCALE_DIR);
  bind_textdomain_codeset ("decant", "UTF-8");
  textdomain ("decant");
}
