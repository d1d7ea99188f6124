/* A list of any number of rows of text, filled in on demand.
 *
 * Signals, with the row's index: "chosen" when the person selects a row; "activated" when they open
 * it, or click its expander. */
#pragma once

#include "decant-columns.h"

#define DECANT_NO_SELECTION G_MAXUINT32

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
