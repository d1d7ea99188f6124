/* Some of the keys that were generated lately, one for each place that a hash can choose. A state is most
 * often met again soon, and this finds that out without a visit to main memory. */
#pragma once

#include "decant-plan.h"

#define DECANT_RECENT_KEYS (1U << 17)

/* Leaves @recent empty if the memory cannot be spared. */
void decant_recent_begin (DecantBuffer *recent, const DecantKeys *keys, DecantBudget *budget);

/* Drops the recent states from a batch whose slots are hashes, and remembers the rest. */
void decant_recent_sift (DecantBuffer *recent, DecantBatch *batch, gsize n_words);
