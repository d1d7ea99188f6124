/* Ctrl-C, and the progress line. */
#pragma once

#include "decant-job.h"

/* If standard error is a terminal, long work on @job shows its progress there from now on. */
void decant_terminal_watch (DecantJob *job);

/* Erases the progress line, and keeps it away while @is_hidden. */
void decant_terminal_hide_progress (gboolean is_hidden);
