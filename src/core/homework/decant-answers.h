/* A whole class's work, from a folder or a CSV file, and its marks. */
#pragma once

#include <gio/gio.h>

#include "decant-check.h"

typedef struct
{
  char *name;
  DecantCheck *check; /* without the states that were read */
} DecantMarked;

/* Returns DecantMarkeds in order of name. Work that cannot be read is marked so, and does not stop the rest.
 */
GArray *decant_mark_class (DecantChecker *checker, GFile *source, DecantJob *job, GError **error);
