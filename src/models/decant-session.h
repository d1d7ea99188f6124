/* The current puzzle's search, and the one selection that all panes follow.
 *
 * Signals: "changed" for the status or the tree; "progress" during a search;
 * "moment-changed" for the timeline; "selection-changed" for the node, the paths or the cursor;
 * "solutions-changed" for their count, or the nearest goals.
 * A new tree emits "changed" and then "selection-changed". */
#pragma once

#include "decant-nearest.h"
#include "decant-replay.h"
#include "decant-solutions.h"
#include "decant-solving.h"

typedef enum
{
  DECANT_STATUS_INVALID,
  DECANT_STATUS_TRYING, /* seeing whether the search is small */
  DECANT_STATUS_WAITING,
  DECANT_STATUS_SEARCHING,
  DECANT_STATUS_DONE,
} DecantStatus;

/* What panes read. Only the session changes it, and pointers in it may be NULL. */
typedef struct
{
  DecantStatus status;
  char *fault;         /* why the puzzle is invalid */
  char *progress;      /* states, depth, rate and memory, in words */
  DecantPuzzle puzzle; /* the last valid one */
  DecantOptions options;

  DecantTree *tree; /* only when done */
  DecantNearest nearest;
  DecantPath *solution;
  DecantSolutions *solutions;
  gboolean is_counting;
  guint64 solution_number; /* from 1 */

  DecantMoment moment;
  guint32 found;

  DecantNode selected;
  DecantPath *way; /* to the selected node, unless the solution passes it */
  guint32 cursor;  /* moves along the shown path */
} DecantCurrent;

#define DECANT_TYPE_SESSION (decant_session_get_type ())
G_DECLARE_FINAL_TYPE (DecantSession, decant_session, DECANT, SESSION, GObject)

DecantSession *decant_session_new (void);
const DecantCurrent *decant_session_current (DecantSession *self);

/* Both cancel all work on the previous puzzle. */
void decant_session_set_puzzle (DecantSession *self, const DecantPuzzle *puzzle,
                                const DecantOptions *options);
void decant_session_set_fault (DecantSession *self, const char *fault);

void decant_session_solve (DecantSession *self);
void decant_session_stop (DecantSession *self);

void decant_session_select (DecantSession *self, DecantNode node);
void decant_session_set_cursor (DecantSession *self, guint32 cursor);
void decant_session_show_solution (DecantSession *self);

/* Also selects the node that the moment is about. */
void decant_session_set_moment (DecantSession *self, DecantMoment moment);

/* Counts the shortest solutions of a breadth-first search. Small ones are counted unasked. */
void decant_session_count_solutions (DecantSession *self);
void decant_session_turn_solution (DecantSession *self, gboolean forward);

/* The way to the selection, or else the solution; NULL while a very long way is being traced. */
const DecantPath *decant_session_shown_path (DecantSession *self);

static inline gboolean
decant_current_is_replaying (const DecantCurrent *current)
{
  return current->tree != NULL && !decant_moment_equal (current->moment, decant_replay_end (current->tree));
}
