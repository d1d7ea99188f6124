/* What a format is. Each one's file defines its row, and decant-formats.c lists them. */
#pragma once

#include "decant-analyses.h"
#include "decant-answers.h"
#include "decant-comparison.h"
#include "decant-picture.h"
#include "decant-writer.h"

typedef enum
{
  DECANT_FORMAT_HOLDS_MANY = 1 << 0,  /* puzzles */
  DECANT_FORMAT_HOLDS_TRACE = 1 << 1, /* without it, a trace is written as the table, and that stands alone */
  DECANT_FORMAT_IS_PAINTED = 1 << 2,  /* so it can hold the map, and what a pane shows */
  DECANT_FORMAT_NEEDS_FONT = 1 << 3,
  DECANT_FORMAT_IS_BINARY = 1 << 4,
  DECANT_FORMAT_HOLDS_GRAPH = 1 << 5,
} DecantFormatTraits;

/* A format can write what it has a function for. The writer counts the puzzles written so far. */
typedef struct
{
  const char *id;
  const char *extensions[2];
  const char *label;     /* untranslated */
  const char *mime_type; /* for the clipboard; NULL for plain text */
  DecantFormatTraits traits;
  DecantPictureLimits limits;

  void (*write_lists) (DecantWriter *writer, const DecantReport *report, const DecantAnalyses *analyses);
  void (*write_picture) (DecantWriter *writer, const DecantPicture *picture);
  void (*write_comparison) (DecantWriter *writer, const char *title, const DecantComparison *comparison);
  void (*write_check) (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantCheck *check);
  void (*write_marks) (DecantWriter *writer, const GArray *marks); /* of DecantMarked */

  /* The whole search, step by step. It refuses before it writes anything. */
  gboolean (*write_replay) (DecantWriter *writer, const DecantReport *report, GError **error);

  /* Optional. It is called even after a failure, to free the writer's document. */
  void (*finish) (DecantWriter *writer);
} DecantFormat;
