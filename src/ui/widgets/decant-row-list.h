/* A list of any number of rows of text, filled in on demand.
 *
 * Signals, with the row's index: "chosen" when the person selects a row; "activated" when they open
 * it, or click its icon. */
#pragma once

#include "decant-indent.h"
#include "decant-puzzle.h"

#define DECANT_MAX_COLUMNS 6
#define DECANT_NO_SELECTION G_MAXUINT32

typedef struct
{
  const char *heading; /* either all columns have one, or none */
  const char *sample;  /* as wide as any text in the column; only read during the reset */
  gboolean is_number;
  gboolean is_lesser;
  gboolean wraps;             /* takes the width that the others leave */
  gboolean has_lines;         /* its text may have line breaks, and the row grows to hold them */
  const DecantPuzzle *puzzle; /* if given, the column shows the row's state, with gauges */
  guint32 depth;              /* the greatest, for the first column of a tree */
} DecantColumn;

typedef struct
{
  char *cells[DECANT_MAX_COLUMNS]; /* the list frees them */
  DecantState state;
  gboolean is_on_path;
  gboolean is_goal;
  DecantTwig twig; /* for a tree */
} DecantRow;

typedef void (*DecantRowFiller) (gpointer owner, guint32 index, DecantRow *row);

typedef enum
{
  DECANT_LIST_PLAIN,
  DECANT_LIST_TREE,    /* with expanders */
  DECANT_LIST_BUTTONS, /* one click activates */
} DecantListKind;

#define DECANT_TYPE_ROW_LIST (decant_row_list_get_type ())
G_DECLARE_FINAL_TYPE (DecantRowList, decant_row_list, DECANT, ROW_LIST, GtkBox)

void decant_row_list_setup (DecantRowList *self, const char *name, DecantListKind kind,
                            DecantRowFiller filler, gpointer owner);

/* Every row may have changed. The number of columns must stay the same. */
void decant_row_list_reset (DecantRowList *self, guint32 count, const DecantColumn *columns, guint n_columns);

/* The same, with the columns as they are. */
void decant_row_list_set_count (DecantRowList *self, guint32 count);

/* The width that a row of @columns would take. */
int decant_row_list_width_for (DecantRowList *self, const DecantColumn *columns, guint n_columns);

/* Selects a row, or none, and scrolls to it, without emitting "chosen". */
void decant_row_list_select (DecantRowList *self, guint32 index);
guint32 decant_row_list_selected (DecantRowList *self);
