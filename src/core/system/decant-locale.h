#pragma once

#include <glib.h>

/* Returns the folder @name of the build tree if the program runs from there, and otherwise NULL. */
char *decant_find_uninstalled (const char *name);

/* Takes the user's locale and finds the translations. */
void decant_locale_init (void);
