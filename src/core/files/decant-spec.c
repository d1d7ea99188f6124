#include "decant-spec.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-parse.h"
#include "decant-phrases.h"

#define MAX_VALUE_BYTES 10000

DecantSpec *
decant_spec_new (void)
{
  return g_new0 (DecantSpec, 1);
}

DecantSpec *
decant_spec_new_poisson (void)
{
  return decant_spec_copy (
      &(DecantSpec){ .value = { [DECANT_KEY_CAPACITIES] = "8,5,3", [DECANT_KEY_GOAL] = "4" } });
}

DecantSpec *
decant_spec_copy (const DecantSpec *spec)
{
  DecantSpec *copy = decant_spec_new ();

  decant_spec_override (copy, spec);
  return copy;
}

void
decant_spec_free (DecantSpec *spec)
{
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    g_free (spec->value[key]);
  g_free (spec);
}

DecantSpec *
decant_spec_new_for (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantSpec *spec = decant_spec_new ();

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    spec->value[key] = decant_key_table[key].print (puzzle, options);
  return spec;
}

void
decant_spec_set (DecantSpec *spec, DecantKey key, char *value)
{
  g_free (spec->value[key]);
  spec->value[key] = value;
}

void
decant_spec_override (DecantSpec *spec, const DecantSpec *overrides)
{
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    if (overrides->value[key] != NULL)
      decant_spec_set (spec, key, g_strdup (overrides->value[key]));
}

gboolean
decant_spec_equal (const DecantSpec *a, const DecantSpec *b)
{
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (g_strcmp0 (a->value[key], b->value[key]) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
is_given (const char *value)
{
  return value != NULL && value[0] != '\0';
}

static gboolean
is_always_parsed (DecantKey key)
{
  return key == DECANT_KEY_CAPACITIES || key == DECANT_KEY_GOAL || key == DECANT_KEY_MOVES;
}

gboolean
decant_spec_parse (const DecantSpec *spec, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  static const DecantKey with_amounts[] = { DECANT_KEY_CAPACITIES, DECANT_KEY_START, DECANT_KEY_GOAL,
                                            DECANT_KEY_FORBID };

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (spec->value[key] != NULL && strlen (spec->value[key]) > MAX_VALUE_BYTES)
      return decant_refuse (error, _ ("The value of “%s” is longer than the limit of %u bytes"),
                            decant_key_table[key].name, MAX_VALUE_BYTES);

  *puzzle = (DecantPuzzle){ 0 };
  *options = (DecantOptions){ DECANT_BFS };
  for (guint i = 0; i < G_N_ELEMENTS (with_amounts); i++)
    puzzle->places = MAX (puzzle->places, decant_count_places (spec->value[with_amounts[i]]));
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if ((is_given (spec->value[key]) || is_always_parsed (key))
        && !decant_key_table[key].parse (spec->value[key], puzzle, options, error))
      return FALSE;
  if (!is_given (spec->value[DECANT_KEY_START]))
    puzzle->start = decant_puzzle_default_start (puzzle);
  return TRUE;
}

DecantSpec *
decant_spec_spell_out (const DecantSpec *spec)
{
  DecantPuzzle puzzle = { 0 };
  DecantOptions options = { 0 };

  return decant_spec_parse (spec, &puzzle, &options, NULL) ? decant_spec_new_for (&puzzle, &options)
                                                           : decant_spec_copy (spec);
}

gboolean
decant_spec_same_meaning (const DecantSpec *a, const DecantSpec *b)
{
  g_autoptr (DecantSpec) first = NULL;
  g_autoptr (DecantSpec) second = NULL;

  if (decant_spec_equal (a, b))
    return TRUE;
  first = decant_spec_spell_out (a);
  second = decant_spec_spell_out (b);
  return decant_spec_equal (first, second);
}

gboolean
decant_spec_check_goal_test (const DecantSpec *given, const DecantOptions *options, GError **error)
{
  return !is_given (given->value[DECANT_KEY_GOAL_TEST]) || options->algorithm->can_test_early
         || options->goal_test == DECANT_TEST_ON_EXPAND
         || decant_refuse (error, _ ("--goal-test has no effect with %s, which tests a node on taking it"),
                           options->algorithm->id);
}

GOptionEntry
decant_spec_option_entry (DecantSpec *spec, DecantKey key, GStrv choices)
{
  const DecantKeyInfo *info = &decant_key_table[key];
  g_auto (GStrv) words = info->list_choices != NULL ? info->list_choices () : choices;
  g_autofree char *list = words != NULL ? decant_words_choices ((const char *const *) words) : NULL;
  g_autofree char *help = g_strdup_printf (_ (info->help), list);

  /* As a file name, because GOption would refuse “８，５，３” as a string in the C locale. */
  return (GOptionEntry){ info->name,
                         info->letter,
                         0,
                         G_OPTION_ARG_FILENAME,
                         spec != NULL ? &spec->value[key] : NULL,
                         g_intern_string (help),
                         _ (info->argument) };
}
