/* A second thread that expands and sifts blocks a little ahead of the search.
 *
 * It has its own copy of the visited set, and adds only what it generates itself. That lets some seen states
 * through for admission to catch. The search never waits for a block: it makes any that is not ready
 * itself, so a busy machine costs nothing but the help. */
#pragma once

#include "decant-queue.h"
#include "decant-visited.h"

typedef struct _DecantScout DecantScout;

/* Returns NULL without the memory or the thread. */
DecantScout *decant_scout_new (DecantRun *run, const DecantQueue *queue, const DecantVisited *visited,
                               guint block_nodes);
void decant_scout_free (DecantScout *scout);

/* Says how far the search has come, and lends the sifted @batch of @count nodes from @head on until
 * the next call, if it is ready. */
gboolean decant_scout_take (DecantScout *scout, DecantNode head, guint count, DecantBatch *batch);

/* Nothing that the scout reads may move, except between these two. @scout may be NULL. */
void decant_scout_pause (DecantScout *scout);
void decant_scout_resume (DecantScout *scout);
