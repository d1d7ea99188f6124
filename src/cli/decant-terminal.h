/* Ctrl-C, and the progress line. */
#pragma once

#include "decant-job.h"

/* From now on a signal cancels @job, so that a half-written file can be removed. If standard error is
 * a terminal, long work shows its progress there. */
void decant_terminal_watch (DecantJob *job);

/* Erases the progress line, and keeps it away while @is_hidden. */
void decant_terminal_hide_progress (gboolean is_hidden);

/* Stops watching. If a signal came, the process then ends by it. */
void decant_terminal_finish (void);
