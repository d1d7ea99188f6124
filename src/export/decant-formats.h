/* The writer of each format, as decant-export.c calls them. @index counts the puzzles in the output. */
#pragma once

#include "decant-check.h"
#include "decant-comparison.h"
#include "decant-picture.h"
#include "decant-replay.h"
#include "decant-writer.h"

typedef void DecantListWriter (DecantWriter *writer, const DecantReport *report,
                               const DecantFindings *findings, guint index);

DecantListWriter decant_write_text;
DecantListWriter decant_write_json;
DecantListWriter decant_write_csv;

void decant_write_dot (DecantWriter *writer, const DecantPicture *picture);
void decant_write_tikz (DecantWriter *writer, const DecantPicture *picture, guint index);
void decant_end_tikz (DecantWriter *writer);

typedef void DecantComparisonWriter (DecantWriter *writer, const char *title,
                                     const DecantComparison *comparison, guint index);

DecantComparisonWriter decant_write_comparison_text;
DecantComparisonWriter decant_write_comparison_json;

void decant_write_check_json (DecantWriter *writer, const DecantCheck *check);

/* The fixed words for outcomes. */
extern const char *const decant_outcome_ids[];
