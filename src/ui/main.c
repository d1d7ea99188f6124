#include "decant-application.h"
#include "decant-locale.h"
#include "decant-signals.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  decant_locale_init ();
  g_set_application_name ("Decant");
  application = decant_application_new (G_APPLICATION_DEFAULT_FLAGS);
  decant_signals_watch (decant_application_keep_work);
  return g_application_run (application, argc, argv);
}
