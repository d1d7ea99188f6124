/* The words and the jugs' names that the reader knows. All text is normalized. */
#pragma once

#include "decant-puzzle.h"

typedef enum
{
  DECANT_WORD_OTHER,
  DECANT_WORD_POUR,
  DECANT_WORD_FILL,
  DECANT_WORD_EMPTY,
  DECANT_WORD_FROM,
  DECANT_WORD_TO,
  DECANT_WORD_WITH,
  DECANT_WORD_THEN,
  DECANT_WORD_AND,
  DECANT_WORD_JUG,
  DECANT_WORD_LARGE, /* these three name a jug by its size */
  DECANT_WORD_MIDDLE,
  DECANT_WORD_SMALL,
  DECANT_WORD_UNIT,
  DECANT_WORD_STEP,   /* a number beside it counts steps */
  DECANT_WORD_COLUMN, /* heads a column of anything but levels */
  DECANT_WORD_STATE,
  DECANT_WORD_DOUBT,  /* may undo or alter what follows */
  DECANT_WORD_PUZZLE, /* what follows restates the puzzle */
} DecantWord;

typedef struct
{
  const DecantPuzzle *puzzle;
  GHashTable *words; /* a spelling → its DecantWord */
  GStrv names;       /* by jug; empty for one that is not looked for */
} DecantVocabulary;

/* @puzzle must outlive it. */
DecantVocabulary *decant_vocabulary_new (const DecantPuzzle *puzzle);
void decant_vocabulary_free (DecantVocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantVocabulary, decant_vocabulary_free)

/* Returns the length of the word that @text begins with, known or not. */
gsize decant_vocabulary_read_word (const DecantVocabulary *vocabulary, const char *text, DecantWord *word);

/* Returns the length of the longest name that @text begins with, and sets @named to its jug, from 1; or 0. */
gsize decant_vocabulary_read_name (const DecantVocabulary *vocabulary, const char *text, guint *named);

static inline gboolean
decant_is_wide (const char *at)
{
  return g_unichar_iswide (g_utf8_get_char (at));
}

static inline gboolean
decant_is_letter (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  /* What stands for a missing level must not pass as punctuation. */
  return g_unichar_isalnum (character) ? !g_ascii_isdigit (*at) : *at == '?' || *at == '_';
}
