#pragma once

#include "decant-buffer.h"
#include "decant-job.h"

/* Neighbours on a row are at least this far apart. */
#define DECANT_COLUMN 16

/* Places a tree by the method of Reingold and Tilford, with Walker's even spacing, in linear time.
 * Items are in level order, and the children of i run from @first_child[i] to @first_child[i + 1].
 * Sets each @x, with the root at 0. Returns FALSE if cancelled or out of memory. */
gboolean decant_tidy (const guint32 *first_child, const guint32 *row_start, guint32 n_rows, gint32 *x,
                      DecantBudget *budget, DecantJob *job);
