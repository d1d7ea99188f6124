#pragma once

#include <adwaita.h>

#define DECANT_TYPE_APPLICATION (decant_application_get_type ())
G_DECLARE_FINAL_TYPE (DecantApplication, decant_application, DECANT, APPLICATION, AdwApplication)

GApplication *decant_application_new (GApplicationFlags extra_flags);

/* Has the main thread keep every window's unsaved work for the next start, and waits a while for that.
 * It is for another thread to call. */
void decant_application_keep_work (void);
