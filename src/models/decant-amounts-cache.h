/* The amounts of a session's puzzle. They do not depend on the goal, so they outlast a change of it.
 * It emits "changed", also for progress. */
#pragma once

#include "decant-amounts.h"
#include "decant-bars.h"
#include "decant-session.h"

typedef struct
{
  DecantTree *explored; /* NULL once the search that shared its memory is gone */
  guint jug;
  DecantAmounts *amounts;
  char *summary;
  DecantChart by_amount;
  DecantChart by_depth;
} DecantAmountsAnalysis;

#define DECANT_TYPE_AMOUNTS_CACHE (decant_amounts_cache_get_type ())
G_DECLARE_FINAL_TYPE (DecantAmountsCache, decant_amounts_cache, DECANT, AMOUNTS_CACHE, GObject)

DecantAmountsCache *decant_amounts_cache_new (DecantSession *session);

/* Drops what no longer holds and, if it @is_wanted, works out what is missing for @jug, which may be
 * DECANT_NO_JUG. */
void decant_amounts_cache_update (DecantAmountsCache *self, guint jug, gboolean is_wanted);
void decant_amounts_cache_stop (DecantAmountsCache *self);

/* Each is NULL while there is none. */
const DecantAmountsAnalysis *decant_amounts_cache_analysis (DecantAmountsCache *self);
const char *decant_amounts_cache_progress (DecantAmountsCache *self);
