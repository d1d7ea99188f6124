/* A --help that lists every option under a heading. GOption's own would hide the groups behind --help-all. */
#pragma once

#include "decant-key-table.h"

/* Fills @groups, which the context owns, with one for each topic. Parsing --help prints them and exits. */
GOptionContext *decant_help_new_context (GOptionGroup *groups[DECANT_N_TOPICS]);

/* The texts of @entry are already translated. */
void decant_help_add (GOptionGroup *group, GOptionEntry entry);
