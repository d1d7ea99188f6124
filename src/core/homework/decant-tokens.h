/* One line of a student's work, as numbers, words and marks. */
#pragma once

#include "decant-vocabulary.h"

typedef enum
{
  DECANT_TOKEN_END,
  DECANT_TOKEN_NUMBER,
  DECANT_TOKEN_WORD,
  DECANT_TOKEN_OPEN,
  DECANT_TOKEN_CLOSE,
  DECANT_TOKEN_ARROW,
  DECANT_TOKEN_BACK_ARROW,
} DecantTokenKind;

typedef struct
{
  DecantTokenKind kind;
  DecantWord word;
  const char *text; /* in the line */
  guint length;

  /* The punctuation before it, as one of , ; : | - . / = or a space; 0 if it touches the token before. */
  char joint;
  guint n_spaces; /* in that joint */

  guint64 value;      /* of a number; G_MAXUINT64 if it is vast or has a fraction */
  guint named;        /* the jug, from 1, whose name this word is */
  gboolean is_signed; /* it has a minus */
  gboolean has_unit;
  gboolean names_jug; /* as in "jug 2" */
} DecantToken;

/* @line is normalized, and must outlive the tokens. They end with two of DECANT_TOKEN_END. Units, step
 * numbers and counts of steps are left out; but with @keeps_first, not a number that begins the line. */
GArray *decant_tokens_new (const char *line, const DecantVocabulary *vocabulary, gboolean keeps_first);

static inline gboolean
decant_token_is_verb (const DecantToken *token)
{
  return token->word >= DECANT_WORD_POUR && token->word <= DECANT_WORD_EMPTY;
}

/* The jug, from 0, that a word stands for: its name, or a lone A, B, C, … or x, y, z. Otherwise -1. */
int decant_token_jug (const DecantToken *token, guint n_jugs);

/* A number as an amount of @puzzle; G_MAXUINT64 if it cannot be one. */
guint64 decant_token_amount (const DecantToken *token, const DecantPuzzle *puzzle);
