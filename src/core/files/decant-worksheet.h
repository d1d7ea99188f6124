/* A file of puzzles: a .jugs key file, or numbers in the classroom format. */
#pragma once

#include "decant-input.h"
#include "decant-spec.h"

typedef struct _DecantWorksheet DecantWorksheet;

DecantWorksheet *decant_worksheet_new (void);
DecantWorksheet *decant_worksheet_copy (const DecantWorksheet *worksheet);
void decant_worksheet_free (DecantWorksheet *worksheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantWorksheet, decant_worksheet_free)

/* Reads either format. It succeeds only if there is a puzzle, and every puzzle is valid. */
DecantWorksheet *decant_worksheet_parse (const char *text, GError **error);
DecantWorksheet *decant_worksheet_load (GFile *file, GCancellable *cancellable, GError **error);

/* The text that was parsed, byte for byte. */
const char *decant_worksheet_source (const DecantWorksheet *worksheet);

gboolean decant_worksheet_is_classroom (const DecantWorksheet *worksheet);
guint decant_worksheet_count (const DecantWorksheet *worksheet);

/* Its title and description are in the user's language where the file has that. A blank key is NULL,
 * and so is the title of keys with no [title] line. */
const DecantSpec *decant_worksheet_get (const DecantWorksheet *worksheet, guint index);

/* Gives one puzzle the meaning of @spec's puzzle and search keys. Only the values that must change are
 * written; every other byte stays. */
void decant_worksheet_set (DecantWorksheet *worksheet, guint index, const DecantSpec *spec);

/* A puzzle whose title is missing or taken gets a numbered one. */
void decant_worksheet_add (DecantWorksheet *worksheet, const DecantSpec *spec);

/* Always in the .jugs format. */
char *decant_worksheet_to_text (const DecantWorksheet *worksheet);
