/* The classroom format: the number of jugs, their capacities, their levels and the amount wanted. */
#pragma once

#include "decant-list.h"
#include "decant-spec.h"

/* Reads the puzzle at item @first into the empty @spec, which may not be valid, and moves @first past it. */
gboolean decant_classroom_read (const DecantList *list, guint *first, DecantSpec *spec, GError **error);
