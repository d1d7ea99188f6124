/* Ctrl-C, and the progress line. */
#pragma once

#include "decant-draft.h"
#include "decant-job.h"

/* If standard error is a terminal, long work on @job shows its progress there from now on. */
void decant_terminal_watch (DecantJob *job);

/* Erases the progress line, and keeps it away while @is_hidden. */
void decant_terminal_hide_progress (gboolean is_hidden);

/* Like decant_draft_new(), but a signal that ends the program removes the draft first. */
DecantDraft *decant_terminal_new_draft (GFile *file, GError **error);
