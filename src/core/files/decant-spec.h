/* A puzzle and its options as text: what the command line, files and the editor have in common. */
#pragma once

#include "decant-key-table.h"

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

/* A copy with every value written the one way, and the defaults filled in. One at fault is just copied. */
DecantSpec *decant_spec_spell_out (const DecantSpec *spec);

/* An error names the part, the value and the cause. */
gboolean decant_spec_parse (const DecantSpec *spec, DecantPuzzle *puzzle, DecantOptions *options,
                            GError **error);

/* Refuses a goal test on the command line, @given, that the algorithm of @options does not follow. */
gboolean decant_spec_check_goal_test (const DecantSpec *given, const DecantOptions *options, GError **error);

/* Returns the command-line option of @key, which writes into @spec if that is given. @choices, which it
 * takes, may stand in for those of the key. */
GOptionEntry decant_spec_option_entry (DecantSpec *spec, DecantKey key, GStrv choices);
