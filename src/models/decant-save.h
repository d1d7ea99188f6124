/* One saving of a text, which a worker can carry out. */
#pragma once

#include "decant-worksheet.h"

typedef struct
{
  GFile *file;
  DecantWorksheet *worksheet; /* its source is what is written */
  GFile *origin;              /* the file that was edited, if any */
  char *origin_text;          /* what that held when it was read */
  guint64 sheet_id;           /* for the document to know what was saved */
} DecantSave;

/* Refuses to write over changes that another program has made to the origin. */
gboolean decant_save_write (const DecantSave *save, GCancellable *cancellable, GError **error);

void decant_save_free (DecantSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantSave, decant_save_free)
