/* The table of keys. */
#pragma once

#include "decant-algorithms.h"
#include "decant-puzzle.h"

typedef enum
{
  DECANT_KEY_CAPACITIES,
  DECANT_KEY_START,
  DECANT_KEY_GOAL,
  DECANT_KEY_MOVES,
  DECANT_KEY_NAMES,
  DECANT_KEY_RECEIVERS,
  DECANT_KEY_FORBID,
  DECANT_KEY_COSTS,
  DECANT_N_PUZZLE_KEYS,
  DECANT_KEY_ALGORITHM = DECANT_N_PUZZLE_KEYS,
  DECANT_KEY_GOAL_TEST,
  DECANT_KEY_SEEN,
  DECANT_KEY_MAX_DEPTH,
  DECANT_KEY_MAX_STATES,
  DECANT_KEY_MAX_MEMORY,
  DECANT_N_SEARCH_KEYS,
  DECANT_KEY_SHOW = DECANT_N_SEARCH_KEYS,
  DECANT_KEY_FORMAT,
  DECANT_KEY_TITLE,
  DECANT_KEY_DESCRIPTION,
  DECANT_N_KEYS,
} DecantKey;

/* What a run does. Each option says which of these it has an effect on. */
typedef enum
{
  DECANT_TASK_LIST = 1 << 0,
  DECANT_TASK_TREE = 1 << 1,
  DECANT_TASK_MAP = 1 << 2,
  DECANT_TASK_COMPARE = 1 << 3,
  DECANT_TASK_CHECK_SOLUTION = 1 << 4,
  DECANT_TASK_CHECK_ORDER = 1 << 5,
  DECANT_TASK_GENERATE = 1 << 6,
  DECANT_TASK_GRAPH = 1 << 7,
  DECANT_TASK_PANE = 1 << 8, /* the tree as a pane of some size shows it */
  DECANT_TASK_WEB_PAGE = 1 << 9,
  DECANT_TASK_SLIDES = 1 << 10,

  DECANT_TASKS_OF_ONE_SEARCH = DECANT_TASK_LIST | DECANT_TASK_TREE | DECANT_TASK_MAP | DECANT_TASK_GRAPH
                               | DECANT_TASK_PANE | DECANT_TASK_WEB_PAGE | DECANT_TASK_SLIDES
                               | DECANT_TASK_CHECK_ORDER,
  DECANT_TASKS_ON_PUZZLES = DECANT_TASKS_OF_ONE_SEARCH | DECANT_TASK_COMPARE | DECANT_TASK_CHECK_SOLUTION,
} DecantTask;

/* The headings of decant-cli --help, in their order. */
typedef enum
{
  DECANT_TOPIC_PUZZLE,
  DECANT_TOPIC_OUTPUT,
  DECANT_TOPIC_SEARCH,
  DECANT_TOPIC_PICTURES,
  DECANT_TOPIC_CHECKING,
  DECANT_TOPIC_NEW_PUZZLES,
  DECANT_TOPIC_PROGRAM,
  DECANT_N_TOPICS,
} DecantTopic;

/* A row says all there is to know about a key of a file, and about the option of the same name. */
typedef struct
{
  const char *name;
  DecantTopic topic;
  DecantTask tasks;
  char letter;
  const char *argument; /* this and the help are untranslated */
  const char *help;     /* with a place for the choices, if there are any */
  GStrv (*list_choices) (void);

  /* For the puzzle and search keys. Only the capacities, the goal and the moves are parsed when left out. */
  gboolean (*parse) (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error);
  char *(*print) (const DecantPuzzle *puzzle, const DecantOptions *options); /* NULL for a default */
} DecantKeyInfo;

extern const DecantKeyInfo decant_key_table[DECANT_N_KEYS];

/* Returns FALSE if no key has that @name. */
gboolean decant_key_find (const char *name, guint *key);
