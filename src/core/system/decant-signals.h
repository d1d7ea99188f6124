/* Ending in good order on SIGINT, SIGTERM and SIGHUP. */
#pragma once

#include <glib.h>

/* From now on those signals call @farewell, in a thread of its own, and then end the program as they
 * would have. One that was ignored stays so. A closed pipe and a file size limit become failed writes. */
void decant_signals_watch (void (*farewell) (void));

/* Between these two, such a signal waits. They are for work that must not be cut in half. */
void decant_signals_hold (void);
void decant_signals_release (void);
