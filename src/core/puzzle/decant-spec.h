/* A puzzle and its options as text: what the command line, files and the editor have in common. */
#pragma once

#include "decant-puzzle.h"

typedef enum
{
  DECANT_KEY_CAPACITIES,
  DECANT_KEY_START,
  DECANT_KEY_GOAL,
  DECANT_KEY_MOVES,
  DECANT_KEY_ALGORITHM,
  DECANT_KEY_GOAL_TEST,
  DECANT_KEY_MAX_STATES,
  DECANT_KEY_MAX_MEMORY,
  DECANT_N_SEARCH_KEYS,
  DECANT_KEY_SHOW = DECANT_N_SEARCH_KEYS,
  DECANT_KEY_FORMAT,
  DECANT_KEY_TITLE,
  DECANT_KEY_DESCRIPTION,
  DECANT_N_KEYS,
} DecantKey;

extern const char *const decant_key_names[];

/* Owns its values; NULL is a value left out. */
typedef struct
{
  char *value[DECANT_N_KEYS];
} DecantSpec;

DecantSpec *decant_spec_new (void);
DecantSpec *decant_spec_new_poisson (void);
DecantSpec *decant_spec_copy (const DecantSpec *spec);
void decant_spec_free (DecantSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantSpec, decant_spec_free)

/* Spells out the puzzle, and of the options only those that are not the default. */
DecantSpec *decant_spec_new_for (const DecantPuzzle *puzzle, const DecantOptions *options);

/* Takes @value. */
void decant_spec_set (DecantSpec *spec, DecantKey key, char *value);

/* Copies into @spec every value that @overrides has. */
void decant_spec_override (DecantSpec *spec, const DecantSpec *overrides);

/* Compares the text of the puzzle and search keys. */
gboolean decant_spec_equal (const DecantSpec *a, const DecantSpec *b);

/* Compares what the text means, however it is spelled.  */
gboolean decant_spec_same_meaning (const DecantSpec *a, const DecantSpec *b);

/* An error names the part, the value and the cause. */
gboolean decant_spec_parse (const DecantSpec *spec, DecantPuzzle *puzzle, DecantOptions *options,
                            GError **error);

gboolean decant_spec_parse_options (const DecantSpec *spec, DecantOptions *options, GError **error);

/* Refuses a goal test on the command line, @given, that the algorithm of @options does not follow. */
gboolean decant_spec_check_goal_test (const DecantSpec *given, const DecantOptions *options, GError **error);

/* Returns the command-line options for the puzzle and search keys. They write into @spec, if given. */
GOptionEntry *decant_spec_option_entries (DecantSpec *spec);
