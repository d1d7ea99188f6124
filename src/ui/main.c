#include <signal.h>

#include "decant-application.h"
#include "decant-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  /* A file size limit is then a failed write like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);
  decant_locale_init ();
  g_set_application_name ("Decant");
  application = decant_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (application, argc, argv);
}
