/* Puzzles for tests. */
#pragma once

#include "decant-goal-kinds.h"
#include "decant-print.h"
#include "decant-search.h"
#include "decant-spec.h"

#define DECANT_IDDFS (&decant_algorithms[2])
#define DECANT_ASTAR (&decant_algorithms[4])
#define DECANT_STACK (&decant_algorithms[5])
#define DECANT_GREEDY (&decant_algorithms[6])
#define FOR_EACH_ALGORITHM(each)                                                                             \
  for (const DecantAlgorithm *(each) = decant_algorithms; (each) < decant_algorithms + decant_n_algorithms;  \
       (each)++)

#define TAP "pour,fill,empty"

/* Any part but the capacities may be NULL. */
DecantPuzzle make_puzzle (const char *capacities, const char *start, const char *goal, const char *moves);
DecantTree *search_with (const DecantPuzzle *puzzle, const DecantAlgorithm *algorithm);
DecantTree *solve (const char *capacities, const char *start, const char *goal, const char *moves);

/* Any goal kind, start and move list, with at most about @max_box combinations of levels. One in three has
 * further rules, but its states are never endless. */
DecantPuzzle random_puzzle (GRand *random, guint max_box);

/* The same, always with further rules. Its states may be endless. */
DecantPuzzle random_puzzle_with_rules (GRand *random, guint max_box);

/* From the lines of a .jugs file. */
DecantPuzzle parse_puzzle (const char *lines);

/* Half of the time, forgets states where the algorithm can, or limits the depth, or both. */
void vary_options (GRand *random, DecantOptions *options);

/* Logs the puzzle, so that a failure can be repeated from the command line. */
void log_puzzle (const DecantPuzzle *puzzle, const DecantOptions *options);

/* "8 0 0, 3 5 0, …" */
char *solution_text (DecantTree *tree);

#define assert_contains(text, part)                                                                          \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (strstr ((text), (part)) == NULL)                                                                     \
      g_error ("“%s” is not in “%s”", (part), (text));                                                       \
  }                                                                                                          \
  G_STMT_END

/* Reads a file of the source tree, by its path from the tests folder. */
char *read_data (const char *path);

/* Returns a new empty folder, which is removed with its files when the test ends. */
char *make_folder (void);

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED TRUE
#else
#define IS_SANITIZED FALSE
#endif
