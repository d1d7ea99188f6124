#pragma once

#include <glib.h>

/* Whether the process may run on more than one core. */
gboolean decant_processor_has_spare_core (void);

/* The processor time that this thread has used. */
double decant_processor_seconds (void);
