/* The runs of numbers on a line, and what each of them is. */
#pragma once

#include "decant-tokens.h"

/* How a line is to be read, as far as the rest of the work shows it. */
typedef struct
{
  const DecantPuzzle *puzzle;
  const DecantVocabulary *vocabulary;
  gboolean is_packed;      /* "800" is a state */
  gboolean has_header;     /* and these three are from it */
  guint n_before, n_after; /* the columns beside the levels */
  gboolean ends_with_state;
} DecantNotation;

typedef struct
{
  GArray *states;
  gboolean is_bare; /* its one state has neither brackets nor labels */
  guint n_spare;    /* numbers in the run of that state, besides its levels */
  guint64 spare;    /* the first of that run */
  guint64 last;     /* and the last */
  guint n_words;
  gboolean is_doubtful; /* as in "we never reach" */
  gboolean has_move;
  gboolean restates_puzzle;
  gboolean has_units;
  guint n_loose;    /* the most numbers between two arrows that are in no state or move */
  guint label_hash; /* of the labels of its levels, where those are plain words */
  gboolean goes_forward, goes_back;
} DecantLine;

/* The caller frees the states, even after an error. */
gboolean decant_line_read (DecantLine *line, const char *text, const DecantNotation *notation,
                           GError **error);

/* Notes the columns if @text is a table's header. */
void decant_notation_note_header (DecantNotation *notation, const char *text);
