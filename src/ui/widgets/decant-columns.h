/* The columns of a row list: how wide they are, and the cells that show a row or the headings. */
#pragma once

#include "decant-indent.h"
#include "decant-puzzle.h"

#define DECANT_MAX_COLUMNS 6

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

typedef struct
{
  GtkWidget *list; /* whose font and width they are measured by */
  gboolean is_tree;
  DecantColumn column[DECANT_MAX_COLUMNS];
  guint count;
  int widths[DECANT_MAX_COLUMNS];
  int digit_width;
  int wrapped_height;
} DecantColumns;

void decant_columns_set (DecantColumns *self, const DecantColumn *columns, guint count);

/* The width that a row of other @columns would take. */
int decant_columns_width_for (const DecantColumns *self, const DecantColumn *columns, guint count);

/* Returns a box of blank cells. In a tree, the first is a DecantIndent. */
GtkWidget *decant_columns_new_row (const DecantColumns *self);

/* Shows @row in such a @box, and frees its cells. Returns it as a screen reader should say it. */
char *decant_columns_show_row (const DecantColumns *self, GtkWidget *box, DecantRow *row);

/* Gives @header its cells the first time. */
void decant_columns_show_headings (const DecantColumns *self, GtkBox *header);
