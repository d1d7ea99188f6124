/* Any moment of a finished search, derived from its tree. Nothing is recorded while searching. */
#pragma once

#include "decant-moment.h"
#include "decant-tree.h"

typedef enum
{
  DECANT_EVENT_BEGIN,
  DECANT_EVENT_TAKE,      /* the node leaves the queue, or is entered */
  DECANT_EVENT_NEW,       /* a move gives an unseen state */
  DECANT_EVENT_DUPLICATE, /* a move gives a state seen before */
  DECANT_EVENT_BETTER,    /* a move gives a cheaper way to a queued state */
  DECANT_EVENT_AGAIN,     /* a move gives a node from an earlier round, to be entered again */
  DECANT_EVENT_LEAVE,     /* a depth-first search backs up */
} DecantEventKind;

typedef struct
{
  DecantEventKind kind;
  DecantMove move; /* this and the rest only where a move was tried */
  DecantState state;
  DecantNode reached;
} DecantEvent;

DecantMoment decant_replay_end (const DecantTree *tree);

/* Move by one event, or to the next or previous node taken. They return FALSE at either end. */
gboolean decant_replay_step (const DecantTree *tree, DecantMoment *moment, gboolean forward);
gboolean decant_replay_step_node (const DecantTree *tree, DecantMoment *moment, gboolean forward);

/* Positions for scrubbing: 0 is the beginning, the last is the end, and at each one between a node
 * is taken for the first time. */
guint32 decant_replay_last_position (const DecantTree *tree);
guint32 decant_replay_position (const DecantTree *tree, DecantMoment moment);
DecantMoment decant_replay_seek (const DecantTree *tree, guint32 position);

/* Returns how many nodes have been found. They are the first so many. */
guint32 decant_replay_found (const DecantTree *tree, DecantMoment moment);

/* For a node that has been found: whether it has been taken, and its parent at that moment. */
gboolean decant_replay_was_taken (const DecantTree *tree, DecantMoment moment, DecantNode node);
DecantNode decant_replay_parent (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* For ucs and astar: the liquid moved, or the moves, on the best way to @node known so far. */
guint64 decant_replay_cost (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* For ucs and astar: what orders @node in the queue. The lowest leaves first, and then the earlier node. */
guint64 decant_replay_priority (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* How often the search found a better way to a queued node. */
guint32 decant_replay_count_improvements (const DecantTree *tree);

DecantEvent decant_replay_event (const DecantTree *tree, DecantMoment moment);

/* The node that a moment is about: the one that its move finds, improves or enters, or else its own. */
DecantNode decant_replay_subject (const DecantTree *tree, DecantMoment moment);

/* Returns the size of the queue or stack, and puts up to @room of its nodes in @nodes, next first. */
guint32 decant_replay_frontier (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room);

/* Puts in @moves, which has room for DECANT_MAX_MOVES, each move that the search tried from @node
 * without making it an edge of the tree. Returns how many. */
guint decant_replay_duplicates (const DecantTree *tree, DecantNode node, DecantMove *moves);

/* Whether the move at @place had been tried from @node by @moment, for a node that was taken. */
gboolean decant_replay_was_tried (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place);
